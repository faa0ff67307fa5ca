"""Painting a game: the maze, the actors and the score. It needs no display."""
