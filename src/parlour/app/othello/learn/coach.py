"""Hints, and the question that follows a serious mistake."""

from functools import partial

from parlour.app.jobs import Jobs, Lane
from parlour.app.othello.games.stored import Scored
from parlour.app.othello.learn import advice
from parlour.app.othello.play.session import Session
from parlour.app.othello.study.analysis import score_moves
from parlour.othello.board import Board, Move
from parlour.othello.board_picture import Ring
from parlour.othello.engine.engine import Ranking
from parlour.othello.player import Choice
from parlour.support.translation import _

LOOK_SECONDS = 0.5


class Coach(Lane):
    """Scores each position once, and says nothing until it has finished.

    So a hint never changes, and the coach never warns against its own hint.
    """

    def __init__(self, jobs: Jobs, session: Session) -> None:
        super().__init__(jobs)
        self.is_watching = False
        """Whether it warns of serious mistakes."""
        self._session = session
        self._rankings: dict[Board, Ranking] = {}
        self._hinted: Board | None = None
        self._searched: Board | None = None
        self._doubted: tuple[Board, Move] | None = None
        self._compared: Ranking = []
        """The best move and the doubted one, once they are known."""
        session.changed.connect(self._follow_session)
        self.failed.connect(lambda why: self.stop())

    @property
    def question(self) -> tuple[Scored, ...] | None:
        """What `ask_again` needs, while the coach holds the game."""
        if not self._doubted:
            return None
        return tuple(
            Scored(it.line or (it.move,), it.score or 0, it.exact) for it in self._compared
        )

    @property
    def warning(self) -> str:
        if self._doubted and self._compared:
            return advice.warning(self._doubted[0], self._compared, self._doubted[1])
        return ""

    @property
    def words(self) -> str:
        if self._hinted and (ranking := self._rankings.get(self._hinted)):
            return advice.explanation(self._hinted, ranking)
        return _("Looking for a hint…") if self._hinted else self.warning

    @property
    def rings(self) -> dict[Move, Ring]:
        if self._doubted and self._compared:
            return {self._doubted[1]: Ring.MISTAKEN, self._compared[0].move: Ring.ADVISED}
        ranking = self._rankings.get(self._hinted, []) if self._hinted else []
        return {choice.move: Ring.ADVISED for choice in ranking[:1]}

    def hint(self) -> None:
        if self._session.playable:
            self._hinted = self._session.board
            self._look_at(self._hinted)
            self.changed()

    def play(self, move: Move) -> None:
        """Play a person's move. If it may be a serious mistake, the game is held."""
        session, board = self._session, self._session.board
        ranking = self._rankings.get(board)
        is_doubtful = not ranking or bool(advice.warning(board, ranking, move))
        self._doubted, self._compared = (board, move), _compared(ranking or [], move)
        session.play(move, hold=self.is_watching and len(session.playable) > 1 and is_doubtful)

    def ask_again(self, question: tuple[Scored, ...]) -> None:
        """About the last move, in the very words that a reload interrupted."""
        last = self._session.study.last_placed
        assert last.parent
        assert last.move is not None
        scores = [Choice(it.line[0], it.score, exact=it.exact, line=it.line) for it in question]
        self._doubted, self._compared = (last.parent.board, last.move), _compared(scores, last.move)
        self._session.hold()

    def watch(self, is_watching: bool) -> None:
        self.is_watching = is_watching
        if self._doubted and not is_watching:
            self._session.carry_on()

    def stop(self) -> None:
        """Give up whatever the user is waiting for."""
        if self._hinted not in self._rankings:
            self._hinted = None
        self.cancel()
        if self._doubted and not self.warning:
            self._session.carry_on()

    def _follow_session(self) -> None:
        session = self._session
        if not session.held:
            self._doubted = None
        if session.board != self._hinted or not session.playable:
            self._hinted = None
        if self._doubted and not self._compared:
            self._look_at(self._doubted[0])
        elif self._hinted or (self.is_watching and session.playable):
            self._look_at(session.board)  # while the person thinks, so that no move is held up
        else:
            self.cancel()

    def _look_at(self, board: Board) -> None:
        if board not in self._rankings and not (self.busy and board == self._searched):
            self._searched = board
            self.start(partial(score_moves, board, LOOK_SECONDS), partial(self._receive, board))

    def _receive(self, board: Board, ranking: Ranking) -> None:
        self._rankings[board] = ranking
        if self._doubted and self._doubted[0] == board:
            self._compared = _compared(ranking, self._doubted[1])
            if not self.warning:
                self._session.carry_on()


def _compared(ranking: Ranking, move: Move) -> Ranking:
    return next(([ranking[0], each] for each in ranking if each.move == move), [])
