"""Replaying thousands of games at once, a move at a time, with the rules of `board.py`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import LINES, PASS, Board, Colour
from parlour.othello.library.images import Bitboards

Flags = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Replays:
    """Games in columns. Row n holds the position after n discs, and the square played there.

    Forced passes are already made, and Black is to move in a finished game, as in `settled`.
    In a game's last row the square is `PASS`, and later rows are not `reached`.
    """

    own: Bitboards
    other: Bitboards
    white_moves: Flags
    squares: NDArray[np.uint8]
    reached: Flags
    legal: Flags
    finished: Flags
    black_margins: NDArray[np.int64]


def settled(board: Board) -> Board:
    """The one form in which a position is stored, whoever its source says is to move."""
    if board.is_over():
        return Board(board.discs(Colour.BLACK), board.discs(Colour.WHITE))
    return board.play(PASS) if board.must_pass() else board


def replay(starts: Sequence[Board], lines: Sequence[bytes]) -> Replays:
    """Play each line of squares, which has no passes, from its start."""
    lengths = np.array([len(line) for line in lines])
    rows = int(lengths.max()) + 1
    padded = b"".join(line.ljust(rows, bytes([PASS])) for line in lines)
    squares = np.frombuffer(padded, np.uint8).reshape(-1, rows).T
    own = np.array([start.own for start in starts], np.uint64)
    other = np.array([start.other for start in starts], np.uint64)
    white_moves = np.array([start.turn is Colour.WHITE for start in starts])
    legal = np.ones(len(lines), np.bool_)
    history = []
    for row in range(rows):
        stuck = _legal_squares(own, other) == 0
        over = stuck & (_legal_squares(other, own) == 0)
        own, other, white_moves = _swap_where(
            np.where(over, white_moves, stuck), own, other, white_moves
        )
        history.append((own, other, white_moves))
        # NumPy shifts by 64 or more to zero, so the padding and a damaged square place no disc.
        placed = np.left_shift(np.uint64(1), squares[row].astype(np.uint64)) & ~(own | other)
        flipped = _flipped_discs(own, other, placed)
        played = flipped != 0
        legal &= played | (row >= lengths)
        own, other, white_moves = _swap_where(
            played, own | flipped | placed * played, other ^ flipped, white_moves
        )
    owns, others, turns = map(np.stack, zip(*history, strict=True))
    reached = np.arange(rows)[:, None] <= lengths
    return Replays(owns, others, turns, squares, reached, legal, over, _final_margins(own, other))


def _swap_where(
    wanted: Flags, own: Bitboards, other: Bitboards, white_moves: Flags
) -> tuple[Bitboards, Bitboards, Flags]:
    return np.where(wanted, other, own), np.where(wanted, own, other), white_moves ^ wanted


def _runs(origins: Bitboards, other: Bitboards) -> Iterator[tuple[Bitboards, Bitboards]]:
    """In each direction: `other`'s discs in a line from `origins`, and the squares one further."""
    for step, mask in LINES:
        flippable = other & mask
        for shift in (np.left_shift, np.right_shift):
            run = flippable & shift(origins, step)
            for _ in range(5):  # no more than six discs lie between two squares
                run |= flippable & shift(run, step)
            yield run, shift(run, step)


def _legal_squares(own: Bitboards, other: Bitboards) -> Bitboards:
    ends = np.zeros_like(own)
    for _, further in _runs(own, other):
        ends |= further
    return ends & ~(own | other)


def _flipped_discs(own: Bitboards, other: Bitboards, placed: Bitboards) -> Bitboards:
    flipped = np.zeros_like(own)
    for run, further in _runs(placed, other):
        flipped |= run * (further & own != 0)
    return flipped


def _final_margins(own: Bitboards, other: Bitboards) -> NDArray[np.int64]:
    own_count, other_count = (np.bitwise_count(discs).astype(np.int64) for discs in (own, other))
    lead = own_count - other_count
    margins: NDArray[np.int64] = lead + np.sign(lead) * (64 - own_count - other_count)
    return margins
