"""The classic player's guesses at what an unfinished position is worth to the side to move."""

from collections.abc import Callable
from numbers import Real
from typing import TypeAlias

from parlour.othello.board import Board, legal_squares, squares
from parlour.support.plugins import Kind, StrategyError, strategy_name
from parlour.support.specs import Spec

Heuristic: TypeAlias = Callable[[Board], int]
"""Larger is better for the side to move. Values must stay within ±`MAX_ESTIMATE`."""

MAX_ESTIMATE = 9_999
"""Less than any won game is worth."""

# fmt: off
SQUARE_WEIGHTS = (
    120, -20,  20,   5,   5,  20, -20, 120,
    -20, -40,  -5,  -5,  -5,  -5, -40, -20,
     20,  -5,  15,   3,   3,  15,  -5,  20,
      5,  -5,   3,   3,   3,   3,  -5,   5,
      5,  -5,   3,   3,   3,   3,  -5,   5,
     20,  -5,  15,   3,   3,  15,  -5,  20,
    -20, -40,  -5,  -5,  -5,  -5, -40, -20,
    120, -20,  20,   5,   5,  20, -20, 120,
)
# fmt: on


def disc_count(board: Board) -> int:
    """The lead in discs: the beginner's measure."""
    return board.own.bit_count() - board.other.bit_count()


def square_weights(board: Board) -> int:
    """The lead in square weights: corners are precious, and their neighbours give them away."""
    mine = sum(SQUARE_WEIGHTS[square] for square in squares(board.own))
    theirs = sum(SQUARE_WEIGHTS[square] for square in squares(board.other))
    return mine - theirs


def mobility(board: Board) -> int:
    """The lead in legal moves as a share of all of them, from -10 to 10, cut toward zero."""
    mine = legal_squares(board.own, board.other).bit_count()
    theirs = legal_squares(board.other, board.own).bit_count()
    return int(10 * (mine - theirs) / (mine + theirs)) if mine or theirs else 0


def weights_and_mobility(board: Board) -> int:
    """The classic player's own measure."""
    return square_weights(board) + mobility(board)


HEURISTICS: dict[str, Heuristic] = {
    "standard": weights_and_mobility,
    "weights": square_weights,
    "discs": disc_count,
}
HEURISTIC = Kind("heuristic", "parlour.heuristics")


def find_heuristic(name: str) -> Heuristic:
    """The heuristic of that name, built in or the user's own. Raises `ParlourError`."""
    plugin = HEURISTIC.find(name, HEURISTICS)
    if plugin is None:
        return Spec.parse(name).plain(HEURISTICS)
    plugin.require("__call__")
    heuristic = plugin.create()

    def checked(board: Board) -> int:
        value = heuristic(board)
        if not (isinstance(value, Real) and value % 1 == 0 and abs(float(value)) <= MAX_ESTIMATE):
            raise StrategyError(
                f"The heuristic {strategy_name(heuristic)} answered {value!r}, "
                f"which is not a whole number from {-MAX_ESTIMATE:,} to {MAX_ESTIMATE:,}."
            )
        return int(float(value))

    return checked
