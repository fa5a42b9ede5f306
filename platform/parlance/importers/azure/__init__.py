"""Reads a LUIS app or a CLU project as a bot."""
