"""Tables of what editors change."""
