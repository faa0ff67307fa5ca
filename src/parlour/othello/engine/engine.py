"""The `Engine`: a player, analyst and solver, on top of a `Searcher`."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.board import Board, IllegalMoveError, Move
from parlour.othello.engine.deepening import Iteration, all_moves, best_moves, iterations, with_line
from parlour.othello.engine.kernels.units import BOLD, CERTAIN, DISC, LIKELY
from parlour.othello.engine.limits import Limits
from parlour.othello.engine.native import open_native
from parlour.othello.engine.searcher import Budget, Searcher, SearchStoppedError
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.support.progress import Progress

DEFAULT_MEMORY_MIB = 128
MAX_MEMORY_MIB = 65_536
MAX_THREADS = 256
ANALYSIS_CERTAINTY = LIKELY
"""Play wants only a good move in little time. Scores that people read deserve wider margins."""

_UNWIND_SECONDS = 0.0008
"""Stopping a search and returning its move takes about this long."""

_FORCED_MOVE_DEPTH = 6

Ranking = list[Choice]

open_searcher: Callable[[Path | None, int, int, Progress | None], Searcher] = open_native
"""What every `Engine` calls. A host with kernels of its own replaces it as it starts."""


class Engine:
    """A strong player, an analyst and an exact solver. Scores are in discs, for the side to move.

    A search ends at the first limit it reaches: `depth` in moves, `nodes`, or `seconds`; with none,
    it takes a second. With `exact_empties` or fewer it goes past `depth`, to the end of the game.
    `selective=False` turns ProbCut off, which leaves the values of plain alpha-beta. Otherwise
    it prunes no more boldly than `certainty`, one of those in `kernels.units`.

    The table of `memory_mib` is kept between searches. On one thread and without a time limit, the
    same calls in the same order give the same results.
    """

    def __init__(
        self,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        exact_empties: int = 0,
        selective: bool = True,
        threads: int = 1,
        memory_mib: int = DEFAULT_MEMORY_MIB,
        weights: Path | None = None,
        certainty: int = BOLD,
    ) -> None:
        if not all(limit is None or limit > 0 for limit in (depth, nodes, seconds)):
            raise ParlourError("An engine's depth, nodes and seconds must be above zero.")
        if not 1 <= threads <= MAX_THREADS:
            raise ParlourError(f"An engine takes from 1 to {MAX_THREADS} threads.")
        if not 1 <= memory_mib <= MAX_MEMORY_MIB:
            raise ParlourError(f"An engine takes from 1 to {MAX_MEMORY_MIB:,} MiB of memory.")
        if not BOLD <= certainty <= CERTAIN:
            raise ParlourError(f"An engine's certainty must be from {BOLD} to {CERTAIN}.")
        self._limits = Limits(depth, nodes, seconds, exact_empties)
        self._selective, self._certainty = selective, certainty
        self._threads, self._memory_mib, self._weights = threads, memory_mib, weights
        self._searcher: Searcher | None = None
        self._busy = threading.RLock()

    @property
    def nodes(self) -> int:
        """Visited by the running search, or by the last one. Any thread may read it."""
        return self._searcher.nodes if self._searcher else 0

    def prepare(self, progress: Progress | None = None) -> None:
        """Load the kernels now instead of in the first search, compiling them if that is due."""
        self._ready_searcher(progress)

    def clear(self) -> None:
        """Forget all earlier searches."""
        with self._busy:
            if self._searcher:
                self._searcher.forget()

    def choose(self, game: Game, request: Request | None = None) -> Choice:
        """The best move found within the limits."""
        request, board = request or Request(), game.board
        limits = self._limits.lowered_by(request, board.empties)
        if request.clock_seconds is not None and len(board.legal_moves()) == 1:
            limits = replace(limits, depth=min(limits.depth or board.empties, _FORCED_MOVE_DEPTH))
        return self._search(board, limits, request)[0]

    def score_moves(
        self,
        board: Board,
        request: Request | None = None,
        report: Callable[[Ranking], None] | None = None,
    ) -> Ranking:
        """Every legal move, best first, searched to one depth. `report` gets each depth's list."""
        request = request or Request()
        limits = self._limits.lowered_by(request, board.empties)
        return self._search(board, limits, request, every_move=True, report=report)

    def solve(
        self, board: Board, request: Request | None = None, *, outcome_only: bool = False
    ) -> Choice:
        """The exact score and a perfect move, whatever the limits; not `exact` only if stopped.

        `outcome_only` is faster, and scores +1 for a win, 0 for a draw and -1 for a loss.
        """
        return self._search(board, Limits(), request or Request(), outcome_only=outcome_only)[0]

    def solve_moves(self, board: Board, request: Request | None = None) -> Ranking:
        """Every legal move with its exact score, best first."""
        return self._search(board, Limits(), request or Request(), every_move=True)

    def perfect_line(self, board: Board) -> tuple[Move, ...]:
        """Perfect play by both sides to the end of the game, passes included."""
        line = []
        while not board.is_over():
            line.append(self.solve(board).move)
            board = board.play(line[-1])
        return tuple(line)

    def search_once(
        self,
        board: Board,
        depth: int,
        certainty: int,
        guess: float,
        nodes: int,
        stop: threading.Event,
        skipped: Iterable[Move],
        floor: float,
    ) -> Choice | None:
        """One iteration, for a caller with a plan of its own. None if it is cut short.

        A score of `floor` or less says only that no move but the `skipped` ones beats `floor`.
        """
        with self._busy:
            searcher = self._ready_searcher()
            searcher.begin(skipped)
            window = round(guess * DISC), round(floor * DISC)
            search = partial(searcher.search, board, depth, certainty, *window)
            try:
                score = searcher.within(Budget(nodes, math.inf, stop), search)
            except SearchStoppedError:
                return None
            legal, depth = board.legal_moves(), min(depth, board.empties)
            move = next((it for it in legal if it == searcher.root_move), legal[0])
            exact = (depth, certainty) == (board.empties, CERTAIN)
            return Choice(move, score / DISC, depth, searcher.nodes, exact)

    def evaluate(self, board: Board) -> float:
        """The learned evaluation alone, with no search."""
        with self._busy:
            searcher = self._ready_searcher()
            searcher.begin()
            return searcher.search(board, depth=0) / DISC

    def _ready_searcher(self, progress: Progress | None = None) -> Searcher:
        with self._busy:
            if self._searcher is None:
                self._searcher = open_searcher(
                    self._weights, self._memory_mib << 20, self._threads, progress
                )
            return self._searcher

    def _search(
        self,
        board: Board,
        limits: Limits,
        request: Request,
        *,
        every_move: bool = False,
        outcome_only: bool = False,
        report: Callable[[Ranking], None] | None = None,
    ) -> Ranking:
        if board.is_over():
            raise IllegalMoveError("The game is over, so there is no move to choose.")

        def with_lines(ranking: Ranking) -> Ranking:
            return ranking if every_move or outcome_only else [with_line(searcher, board, *ranking)]

        def tell(ranking: Ranking) -> None:
            if report:
                report(ranking)
            if request.report:
                request.report(with_lines(ranking)[0])

        with self._busy:
            searcher = self._ready_searcher()
            steps = iterations(board.empties, limits, self._selective)
            plan = sorted({Iteration(it.depth, max(it.certainty, self._certainty)) for it in steps})
            rankings = (
                all_moves(searcher, board, plan)
                if every_move
                else best_moves(searcher, board, plan, outcome_only)
            )
            ranking = _deepest(searcher, rankings, limits, request.stop, tell)
            return [replace(choice, nodes=searcher.nodes) for choice in with_lines(ranking)]


def _deepest(
    searcher: Searcher,
    rankings: Iterator[Ranking],
    limits: Limits,
    stop: threading.Event,
    tell: Callable[[Ranking], None],
) -> Ranking:
    """The last of the `rankings` that the limits leave time for."""
    started = time.perf_counter()
    seconds = math.inf if limits.seconds is None else limits.seconds
    searcher.begin()
    first = next(rankings)  # one move deep and under no limit, so there is always an answer
    tell(first)

    def deepen() -> Ranking:
        latest = first
        for latest in rankings:
            tell(latest)
            if time.perf_counter() - started > limits.target_seconds:
                break
        return latest

    return searcher.within(Budget(limits.nodes, started + seconds - _UNWIND_SECONDS, stop), deepen)
