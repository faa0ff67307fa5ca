"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[float, float], None]
"""Called with the work done, and the work in all."""
