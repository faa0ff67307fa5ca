"""Keeping games, and bringing them in and out."""
