"""Finds what the game silently ignores or reads differently from what its author meant."""
