"""Moves waiting to be searched, each packed with its priority into one number."""

from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.memory import Array

MAX_MOVES = 64


@inline_kernel
def ranked(square: int, priority: int) -> int:
    return priority << 6 | square


@inline_kernel
def square_of(ranked_move: int) -> int:
    return ranked_move & 63


@inline_kernel
def take_best(waiting: Array, count: int) -> int:
    """Remove and return the best of `count` moves. Most nodes end early, so sorting is wasted."""
    best: int = waiting[count - 1]
    for index in range(count - 1):
        rival = waiting[index]
        waiting[index], best = min(rival, best), max(rival, best)
    return best
