"""The engine's `Searcher` in a browser: the same kernels, compiled to WebAssembly."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from parlour.errors import ParlourError
from parlour.othello.board import Board, Move
from parlour.othello.engine.kernels.units import AGES, CERTAIN, INFINITY, NO_MOVE, UNLIMITED, signed
from parlour.othello.engine.searcher import Budget, SearchStoppedError, Value, words_of
from parlour.support.translation import _

MAX_TABLE_BYTES = 32 << 20
"""A phone has little to spare."""


class WasmSearcher:
    """On one thread. `open_kernels` makes a `Kernels` of script/kernels.ts."""

    def __init__(
        self, open_kernels: Callable[[int], Any], weights: Path | None, table_bytes: int
    ) -> None:
        if weights:
            raise ParlourError(_("In a browser the engine has only its own weights."))
        self._kernels = open_kernels(min(table_bytes, MAX_TABLE_BYTES))
        self._budget: Budget | None = None
        self.begin()

    @property
    def nodes(self) -> int:
        return int(self._kernels.get("nodes"))

    @property
    def root_move(self) -> Move | None:
        return _move(self._kernels.get("root_move"))

    def begin(self, skipped: Iterable[Move] = ()) -> None:
        self._kernels.set("skipped", signed(sum(1 << move for move in skipped)))
        self._kernels.set("nodes", 0)
        self._kernels.set("age", (self._kernels.get("age") + 1) % AGES)
        self._kernels.set("node_limit", UNLIMITED)

    def forget(self) -> None:
        self._kernels.forget()
        self._kernels.set("age", 0)

    def search(
        self,
        board: Board,
        depth: int,
        certainty: int = CERTAIN,
        guess: int = 0,
        low: int = -INFINITY,
        high: int = INFINITY,
    ) -> int:
        task = (*words_of(board), guess, low, high, depth, certainty)
        score: int = self._kernels.call("search_root", self._is_spent, *task)
        if self._kernels.isStopped():
            raise SearchStoppedError
        return score

    def remembered_move(self, board: Board) -> Move | None:
        return _move(self._kernels.call("remembered_move", self._is_spent, *words_of(board)))

    def within(self, budget: Budget, work: Callable[[], Value]) -> Value:
        self._kernels.set("node_limit", budget.nodes or UNLIMITED)
        self._budget = budget
        try:
            return work()
        finally:
            self._budget = None

    def _is_spent(self) -> bool:
        """No other thread can stop a search here, so the kernels ask every few milliseconds."""
        budget = self._budget
        return bool(budget and (time.perf_counter() >= budget.deadline or budget.stop.is_set()))


def _move(number: int) -> Move | None:
    return None if number == NO_MOVE else number
