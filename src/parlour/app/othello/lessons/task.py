"""What a lesson is made of. Every answer is in the data, so no task waits for the engine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from parlour.othello import features
from parlour.othello.board import Board, Move, flipped_discs, legal_squares, parse_move
from parlour.othello.formats.board_string import parse_board
from parlour.othello.game import Game
from parlour.support.translation import N_


class Point(NamedTuple):
    """What a task turns on, and so what a try at it is shown."""

    refusal: str = ""
    """For a wrong `{move}` whose line neither gives up a corner nor ends the game."""
    squares: Callable[[Board, Move], int] = lambda board, move: 0
    """To shade after a move. The refusal may give their `{count}`."""


@dataclass(frozen=True)
class Task:
    position: str
    """Its eight rows. Black is to move."""
    question: str
    praise: str
    point: Point
    right: str
    """A line for each accepted move: that move, and what is then played to show why."""
    wrong: str = ""
    """The same for each of the other legal moves."""
    shaded: str = ""
    """The squares that the question speaks of."""

    @cached_property
    def board(self) -> Board:
        return parse_board(f"{self.position.replace(' ', '')} X")

    @cached_property
    def answers(self) -> list[Move]:
        return [parse_move(line[:2]) for line in self.right.split()]

    @cached_property
    def lines(self) -> dict[Move, Game]:
        """By their first moves."""
        texts = f"{self.right} {self.wrong}".split()
        moves = ([parse_move(it[at : at + 2]) for at in range(0, len(it), 2)] for it in texts)
        return {line[0]: Game.of(line, self.board) for line in moves}


class Lesson(NamedTuple):
    key: str
    """In its address, and in stored progress."""
    title: str
    about: str
    tasks: list[Task]


def _flips(board: Board, move: Move) -> int:
    return flipped_discs(board.own, board.other, move)


def _replies(board: Board, move: Move) -> int:
    after = board.play(move)
    return legal_squares(after.own, after.other)


def _new_replies(board: Board, move: Move) -> int:
    return _replies(board, move) & ~legal_squares(board.other, board.own)


def _outside_flips(board: Board, move: Move) -> int:
    return _flips(board, move) & features.frontier(board.play(move))


def _stable(board: Board, move: Move) -> int:
    after = board.play(move)
    return features.stable_discs(after) & after.other


OUTCOME = Point()
FLIPS = Point(N_("{move} is allowed, but it flips only {count}. Another move flips more."), _flips)
CORNER = Point(N_("{move} is not a corner. The corners are a1, h1, a8 and h8."))
BY_CORNER = Point(N_("{move} is next to a corner that is still empty."))
STABLE = Point(N_("After {move}, you can be sure of keeping {count}. You can get more."), _stable)
MOBILITY = Point(
    N_("After {move}, White can play on {count} squares, now shaded. You can leave fewer."),
    _replies,
)
QUIET = Point(
    N_("{move} is not quiet. What is shaded was flipped, and touches an empty square."),
    _outside_flips,
)
EDGE = Point(N_("After {move}, White plays {reply} and flips your disc on the edge."))
WEDGE = Point(N_("{move} is no wedge. Look along the edges for a gap between two white discs."))
TEMPO = Point(
    N_("{move} gives White somewhere new to play, now shaded. A spare move opens nothing."),
    _new_replies,
)
OPENING = Point(
    N_("{move} is weaker, and White answers {reply}. Look for a small flip near the centre.")
)
