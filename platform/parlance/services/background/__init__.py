"""Training a version, and the workers that do so in the background."""
