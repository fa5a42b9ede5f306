"""Backing up, restoring, and moving to PostgreSQL."""
