"""Reads an exported Dialogflow ES agent as a bot."""
