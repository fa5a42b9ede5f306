"""Training a version, the durable queues, and the workers that run them."""
