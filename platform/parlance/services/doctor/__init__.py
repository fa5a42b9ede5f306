"""Checks of an installation and its machine. Each finding names its remedy, and holds no secret."""

PARTS = (
    *("folders", "database", "key", "workers", "device", "models"),
    *("connections", "channels", "webhooks", "identity", "sso", "llm"),  # These call other systems.
)
