"""Studying a game: variations, live scores, the review, puzzles and the position editor."""
