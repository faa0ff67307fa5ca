"""All that the engine's Python side asks of its kernels, however they were compiled."""

import threading
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeVar

from parlour.errors import ParlourError
from parlour.othello.board import ALL_SQUARES, Board, Move
from parlour.othello.engine.kernels.units import CERTAIN, INFINITY, signed

Value = TypeVar("Value")


class SearchStoppedError(Exception):
    """A search ran out of its budget."""


class Budget(NamedTuple):
    nodes: int | None
    deadline: float
    """By `time.perf_counter`."""
    stop: threading.Event


class Searcher(Protocol):
    """The kernels with their table and weights. Scores are in the units of `kernels.units`."""

    @property
    def nodes(self) -> int:
        """Visited since `begin`."""

    @property
    def root_move(self) -> Move | None:
        """The best move of the last search, even a stopped one, if it got that far."""

    def begin(self, skipped: Iterable[Move] = ()) -> None:
        """Count nodes afresh, under no budget, and let older table entries give way.

        Until the next `begin`, searches leave out the `skipped` moves at their root.
        """

    def forget(self) -> None:
        """Empty the tables, so that the next search does not depend on earlier ones."""

    def search(
        self,
        board: Board,
        depth: int,
        certainty: int = CERTAIN,
        guess: int = 0,
        low: int = -INFINITY,
        high: int = INFINITY,
    ) -> int:
        """The score as `search_root` gives it. Raises `SearchStoppedError`."""

    def remembered_move(self, board: Board) -> Move | None:
        """The hash move."""

    def within(self, budget: Budget, work: Callable[[], Value]) -> Value:
        """Do `work`, whose searches are stopped once the budget is spent."""


def words_of(board: Board) -> tuple[int, int]:
    """The discs as kernels take them. They check no bounds, so an impossible board is refused."""
    if board.own & board.other or (board.own | board.other) & ~ALL_SQUARES:
        raise ParlourError("This board has two discs on one square, or a disc off its edge.")
    return signed(board.own), signed(board.other)
