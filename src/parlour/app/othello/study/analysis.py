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
from parlour.support.translation import _

_MEMORY_MIB = 64


class Analyst(NamedTuple):
    """Parlour's engine with these limits, unless there is an `outside` one."""

    depth: int = MAX_DEPTH
    threads: int = 1
    outside: OutsideEngine | None = None


class LiveAnalysis(Lane):
    """Scores are given out only for the position they were found for, so none is ever stale."""

    def __init__(self, jobs: Jobs, analyst: Analyst) -> None:
        super().__init__(jobs)
        self._task: tuple[Board, float] | None = None
        self._ranking: Ranking = []
        self._analyst = analyst

    @property
    def analyst(self) -> str:
        """The name of the outside engine that the scores come from, if they do."""
        return self._analyst.outside.name if self._analyst.outside else ""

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
        depth, threads, outside = self._analyst
        job = partial(score_moves, board, seconds, depth=depth, threads=threads)
        if outside:
            job = partial(outside_scores, outside.spec(), board, seconds)
        self.start(job, self._receive, self._receive)

    def forget(self) -> None:
        self._task, self._ranking = None, []
        self.cancel()

    def _fail(self, error: BaseException) -> None:
        if self.analyst and isinstance(error, ParlourError):
            words = _("The analyst {name} failed, so Parlour's engine gives the scores. {cause}")
            error = ParlourError(words.format(name=self.analyst, cause=error))
            self.close()  # which frees the outside engine
            self._analyst, self._task, self._ranking = (
                self._analyst._replace(outside=None),
                None,
                [],
            )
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
