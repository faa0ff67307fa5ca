"""The one way of spreading work, shared by matches, simulations and self-play."""

from parlour.support.parallel.workers import Workers, core_count

__all__ = ["Workers", "core_count"]
