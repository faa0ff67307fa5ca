"""Exercises at the board, and the queue in which they come back."""
