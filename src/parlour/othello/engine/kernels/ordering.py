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
from parlour.othello.engine.kernels.memory import Array
from parlour.othello.engine.kernels.units import DISC
from parlour.othello.engine.kernels.vectors import load, union_of_lanes

_CORNERS_TO_TOP = 1 << 60 | 1 << 54 | 1 << 6 | 1
"""Multiplying by this gathers the corners in the top four bits."""
_BUT_COLUMN_H = 0x7F7F7F7F7F7F7F7F
_SAFE_LEAD = 2 * DISC

_QUARTER = np.array([[5, 1, 4, 3], [1, 0, 1, 2], [4, 1, 3, 2], [3, 2, 2, 0]])
_SQUARE_WORTH = np.pad(_QUARTER, (0, 4), mode="symmetric").ravel()

_TREE_SIZE = np.rint(DISC * np.log1p(np.arange(64 + 4) / 4)).astype(np.int64)
"""By number of replies: the logarithm of the work to refute them all, roughly."""


@inline_kernel
def _weighted_mobility(moves: int) -> int:
    """A move to a corner counts double."""
    return count_bits(moves) + count_bits(moves & CORNERS)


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
def fastest_first(square: int, replies: int, lone: int, discs: int) -> int:
    """The priority, from 1 to 511, of a move that leaves us `discs` in a small endgame."""
    worth: int = _SQUARE_WORTH[square & 63] + 5 * _anchored(discs) + 8 * (lone >> square & 1)
    return worth + 16 * (22 - _weighted_mobility(replies)) - 8 * count_bits(replies & lone)


@inline_kernel
def best_first(score: int, replies: int, null_window: bool) -> int:
    """The priority of a move with an estimated `score`, in a search to the end of the game."""
    size: int = _TREE_SIZE[_weighted_mobility(replies)]
    return score - size * (15 if null_window else 6)


@inline_kernel
def proof_worth(lead: int, own: int, other: int) -> int:
    """What stands for a move's score when it need only reach a bound, which it beats by `lead`.

    Past a safe lead, more discs matter less than a position that is quick to search.
    """
    if lead > _SAFE_LEAD:
        lead = _SAFE_LEAD + (lead - _SAFE_LEAD) * 3 // 8
    return lead + 24 * _anchored(own) - 28 * _potential_mobility(own, other)


@inline_kernel
def estimate_depth(depth: int, empties: int) -> int:
    """How deep to search each move just to order them. Large trees repay more care."""
    return max(0, (depth - (16 if depth == empties else 12)) // 3)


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
