"""Tables of people, keys and secrets, and the audit log."""
