"""The patterns that the evaluation looks at: edges, corners, lines and diagonals.

A pattern's code reads its squares as digits in base 3: 0 empty, 1 own, 2 opposing. Six patterns lie
along each side and six lie across each corner, so a position has 48 codes.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import parse_move

_SHAPES = {
    "edge": "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",
    "second row": "a2 b2 c2 d2 e2 f2 g2 h2",
    "third row": "a3 b3 c3 d3 e3 f3 g3 h3",
    "fourth row": "a4 b4 c4 d4 e4 f4 g4 h4",
    "block": "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "corner": "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "triangle": "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
    "diagonal of 5": "a5 b4 c3 d2 e1",
    "diagonal of 6": "a6 b5 c4 d3 e2 f1",
    "diagonal of 7": "a7 b6 c5 d4 e3 f2 g1",
    "long diagonal": "a1 b2 c3 d4 e5 f6 g7 h8",
}
_SQUARES = {name: [parse_move(it) for it in text.split()] for name, text in _SHAPES.items()}
_SIDE_SHAPES, _CORNER_SHAPES = list(_SHAPES)[:5], list(_SHAPES)[5:]


def _turned(squares: list[int], quarter_turns: int) -> list[int]:
    for _ in range(quarter_turns):
        squares = [8 * (square % 8) + 7 - square // 8 for square in squares]
    return squares


def _mirrored(name: str) -> list[int]:
    """A shape reflected in the axis of its side or its corner."""
    if name in _SIDE_SHAPES:
        return [square ^ 7 for square in _SQUARES[name]]
    return [8 * (square % 8) + square // 8 for square in _SQUARES[name]]


_TOP_SIDE = [*((name, _SQUARES[name]) for name in _SIDE_SHAPES), ("block", _mirrored("block"))]
_FIRST_CORNER = [(name, _SQUARES[name]) for name in _CORNER_SHAPES]

PATTERNS = [
    (name, _turned(squares, turns))
    for group in (_TOP_SIDE, _FIRST_CORNER)
    for turns in range(4)
    for name, squares in group
]
"""In groups: the four sides clockwise from the top, then the four corners clockwise from a1."""

PATTERN_COUNT = len(PATTERNS)
GROUP_SIZE = len(_TOP_SIDE)
FIRST_CORNER_GROUP = 4

PLACE_VALUES = np.zeros((65, PATTERN_COUNT), np.uint16)
"""What a digit 1 on each square adds to each code. The last row is for no square."""
for _pattern, (_, _squares) in enumerate(PATTERNS):
    PLACE_VALUES[_squares, _pattern] = 3 ** np.arange(len(_squares))

_SIZES = [3 ** len(squares) for squares in _SQUARES.values()]
ROW_COUNT = sum(_SIZES)
FIRST_ROW = np.array([sum(_SIZES[: list(_SHAPES).index(name)]) for name, _ in PATTERNS])
"""Where each pattern's shape begins in the table of all codes."""


@functools.cache
def shared_rows() -> NDArray[np.int32]:
    """For each row of that table, the number of its weights. Mirror images share a number."""
    lower_twins, first = [], 0
    for name, squares in _SQUARES.items():
        # Axis n of this cube is digit n, so reordering the axes reorders the digits.
        rows = np.arange(first, first + 3 ** len(squares)).reshape([3] * len(squares)).T
        first += rows.size
        if set(_mirrored(name)) == set(squares):
            rows = np.minimum(rows, rows.transpose([squares.index(it) for it in _mirrored(name)]))
        lower_twins.append(rows.T.ravel())
    twins = np.concatenate(lower_twins)
    numbers = np.cumsum(twins == np.arange(ROW_COUNT), dtype=np.int32) - np.int32(1)
    return np.asarray(numbers[twins])
