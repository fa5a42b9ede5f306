"""A bot's own folder format, and what all file formats share."""
