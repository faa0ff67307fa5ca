"""Hints, and the warning that follows a serious mistake."""

from functools import partial

from parlour.app.jobs import Lane
from parlour.app.othello.learn import advice
from parlour.app.othello.play.session import Session
from parlour.app.othello.study.analysis import score_moves
from parlour.othello.board import Board, Move
from parlour.othello.board_picture import Ring
from parlour.othello.engine.engine import Ranking

LOOK_SECONDS = 0.5


class Coach(Lane):
    """Scores each position once, and says nothing until it has finished.

    So a hint never changes, and the coach never warns against its own hint.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session.jobs)
        self._session = session
        self._rankings: dict[Board, Ranking] = {}
        self._hinted: Board | None = None
        self._searched: Board | None = None
        self._doubted: tuple[Board, Move] | None = None
        session.changed.connect(self._follow_session)
        self.failed.connect(lambda _: self.stop())

    @property
    def is_awaited(self) -> bool:
        """Whether the user is waiting for it, and it is not just looking ahead."""
        return self.busy and bool(self._hinted or self._doubted)

    @property
    def warning(self) -> str:
        if self._doubted and (ranking := self._rankings.get(self._doubted[0])):
            return advice.warning(self._doubted[0], ranking, self._doubted[1])
        return ""

    @property
    def words(self) -> str:
        if self._hinted and (ranking := self._rankings.get(self._hinted)):
            return f"Hint: {advice.explanation(self._hinted, ranking)}"
        return "Looking for a hint…" if self._hinted else self.warning

    @property
    def rings(self) -> dict[Move, Ring]:
        if self._doubted and self.warning:
            board, move = self._doubted
            return {move: Ring.MISTAKEN, self._rankings[board][0].move: Ring.ADVISED}
        ranking = self._rankings.get(self._hinted, []) if self._hinted else []
        return {choice.move: Ring.ADVISED for choice in ranking[:1]}

    def hint(self) -> None:
        if self._session.playing and self._session.playable:
            self._hinted = self._session.study.node.board
            self._look_at(self._hinted)
            self.changed()

    def play(self, move: Move) -> None:
        """Play a person's move. If it may be a serious mistake, the game is held."""
        session, board = self._session, self._session.study.node.board
        is_watched = session.coached and session.playing and len(session.playable) > 1
        ranking = self._rankings.get(board)
        hold = is_watched and (not ranking or bool(advice.warning(board, ranking, move)))
        self._doubted = (board, move)
        session.play(move, hold=hold)

    def stop(self) -> None:
        """Give up whatever the user is waiting for."""
        if self._hinted not in self._rankings:
            self._hinted = None
        self.cancel()
        if self._doubted and not self.warning:
            self._session.carry_on()

    def _follow_session(self) -> None:
        session, board = self._session, self._session.study.node.board
        if not session.held:
            self._doubted = None
        if board != self._hinted or not (session.playing and session.playable):
            self._hinted = None
        if self._doubted:
            self._look_at(self._doubted[0])
        elif self._hinted or (session.coached and session.playing and session.playable):
            self._look_at(board)  # while the person thinks, so that a good move is not held up
        else:
            self.cancel()

    def _look_at(self, board: Board) -> None:
        if board not in self._rankings and not (self.busy and board == self._searched):
            self._searched = board
            self.start(partial(score_moves, board, LOOK_SECONDS), partial(self._receive, board))

    def _receive(self, board: Board, ranking: Ranking) -> None:
        self._rankings[board] = ranking
        if self._doubted and self._doubted[0] == board and not self.warning:
            self._session.carry_on()
