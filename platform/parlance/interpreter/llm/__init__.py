"""Asks a large language model for a message's commands, where the small models are unsure."""
