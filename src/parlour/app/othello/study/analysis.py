"""Live scores for the moves of one position."""

from functools import partial
from typing import NamedTuple

from parlour.app.jobs import Context, Jobs, Lane
from parlour.app.othello.play.outside_engines import OutsideEngine, outside_scores
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.book.book import shipped_book
from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, Engine, Ranking
from parlour.othello.player import MAX_DEPTH, Request

_MEMORY_MIB = 64


class Analyst(NamedTuple):
    """Parlour's engine with these limits, unless there is an `outside` one."""

    depth: int = MAX_DEPTH
    threads: int = 1
    outside: OutsideEngine | None = None


class LiveAnalysis(Lane):
    """Scores are given out only for the position they were found for, so none is ever stale."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._task: tuple[Board, float] | None = None
        self._ranking: Ranking = []
        self._chosen = Analyst()
        self._outside: OutsideEngine | None = None

    @property
    def analyst(self) -> str:
        """The name of the outside engine that the scores come from, if they do."""
        return self._outside.name if self._outside else ""

    def employ(self, analyst: Analyst) -> None:
        """From now on ask this analyst, even one that has failed before."""
        if (analyst, analyst.outside) != (self._chosen, self._outside):
            self._chosen = analyst
            self._start_afresh(analyst.outside)
            self.changed()

    def ranking(self, board: Board) -> Ranking:
        """The deepest scores so far, best first. Empty unless `board` is being followed."""
        return self._ranking if self._task and self._task[0] == board else []

    def follow(self, board: Board, seconds: float) -> None:
        """Deepen on `board` for up to `seconds`. Asking the same again changes nothing."""
        if (board, seconds) == self._task:
            return
        self._ranking, self._task = self.ranking(board), (board, seconds)
        if board.is_over():
            self.cancel()
            return
        depth, threads, _ = self._chosen
        job = partial(score_moves, board, seconds, depth=depth, threads=threads)
        if self._outside:
            job = partial(outside_scores, self._outside.spec(), board, seconds)
        self.start(job, self._receive, self._receive)

    def forget(self) -> None:
        self._task, self._ranking = None, []
        self.cancel()

    def _start_afresh(self, outside: OutsideEngine | None) -> None:
        self.close()  # which frees the last engine
        self._outside, self._task, self._ranking = outside, None, []

    def _fail(self, error: BaseException) -> None:
        if self._outside and isinstance(error, ParlourError):
            error = ParlourError(
                f"The analyst {self.analyst} failed, so Parlour's engine gives the scores. {error}"
            )
            self._start_afresh(None)
        super()._fail(error)

    def _receive(self, ranking: Ranking) -> None:
        """A search begun again on the same position shows nothing until it has caught up."""
        if _reach(ranking) >= _reach(self._ranking):
            self._ranking = ranking


def _reach(ranking: Ranking) -> tuple[int, bool]:
    """How far the search has come. The book's scores do not tell."""
    return max(((it.depth, it.exact) for it in ranking if not it.book), default=(0, False))


def _engine(threads: int) -> Engine:
    return Engine(threads=threads, certainty=ANALYSIS_CERTAINTY, memory_mib=_MEMORY_MIB)


def score_moves(
    board: Board, seconds: float, context: Context, depth: int | None = None, threads: int = 1
) -> Ranking:
    """The book's scores at once, and the engine's for the other moves as it deepens."""
    overlay = partial(shipped_book().overlay, board)
    if known := overlay([]):
        context.post(known)
    engine = context.cache.get(_engine, threads)
    engine.prepare(context.compiling)
    request = Request(context.stop, depth, seconds)
    return overlay(engine.score_moves(board, request, lambda found: context.post(overlay(found))))
