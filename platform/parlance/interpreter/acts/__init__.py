"""Dialogue acts: what a message does, given what the bot has just asked."""
