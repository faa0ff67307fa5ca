"""Animating a learner's code: `film` records it at work, and `drawing` pictures each frame."""
