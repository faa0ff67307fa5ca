"""Stable discs, which can never be flipped again, put a ceiling on the opponent's score."""

import numpy as np

from parlour.othello.engine.kernels.bits import count_bits
from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.geometry import INSIDE, LANES, ROOM_DOWN, ROOM_UP, STEPS
from parlour.othello.engine.kernels.vectors import intersection_of_lanes, load, zeros


@inline_kernel
def stable_discs(discs: int, empty: int) -> int:
    """Those of `discs` that are provably safe along all four of their lines.

    A disc is safe along a line if the line is full, if it ends there, or if a neighbour on it is
    a stable disc of the same colour.
    """
    step = load(STEPS, 0, LANES)
    open_lines = zeros(LANES, np.int64) | empty
    for doubling in range(3):
        reach = step << doubling
        up = (open_lines & load(ROOM_UP, doubling, LANES)) << reach
        down = (open_lines & load(ROOM_DOWN, doubling, LANES)) >> reach
        open_lines |= up | down
    safe = ~(open_lines & load(INSIDE, 0, LANES))
    stable, known = discs & intersection_of_lanes(safe), 0
    while stable != known:
        known = stable
        stable = discs & intersection_of_lanes(safe | (known << step) | (known >> step))
    return stable


@inline_kernel
def score_ceiling(own: int, other: int, empty: int, alpha: int) -> int:
    """The most discs we can win by; simply 64 where that is unlikely to be `alpha` or less."""
    if alpha < 2 * count_bits(empty) or 64 - 2 * count_bits(other) > alpha:
        return 64
    return 64 - 2 * count_bits(stable_discs(other, empty))
