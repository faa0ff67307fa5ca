"""A position that carries its pattern codes, and updates them move by move."""

from typing import NamedTuple

import numpy as np

from parlour.othello.engine.kernels.bits import count_bits, first_square, without_first
from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.memory import Array, keep_in_memory
from parlour.othello.engine.kernels.patterns import CODE_LANES, PLACE_VALUES
from parlour.othello.engine.kernels.vectors import Vector, load, store, zeros


class Position(NamedTuple):
    """Each side's place values are summed apart, so that changing sides only swaps them."""

    own: int
    other: int
    own_places: Vector
    other_places: Vector


@inline_kernel
def _places(discs: int) -> Vector:
    total = zeros(CODE_LANES, np.uint16)
    while discs:
        total += load(PLACE_VALUES, first_square(discs), CODE_LANES)
        discs = without_first(discs)
    return total


@inline_kernel
def position_of(own: int, other: int) -> Position:
    return Position(own, other, _places(own), _places(other))


@inline_kernel
def after_move(position: Position, square: int, flipped: int) -> Position:
    turned = _places(flipped)
    return Position(
        position.other ^ flipped,
        position.own | flipped | 1 << square,
        position.other_places - turned,
        position.own_places + turned + load(PLACE_VALUES, square, CODE_LANES),
    )


@inline_kernel
def after_pass(position: Position) -> Position:
    return Position(position.other, position.own, position.other_places, position.own_places)


@inline_kernel
def store_codes(position: Position, codes: Array) -> None:
    store(codes, 0, position.own_places + position.other_places + position.other_places)
    keep_in_memory(codes)


@inline_kernel
def count_empties(position: Position) -> int:
    return count_bits(~(position.own | position.other))
