"""Replaying thousands of games at once, a move at a time.

The games' boards are a list of 64 masks: for each square, the games that have a disc on it. Games
move in step by their number of discs, so one from a later start waits for the others.
"""

import hashlib
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_, xor
from typing import NamedTuple, TypeAlias

from parlour.othello.board import PASS, Board, Colour, squares
from parlour.othello.library import masks

Discs: TypeAlias = list[int]

STEPS = 65
"""One for each number of discs that a board can hold."""

_LINES = [
    line
    for down, across in ((1, 0), (0, 1), (1, 1), (1, -1))
    for total in range(-7, 15)
    if len(line := [it for it in range(64) if down * (it // 8) + across * (it % 8) == total]) > 2
]
"""The rows, columns and diagonals that are long enough for a flip."""
# Each bit of a position's key is the parity of its discs on a fixed, arbitrary half of 128 places:
# Black's squares, then White's. Keys are stored, so a change needs a new version of the format.
_KEY_PLACES = [int.from_bytes(hashlib.sha256(bytes([bit])).digest()[:16]) for bit in range(15)]
_KEY_LISTS = [list(squares(places)) for places in _KEY_PLACES]


class Outcome(NamedTuple):
    is_legal: bool
    final_margin: int | None
    """Black's, if the game is over."""


class _Step(NamedTuple):
    black: Discs
    white: Discs
    reached: int


def columns_of(starts: Sequence[Board], lines: Sequence[bytes]) -> list[bytes]:
    """Column n has the square that each game played with n discs on the board, or else `PASS`."""
    rest = bytes([PASS])
    rows = b"".join(
        (rest * (64 - start.empties) + line).ljust(STEPS, rest)
        for start, line in zip(starts, lines, strict=True)
    )
    return [rows[discs::STEPS] for discs in range(STEPS)]


def key_of(board: Board) -> bytes:
    """Two bytes that few positions share. The last bit tells them from a step not reached."""
    discs = board.discs(Colour.BLACK) | board.discs(Colour.WHITE) << 64
    bits = [(discs & places).bit_count() & 1 for places in _KEY_PLACES]
    return sum(bit << place for place, bit in enumerate([*bits, 1])).to_bytes(2, "little")


def keys_of(starts: Sequence[Board], lines: Sequence[bytes]) -> list[bytes]:
    """Two columns for each number of discs, with `key_of` each game's position then."""
    columns = []
    for black, white, reached in _replay(starts, lines):
        discs = black + white
        bits = [reduce(xor, map(discs.__getitem__, places)) & reached for places in _KEY_LISTS]
        for byte in (bits[:8], [*bits[8:], reached]):
            columns.append(masks.column_of(byte, len(lines), lambda place: 1 << place))
    return columns


def outcomes(starts: Sequence[Board], lines: Sequence[bytes]) -> Iterator[Outcome]:
    """How each line of squares, which has no passes and fits its start's empty squares, ends."""
    for step in _replay(starts, lines):
        black, white = step.black, step.white
    going_on = _can_move(black, white) | _can_move(white, black)
    counts = (masks.column_of(it, len(lines), lambda _: 1) for it in (black, white, [going_on]))
    for start, line, blacks, whites, goes_on in zip(starts, lines, *counts, strict=True):
        empties, lead = 64 - blacks - whites, blacks - whites
        margin = lead + empties * ((lead > 0) - (lead < 0))
        yield Outcome(start.empties - empties == len(line), None if goes_on else margin)


def _replay(starts: Sequence[Board], lines: Sequence[bytes]) -> Iterator[_Step]:
    """The boards with 0 to 64 discs. A game stands still after its last move, or an illegal one."""
    black, white, white_moves, joining = [0] * 64, [0] * 64, 0, [0] * STEPS
    by_start: dict[Board, int] = {}
    for number, start in enumerate(starts):
        by_start[start] = by_start.get(start, 0) | 1 << number
    for start, games in by_start.items():
        for colour, discs in zip(Colour, (black, white), strict=True):
            for square in squares(start.discs(colour)):
                discs[square] |= games
        white_moves |= games if start.turn is Colour.WHITE else 0
        joining[64 - start.empties] |= games
    reached = 0
    for column, joined in zip(columns_of(starts, lines), joining, strict=True):
        reached |= joined
        yield _Step(black, white, reached)
        if reached:
            white_moves ^= reached ^ reached & _can_move(*_swap(black, white, white_moves))
            own, other = _swap(black, white, white_moves)
            reached = _play(own, other, _placed(column, reached))
            black, white = _swap(own, other, white_moves)
            white_moves ^= reached


def _swap(first: Discs, second: Discs, games: int) -> tuple[Discs, Discs]:
    changes = list(map(games.__and__, map(xor, first, second)))
    return list(map(xor, first, changes)), list(map(xor, second, changes))


def _placed(column: bytes, among: int) -> Discs:
    """The games sorted by the value of their byte, of which the first 64 are squares."""
    *bits, sixty_four, high = masks.bits_of(column)
    sorted_games = [among ^ among & (sixty_four | high)]
    for bit in bits:
        having = [games & bit for games in sorted_games]
        sorted_games = [*map(xor, sorted_games, having), *having]
    return sorted_games


def _runs(line: list[int], origins: Discs, other: Discs) -> list[int]:
    """For each square of the line: where `other`'s discs run unbroken to it from an origin."""
    runs, run, origin = [], 0, 0
    for square in line:
        runs.append(run := other[square] & (run | origin))
        origin = origins[square]
    return runs


def _can_move(own: Discs, other: Discs) -> int:
    ends = [0] * 64
    for line in _LINES:
        for way in (line, line[::-1]):
            for run, beyond in zip(_runs(way, own, other), way[1:], strict=False):
                ends[beyond] |= run
    games = 0
    for square, end in enumerate(ends):
        games |= end ^ end & (own[square] | other[square])
    return games


def _play(own: Discs, other: Discs, placed: Discs) -> int:
    """Make the moves that are legal, and give their games."""
    placed = [it ^ it & discs for it, discs in zip(placed, map(or_, own, other), strict=True)]
    flipped = [0] * 64
    for line in _LINES:
        for way in (line, line[::-1]):
            closed = reversed(_runs(way[::-1], own, other))
            for square, run, end in zip(way, _runs(way, placed, other), closed, strict=True):
                flipped[square] |= run & end
    played: int = reduce(or_, flipped)
    for square in range(64):
        own[square] |= flipped[square] | placed[square] & played
        other[square] ^= flipped[square]
    return played
