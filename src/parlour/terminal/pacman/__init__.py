"""Pac-Man in a terminal."""
