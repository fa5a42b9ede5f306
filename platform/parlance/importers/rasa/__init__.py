"""Rasa 2 and 3 projects: reading one as a bot, and writing a bot as NLU data."""
