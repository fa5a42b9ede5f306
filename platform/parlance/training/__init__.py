"""Trains a version from a bot's definition and a recipe, and evaluates it."""
