"""Slot filling: which spans of a message are values, and for which slots."""
