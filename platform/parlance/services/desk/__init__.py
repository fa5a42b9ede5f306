"""The agents' side of a hand-off."""
