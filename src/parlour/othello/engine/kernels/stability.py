"""Stable discs, which can never be flipped again, put a ceiling on the opponent's score."""

import numpy as np

from parlour.othello.engine.kernels.bits import count_bits, shift_down
from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.geometry import INSIDE, LANES, ROOM_DOWN, ROOM_UP, STEPS
from parlour.othello.engine.kernels.vectors import lanes_of, load, zeros

_ROUNDS = 6
"""Stability spreads this far. Stopping when it stops would be a branch that is hard to predict."""


@inline_kernel
def _beside(discs: int, step: int) -> int:
    return discs << step | shift_down(discs, step)


@inline_kernel
def stable_discs(discs: int, empty: int) -> int:
    """Most of the `discs` that are safe along all four of their lines.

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
    row, column, rising, falling = lanes_of(~(open_lines & load(INSIDE, 0, LANES)))
    stable: int = discs & row & column & rising & falling
    for _ in range(_ROUNDS):
        held = (row | _beside(stable, 1)) & (column | _beside(stable, 8))
        stable = discs & held & (rising | _beside(stable, 7)) & (falling | _beside(stable, 9))
    return stable


@inline_kernel
def score_ceiling(own: int, other: int, empty: int, alpha: int) -> int:
    """The most discs we can win by; simply 64 where that is unlikely to be `alpha` or less."""
    hoped_for = count_bits(other) - count_bits(empty)  # most empties leave some disc unstable
    if 64 - 2 * hoped_for >= alpha:
        return 64
    return 64 - 2 * count_bits(stable_discs(other, empty))
