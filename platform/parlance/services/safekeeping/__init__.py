"""Retention, erasure and backups."""
