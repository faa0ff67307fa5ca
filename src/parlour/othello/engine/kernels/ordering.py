"""Which move to search first: one that is likely to be good, and cheap to prove so."""

import numpy as np

from parlour.othello.engine.kernels.bits import (
    count_bits,
    first_square,
    shift_down,
    wrapping_product,
)
from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.geometry import (
    ANCHORS,
    CORNERS,
    INSIDE,
    LANES,
    STEPS,
    X_SQUARES,
)
from parlour.othello.engine.kernels.lines import legal_moves
from parlour.othello.engine.kernels.memory import Array
from parlour.othello.engine.kernels.units import DISC
from parlour.othello.engine.kernels.vectors import load, union_of_lanes

_CORNERS_TO_TOP = 1 << 60 | 1 << 54 | 1 << 6 | 1
"""Multiplying by this gathers the corners in the top four bits."""
_BUT_COLUMN_H = 0x7F7F7F7F7F7F7F7F
_SAFE_LEAD = 6 * DISC

_FEWNESS = np.rint(440 - 72 * np.log1p(np.arange(16))).astype(np.int64)
"""By number of replies. The work to refute them all is a product, so its logarithm is a sum."""

_TREE_SIZE = np.rint(40 * DISC * np.log1p(np.arange(64) / 4)).astype(np.int64)
"""The same for larger endgames, where it counts against a move."""


@inline_kernel
def _anchored(discs: int) -> int:
    """How many are on a corner, or beside one of their own on the edge: a quick stability."""
    held = shift_down(wrapping_product(discs & CORNERS, _CORNERS_TO_TOP), 60)
    return count_bits(discs & ANCHORS[held])


@inline_kernel
def _potential_mobility(own: int, other: int) -> int:
    """The empty squares from which `other` might later flip a disc of ours."""
    step, flippable = load(STEPS, 0, LANES), load(INSIDE, 0, LANES) & own
    return count_bits(union_of_lanes(flippable << step | flippable >> step) & ~(own | other))


@inline_kernel
def lone_squares(empty: int) -> int:
    """The empty squares with no other beside them. A move there cannot be answered nearby."""
    beside = (empty & _BUT_COLUMN_H) << 1 | empty >> 1 & _BUT_COLUMN_H
    return empty & ~(beside | (empty | beside) << 8 | shift_down(empty | beside, 8))


@inline_kernel
def prefer(moves: int, squares: int) -> int:
    return moves & squares if moves & squares else moves


@inline_kernel
def by_square(moves: int, favourites: int) -> int:
    """One of the `moves`: a favourite if possible, then a corner, and an X-square last."""
    return first_square(prefer(prefer(prefer(moves, favourites), CORNERS), ~X_SQUARES))


@inline_kernel
def fastest_first(replies: int, lone: int, discs: int) -> int:
    """The priority, from 1 to 511, of a move that leaves us `discs` in a small endgame."""
    fewness: int = _FEWNESS[count_bits(replies) & 15]
    return fewness + 3 * _anchored(discs) - 12 * count_bits(replies & (lone | CORNERS))


@inline_kernel
def proof_effort(own: int, other: int) -> int:
    """The work to search on to the end with `other` to move, as the lead that is worth as much."""
    replies = legal_moves(other, own)
    size: int = _TREE_SIZE[count_bits(replies) & 63]
    exposure = _potential_mobility(own, other) + count_bits(replies & CORNERS) - _anchored(own)
    return size + 50 * exposure


@inline_kernel
def proof_worth(lead: int) -> int:
    """The larger a move's `lead` over the bound, the quicker its proof. Till safe, it may fail."""
    return lead + min(lead, _SAFE_LEAD)


@inline_kernel
def ranked(square: int, priority: int) -> int:
    """A move and its priority as one number that sorts by priority."""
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
