"""Exercises on the two games, and the marking of them."""
