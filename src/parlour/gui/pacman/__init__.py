"""Pac-Man on screen: painting that needs no display, and the window that uses it."""
