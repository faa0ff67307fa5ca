"""Constant tables about the board's lines and regions."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (1, 1))
"""As (columns, rows), each towards higher squares. Vectors have one lane for each."""

LANES = len(DIRECTIONS)


def _words(bitboards: Iterable[object]) -> NDArray[np.int64]:
    return np.array(list(bitboards), np.uint64).view(np.int64)


def _where(belongs: Callable[[int], object]) -> int:
    return sum(1 << square for square in range(64) if belongs(square))


def _ray(square: int, columns: int, rows: int) -> int:
    """The squares beyond `square` in one direction."""
    column, row = square % 8 + columns, square // 8 + rows
    if not (0 <= column < 8 and 0 <= row < 8):
        return 0
    return 1 << 8 * row + column | _ray(8 * row + column, columns, rows)


def _neighbours(square: int) -> int:
    return _where(lambda it: max(abs(it % 8 - square % 8), abs(it // 8 - square // 8)) == 1)


def _anchors(held: int) -> int:
    corners = [corner for number, corner in enumerate((0, 7, 56, 63)) if held >> number & 1]
    return _where(lambda it: any(it ^ corner in (0, 1, 8) for corner in corners))


def _with_room(direction: int, rays: NDArray[np.int64], steps: int) -> int:
    return _where(lambda square: int(rays[square, direction].view(np.uint64)).bit_count() >= steps)


STEPS = _words(8 * rows + columns for columns, rows in DIRECTIONS)
"""How far a bitboard shifts to move one square."""

RAYS_UP = _words([_ray(square, x, y) for x, y in DIRECTIONS] for square in range(64))
RAYS_DOWN = _words([_ray(square, -x, -y) for x, y in DIRECTIONS] for square in range(64))

ROOM_UP, ROOM_DOWN = (
    _words([_with_room(lane, rays, steps) for lane in range(LANES)] for steps in (1, 2, 4))
    for rays in (RAYS_UP, RAYS_DOWN)
)
"""The squares from which 1, 2 and 4 steps stay on the board."""

INSIDE = ROOM_UP[0] & ROOM_DOWN[0]
"""The squares that are not at either end of their line, and so can be flipped along it."""

NEIGHBOURS = _words(map(_neighbours, range(64)))
ANCHORS = _words(map(_anchors, range(16)))
"""For each set of corners, as four bits: those, and the edge squares beside them."""
X_SQUARES = _where(lambda square: square in (9, 14, 49, 54))
"""Those diagonally beside a corner."""
CORNERS = int(_words([_where(lambda square: square in (0, 7, 56, 63))])[0])
