"""Entering and correcting a game, as one list of squares.

As many of them as can be played are the main line. The rest wait in a tag, and are played as soon
as a correction makes them legal.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from parlour.app.othello.study.study import Study
from parlour.errors import ParlourError
from parlour.othello.board import PASS, Board, Move, move_name
from parlour.othello.formats.transcript import read_squares
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.symmetry import move_image
from parlour.support.translation import _

WAITING_TAG = "WaitingMoves"
MAX_SQUARES = 120

_LEFT_TO_RIGHT = 2


class Remedy(NamedTuple):
    """A change of one move, after which no move waits."""

    number: int
    square: Move
    squares: tuple[Move, ...]
    was_left_out: bool


def waiting_moves(record: GameRecord) -> list[Move]:
    try:
        return read_squares(record.tags.get(WAITING_TAG, ""))[:MAX_SQUARES]
    except ParlourError:  # A file may have anything there.
        return []


def set_waiting(record: GameRecord, moves: Sequence[Move]) -> None:
    if moves:
        record.tags[WAITING_TAG] = " ".join(map(move_name, moves))
    elif waiting_moves(record):
        del record.tags[WAITING_TAG]


def squares_of(record: GameRecord) -> list[Move]:
    return [*(it for it in record.game.moves if it != PASS), *waiting_moves(record)]


def typed_squares(text: str, start: Board) -> list[Move]:
    """Mirrored, if they were written down from a board that stood sideways."""
    if len(squares := read_squares(text)) > MAX_SQUARES:
        raise ParlourError(_("That is too many moves for one game."))
    mirrored, legal = [move_image(it, _LEFT_TO_RIGHT) for it in squares], start.legal_moves()
    return mirrored if start == Board() and squares and mirrored[0] in legal else squares


def rewrite(study: Study, squares: Sequence[Move]) -> None:
    """Make them the game, and go to where they stop.

    The line that they replace stays as a variation if anything was written on it. Raises
    `ParlourError`, and changes nothing, if such a line would have to be cut off.
    """
    record, game, played = study.record, Game.of([], study.record.start).after_forced_pass(), 0
    for square in squares:
        if square not in game.board.legal_moves():
            break
        game, played = game.play(square).after_forced_pass(), played + 1
    old_line, end = record.root.line(), record.root
    for move in game.moves:
        end = end.add(move)  # which makes no new node if the end turns out to have children
    if any(GameRecord(it).annotated or end.children[1:] for it in end.children):
        raise ParlourError(_("The later moves have comments or variations. Delete them in Study."))
    end.children.clear()
    kept = set(end.path())
    if (old := next((it for it in old_line if it not in kept), None)) and not GameRecord(
        old
    ).annotated:
        old.delete()
    end.promote()
    set_waiting(record, squares[played:])
    study.end_at(end)


def with_correction(study: Study, square: Move) -> list[Move]:
    """The game's squares, with this one as the next move from the position on the board."""
    squares, index = squares_of(study.record), study.placed(study.node)
    return [*squares[:index], square, *squares[index + 1 :]]


def remedy_for(record: GameRecord) -> Remedy | None:
    """Only if there is just one, which takes a few waiting moves."""
    return _sole_remedy(record.start, tuple(squares_of(record))) if waiting_moves(record) else None


@lru_cache(maxsize=1)
def _sole_remedy(start: Board, squares: tuple[Move, ...]) -> Remedy | None:
    remedies = (
        Remedy(index + 1, square, (*squares[:index], square, *rest), was_left_out)
        for index, board in enumerate(_boards(start, squares))
        for was_left_out, rest in ((False, squares[index + 1 :]), (True, squares[index:]))
        for square in board.legal_moves()
        if square not in rest and len([*_boards(board, (square, *rest))]) == len(rest) + 2
    )
    found = [*islice(remedies, 2)]
    return found[0] if len(found) == 1 else None


def _boards(board: Board, squares: Sequence[Move]) -> Iterator[Board]:
    """This one, and that after each square for as long as they are legal. Passes are made."""
    for square in (*squares, None):
        yield (board := board.play(PASS) if board.must_pass() else board)
        if square is None or square not in board.legal_moves():
            return
        board = board.play(square)
