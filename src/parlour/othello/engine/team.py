"""The threads of one engine and the memory they share: Python's side of the kernels."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import Board, Move
from parlour.othello.engine.kernels.compiler import layout
from parlour.othello.engine.kernels.memory import CACHE_LINE_BYTES
from parlour.othello.engine.kernels.root import search_root
from parlour.othello.engine.kernels.table import remembered_move
from parlour.othello.engine.kernels.teamwork import CLAIM_SLOTS
from parlour.othello.engine.kernels.units import AGES, CERTAIN, INFINITY, NO_MOVE, UNLIMITED, signed
from parlour.othello.engine.kernels.worker import Worker
from parlour.othello.engine.pages import allocate
from parlour.othello.engine.searcher import Budget, SearchStoppedError, Value, words_of

_POLL_SECONDS = 0.015
_MIN_TEAM_DEPTH = 8
"""A shallower search ends before a second thread has woken."""


class Team:
    """The native `Searcher`. Only `stop` and `nodes` may be used from other threads."""

    def __init__(self, network: NDArray[np.void], table_bytes: int, threads: int = 1) -> None:
        self._network = network  # kept alive here, since the kernels hold only its address
        self._table = allocate(np.uint8, table_bytes)
        self._claims = np.zeros(CLAIM_SLOTS, np.int64)
        self._workers = allocate(layout(Worker), threads)
        for field, value in {
            "network": network.ctypes.data,
            "table": self._table.ctypes.data,
            "bucket_count": table_bytes // CACHE_LINE_BYTES,
            "claims": self._claims.ctypes.data,
            "team": self._workers.ctypes.data,
            "team_size": threads,
        }.items():
            self._workers[field] = value
        self.leader: Any = self._workers[0]
        self._helpers: list[Any] = list(self._workers[1:])
        self._pool = ThreadPoolExecutor(threads, "parlour-search")
        self.begin()

    @property
    def nodes(self) -> int:
        return int(self._workers["nodes"].sum())

    @property
    def root_move(self) -> Move | None:
        move = int(self.leader["root_move"])
        return None if move == NO_MOVE else move

    def begin(self, skipped: Iterable[Move] = ()) -> None:
        self._workers["nodes"] = 0
        self._workers["age"] = (self.leader["age"] + 1) % AGES
        self._workers["skipped"] = signed(sum(1 << move for move in skipped))
        self.leader["node_limit"] = UNLIMITED

    def stop(self) -> None:
        self._workers["node_limit"] = 0

    def within(self, budget: Budget, work: Callable[[], Value]) -> Value:
        """Work in another thread, while this one minds the time, the stop signal and Ctrl-C."""
        if budget.nodes is not None:
            self.leader["node_limit"] = min(budget.nodes // len(self._workers), UNLIMITED)
        running = self._pool.submit(work)
        try:
            while not (running.done() or budget.stop.is_set()):
                if (seconds_left := budget.deadline - time.perf_counter()) <= 0:
                    break
                wait([running], min(seconds_left, _POLL_SECONDS))
        finally:
            self.stop()
            wait([running])
        return running.result()

    def forget(self) -> None:
        self._table.fill(0)
        for field in ("memo", "evaluations", "killers", "age"):
            self._workers[field] = 0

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
        helpers = self._helpers if min(depth, board.empties) >= _MIN_TEAM_DEPTH else []
        for helper in helpers:
            helper["node_limit"] = UNLIMITED
        running = [self._pool.submit(search_root, helper, *task) for helper in helpers]
        score = search_root(self.leader, *task)
        if running:
            self._workers["node_limit"][1:] = 0
            wait(running)
        if self.leader["nodes"] >= self.leader["node_limit"]:
            raise SearchStoppedError
        return score

    def warm_up(self) -> None:
        """Load the kernels and touch the table's pages, so that no timed search pays for that."""
        self.search(Board(), depth=0)
        self.remembered_move(Board())
        self.forget()

    def remembered_move(self, board: Board) -> Move | None:
        move = remembered_move(self.leader, *words_of(board))
        return None if move == NO_MOVE else move
