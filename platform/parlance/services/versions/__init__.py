"""Checking, releasing, moving and pruning versions."""
