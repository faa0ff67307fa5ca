"""Pac-Man and Othello, with opponents you can play, watch think, measure and replace."""

__version__ = "2.0.0"
