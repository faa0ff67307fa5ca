"""Live scores for the moves of one position."""

from functools import partial

from parlour.app.jobs import Context, Jobs, Lane
from parlour.othello.board import Board
from parlour.othello.book.book import shipped_book
from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, Engine, Ranking
from parlour.othello.player import Request

_MEMORY_MIB = 64


class LiveAnalysis(Lane):
    """Scores are given out only for the position they were found for, so none is ever stale."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._task: tuple[Board, float] | None = None
        self._ranking: Ranking = []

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
        else:
            self.start(partial(score_moves, board, seconds), self._receive, self._receive)

    def forget(self) -> None:
        self._task, self._ranking = None, []
        self.cancel()

    def _receive(self, ranking: Ranking) -> None:
        """A search begun again on the same position shows nothing until it has caught up."""
        if _reach(ranking) >= _reach(self._ranking):
            self._ranking = ranking


def _reach(ranking: Ranking) -> tuple[int, bool]:
    """How far the search has come. The book's scores do not tell."""
    return max(((it.depth, it.exact) for it in ranking if not it.book), default=(0, False))


def _engine() -> Engine:
    return Engine(certainty=ANALYSIS_CERTAINTY, memory_mib=_MEMORY_MIB)


def score_moves(board: Board, seconds: float, context: Context) -> Ranking:
    """The book's scores at once, and the engine's for the other moves as it deepens."""
    overlay = partial(shipped_book().overlay, board)
    if known := overlay([]):
        context.post(known)
    engine = context.shelf.get(_engine)
    engine.prepare(context.compiling)
    request = Request(context.stop, max_seconds=seconds)
    return overlay(engine.score_moves(board, request, lambda found: context.post(overlay(found))))
