"""What players look for in a position. Every set of squares is a bitboard."""

from collections.abc import Iterator
from enum import Enum

from parlour.othello.board import ALL_SQUARES, Board, legal_squares, squares

CORNERS = 1 << 0 | 1 << 7 | 1 << 56 | 1 << 63
EDGES = (0xFF, 0xFF << 56, 0x0101010101010101, 0x8080808080808080)
X_SQUARES = {9: 0, 14: 7, 49: 56, 54: 63}
C_SQUARES = {1: 0, 8: 0, 6: 7, 15: 7, 48: 56, 57: 56, 55: 63, 62: 63}
"""Each with the corner that it is next to."""

_AXES = ((0, 1), (1, 0), (1, 1), (1, -1))


class Feature(Enum):
    CORNERS = "corners"
    MOBILITY = "mobility"
    FRONTIER = "frontier"
    PARITY = "parity"
    STABLE = "stable discs"


def _ray(square: int, down: int, right: int, length: int) -> int:
    row, column = divmod(square, 8)
    places = ((row + step * down, column + step * right) for step in range(1, length + 1))
    return sum(1 << 8 * y + x for y, x in places if 0 <= y < 8 and 0 <= x < 8)


def _both_ways(length: int) -> list[list[tuple[int, int]]]:
    """For each square and axis, the squares up to `length` away on one side and on the other."""
    return [
        [(_ray(square, y, x, length), _ray(square, -y, -x, length)) for y, x in _AXES]
        for square in range(64)
    ]


_SIDES, _RAYS = _both_ways(1), _both_ways(7)
_NEIGHBOURS = [sum(map(sum, sides)) for sides in _SIDES]


def empty_squares(board: Board) -> int:
    return ALL_SQUARES ^ (board.own | board.other)


def frontier(board: Board) -> int:
    """The discs of both sides that touch an empty square."""
    return around(empty_squares(board)) & (board.own | board.other)


def regions(board: Board) -> Iterator[int]:
    """The groups of empty squares that touch each other, diagonals included."""
    left = empty_squares(board)
    while left:
        region = left & -left
        while grown := around(region) & left & ~region:
            region |= grown
        left ^= region
        yield region


def stable_discs(board: Board) -> int:
    """Discs of both sides that can never be turned. It may miss some, but claims no other.

    A disc is safe along a line that is full, or in which it stands next to the board's edge or
    to a stable disc of its colour. It is stable when it is safe along all four.
    """
    empty = empty_squares(board)

    def is_held(square: int, friends: int) -> bool:
        return all(
            not sum(rays) & empty or not all(sides) or sum(sides) & friends
            for sides, rays in zip(_SIDES[square], _RAYS[square], strict=True)
        )

    def stable_among(discs: int) -> int:
        found = 0
        while more := sum(1 << it for it in squares(discs & ~found) if is_held(it, found)):
            found |= more
        return found

    return stable_among(board.own) | stable_among(board.other)


def open_corners(board: Board) -> int:
    """The corners that the side to move can take."""
    return legal_squares(board.own, board.other) & CORNERS


def corner_givers(board: Board) -> int:
    """The moves after which the opponent can take a corner."""
    moves = squares(legal_squares(board.own, board.other))
    return sum(1 << move for move in moves if open_corners(board.play(move)))


def around(group: int) -> int:
    """The squares that touch any of the group's."""
    touched = 0
    for square in squares(group):
        touched |= _NEIGHBOURS[square]
    return touched
