"""The strong player and exact solver. Numba is loaded only when an `Engine` first needs it."""

from parlour.othello.engine.engine import Engine

__all__ = ["Engine"]
