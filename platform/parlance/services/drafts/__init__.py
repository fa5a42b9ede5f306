"""Reading and changing a bot's draft."""
