"""A position that points to its pattern codes, which are updated move by move."""

from typing import NamedTuple

import numpy as np

from parlour.othello.engine.kernels.bits import count_bits, first_square, without_first
from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.memory import Array, advanced
from parlour.othello.engine.kernels.patterns import PATTERN_COUNT, PLACE_VALUES
from parlour.othello.engine.kernels.vectors import Vector, load, store, zeros

_LANES = 16
_PARTS = PATTERN_COUNT // _LANES
"""A vector whose length is no power of two would be kept lane by lane, so codes go in parts."""

_Parts = tuple[Vector, Vector, Vector]

_USUAL_FLIPS = 3
"""So many are added whether or not they are there, since a loop's end is hard to predict."""

CODES_PER_PLY = 2 * PATTERN_COUNT


class Position(NamedTuple):
    """A position's codes are followed by its child's, so it can have only one child at a time."""

    own: int
    other: int
    codes: Array
    passed_codes: Array
    """As the opponent would read them."""


@inline_kernel
def _plus_square(sums: _Parts, square: int) -> _Parts:
    return (
        sums[0] + load(PLACE_VALUES, _PARTS * square, _LANES),
        sums[1] + load(PLACE_VALUES, _PARTS * square + 1, _LANES),
        sums[2] + load(PLACE_VALUES, _PARTS * square + 2, _LANES),
    )


@inline_kernel
def _places(discs: int) -> _Parts:
    nothing = zeros(_LANES, np.uint16)
    sums = nothing, nothing, nothing
    for _ in range(_USUAL_FLIPS):
        sums, discs = _plus_square(sums, first_square(discs)), without_first(discs)
    while discs:
        sums, discs = _plus_square(sums, first_square(discs)), without_first(discs)
    return sums


@inline_kernel
def position_of(own: int, other: int, room: Array) -> Position:
    """`room` needs `CODES_PER_PLY` for this position and for each move to follow."""
    position = Position(own, other, room, advanced(room, PATTERN_COUNT))
    mine, theirs = _places(own), _places(other)
    for part in range(_PARTS):
        store(position.codes, part, mine[part] + 2 * theirs[part])
        store(position.passed_codes, part, theirs[part] + 2 * mine[part])
    return position


@inline_kernel
def after_move(position: Position, square: int, flipped: int) -> Position:
    child = Position(
        position.other ^ flipped,
        position.own | flipped | 1 << square,
        advanced(position.codes, CODES_PER_PLY),
        advanced(position.passed_codes, CODES_PER_PLY),
    )
    turned = _places(flipped)
    for part in range(_PARTS):
        placed = load(PLACE_VALUES, _PARTS * square + part, _LANES)
        seen, unseen = load(position.codes, part, _LANES), load(position.passed_codes, part, _LANES)
        store(child.codes, part, unseen + turned[part] + placed + placed)
        store(child.passed_codes, part, seen - turned[part] + placed)
    return child


@inline_kernel
def after_pass(position: Position) -> Position:
    return Position(position.other, position.own, position.passed_codes, position.codes)


@inline_kernel
def count_empties(position: Position) -> int:
    return count_bits(~(position.own | position.other))
