"""Reads spreadsheets, reply corpora and other products' exports into a bot's definition."""
