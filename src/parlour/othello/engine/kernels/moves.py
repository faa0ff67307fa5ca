"""The last move of a game, its score, and perft."""

import numpy as np

from parlour.othello.engine.kernels.bits import (
    count_bits,
    first_square,
    shift_down,
    without_first,
    wrapping_product,
)
from parlour.othello.engine.kernels.compiler import entry_point, inline_kernel, kernel
from parlour.othello.engine.kernels.geometry import RAYS_DOWN, RAYS_UP
from parlour.othello.engine.kernels.lines import between, flips, legal_moves, nearest_stops

_COLUMN_A = 0x0101010101010101
_COLUMN_TO_TOP_ROW = 0x0102040810204080
_LINES = RAYS_UP | RAYS_DOWN


def _flips_in_full_line(place: int, own: int) -> int:
    """How many discs a move at `place` turns in a line of 8 where all but `own` are opposing."""
    return between(place, nearest_stops(place, ~own)).bit_count()


_FULL_LINE_FLIPS = np.array(
    [_flips_in_full_line(place, own) for place in range(8) for own in range(256)], np.int8
)


@inline_kernel
def count_last_flips(own: int, square: int) -> int:
    """How many discs a move on the only empty square turns.

    On a full board our own discs say everything, so each line is one byte to look up. Multiplying
    adds up shifted copies of a line, chosen so that its squares land side by side in the top byte.
    """
    column, row = square & 7, square >> 3
    in_column = wrapping_product(shift_down(own, column) & _COLUMN_A, _COLUMN_TO_TOP_ROW)
    count = _FULL_LINE_FLIPS[256 * row + shift_down(in_column, 56)]
    count += _FULL_LINE_FLIPS[256 * column + (shift_down(own, 8 * row) & 0xFF)]
    for diagonal in (2, 3):
        in_diagonal = wrapping_product(own & _LINES[square & 63, diagonal], _COLUMN_A)
        count += _FULL_LINE_FLIPS[256 * column + shift_down(in_diagonal, 56)]
    return int(count)


@inline_kernel
def final_margin(own: int, other: int) -> int:
    """The score of a finished game, with empty squares to the winner."""
    mine, theirs = count_bits(own), count_bits(other)
    if mine == theirs:
        return 0
    return 64 - 2 * theirs if mine > theirs else 2 * mine - 64


@kernel
def _count_leaves(own: int, other: int, depth: int) -> int:
    moves = legal_moves(own, other)
    if depth == 1:
        return max(1, count_bits(moves))
    if moves == 0:
        return _count_leaves(other, own, depth - 1) if legal_moves(other, own) else 1
    leaves = 0
    while moves:
        square = first_square(moves)
        moves = without_first(moves)
        flipped = flips(own, other, square)
        leaves += _count_leaves(other ^ flipped, own | flipped | 1 << square, depth - 1)
    return leaves


@entry_point
def count_leaves(own: int, other: int, depth: int) -> int:
    """Perft: a pass is a ply, and a finished game is one leaf."""
    return _count_leaves(own, other, depth) if depth else 1
