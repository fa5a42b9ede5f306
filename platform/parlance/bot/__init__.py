"""A bot's definition, its checks and its own files."""
