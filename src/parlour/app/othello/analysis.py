"""Live scores for the moves of one position."""

from functools import partial

from parlour.app.jobs import Context, Jobs, Lane
from parlour.othello.board import Board
from parlour.othello.engine.engine import Engine, Ranking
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
        known = self._ranking[0] if self._ranking else None
        if not known or (ranking[0].depth, ranking[0].exact) >= (known.depth, known.exact):
            self._ranking = ranking


def _engine() -> Engine:
    return Engine(memory_mib=_MEMORY_MIB)


def score_moves(board: Board, seconds: float, context: Context) -> Ranking:
    engine = context.shelf.get(_engine)
    engine.prepare(context.compiling)
    return engine.score_moves(board, Request(context.stop, max_seconds=seconds), context.post)
