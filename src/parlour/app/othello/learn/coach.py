"""Hints, and the stop after a mistake that has something to teach."""

from functools import partial

from parlour.app.jobs import Jobs, Lane
from parlour.app.othello.games.stored import Scored, Stop
from parlour.app.othello.learn import advice
from parlour.app.othello.learn.playback import Playback
from parlour.app.othello.play.session import Session
from parlour.app.othello.study.analysis import score_moves
from parlour.othello.board import Board, Move
from parlour.othello.board_picture import Ring
from parlour.othello.engine.engine import Ranking
from parlour.othello.player import Choice
from parlour.othello.why import DEPTH
from parlour.othello.why.teaching import Mistake, may_stop
from parlour.support.translation import _

LOOK_SECONDS = 1.0


class Coach(Lane):
    """Scores each position once, and says nothing until it has finished.

    So a hint never changes, and the coach never warns against its own hint.
    """

    def __init__(self, jobs: Jobs, session: Session, rating: int, stops: tuple[Stop, ...]) -> None:
        super().__init__(jobs)
        self.is_watching = False
        """Whether it stops the game for mistakes."""
        self.stops = stops
        self.playback: Playback | None = None
        """Of the mistake for which the game is stopped."""
        self._session, self._rating = session, rating
        self._rankings: dict[Board, Ranking] = {}
        self._hinted: Board | None = None
        self._searched: Board | None = None
        self._doubted: tuple[Board, Move] | None = None
        self._taken_back: Move | None = None
        session.changed.connect(self._follow_session)
        self.failed.connect(lambda why: self.stop())

    @property
    def question(self) -> tuple[Scored, ...] | None:
        """What `ask_again` needs, while the coach holds the game."""
        if not self.playback:
            return () if self._doubted else None
        compared = self.playback.mistake.better, self.playback.mistake.played
        return tuple(Scored(it.line or (it.move,), it.score or 0, it.exact) for it in compared)

    @property
    def words(self) -> str:
        """The hint, if one has been asked for."""
        if self._hinted and (ranking := self._rankings.get(self._hinted)):
            return advice.best_move(self._hinted, ranking, self._taken_back)
        return _("Looking for a hint…") if self._hinted else ""

    @property
    def rings(self) -> dict[Move, Ring]:
        if not (self._hinted and (ranking := self._rankings.get(self._hinted))):
            return {}
        rival = advice.rival(self._hinted, ranking, self._taken_back)
        mistaken = {rival.played.move: Ring.MISTAKEN} if rival else {}
        return {ranking[0].move: Ring.ADVISED, **mistaken}

    def hint(self) -> None:
        if self._session.playable:
            self._hinted = self._session.board
            self._look_at(self._hinted)
            self.changed()

    def play(self, move: Move) -> None:
        """Play a person's move. If it may be worth a stop, the game is held."""
        session, board = self._session, self._session.board
        if move not in session.playable:
            return
        self._doubted = (board, move) if self._may_stop else None
        if self._doubted and board in self._rankings:
            self._judge(board, move)
        session.play(move, hold=bool(self._doubted))

    def take_back(self) -> None:
        """Undo the mistake, and leave the better move marked."""
        doubted = self._doubted
        self._session.step(-1)
        if doubted:
            self._taken_back = doubted[1]
            self.hint()

    def ask_again(self, question: tuple[Scored, ...]) -> None:
        """About the last move, in the very words that a reload interrupted."""
        last = self._session.study.last_placed
        assert last.parent
        assert last.move is not None
        self._doubted = board, move = last.parent.board, last.move
        scores = [Choice(it.line[0], it.score, exact=it.exact, line=it.line) for it in question]
        self.playback = Playback(Mistake.of(board, scores, move), 1) if scores else None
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
        if self._doubted and not self.playback:
            self._session.carry_on()

    @property
    def _may_stop(self) -> bool:
        session, stopped_at = self._session, [it.empties for it in self.stops]
        has_choice = self.is_watching and len(session.playable) > 1
        return has_choice and may_stop(session.board.empties, stopped_at)

    def _judge(self, board: Board, move: Move) -> None:
        mistake = Mistake.of(board, self._rankings[board], move)
        if mistake.is_worth_a_stop(self._rating):
            self.playback, idea = Playback(mistake, 1), mistake.why.idea
            self.stops += (Stop(board.empties, idea.value if idea else ""),)
        else:
            self._doubted = None

    def _follow_session(self) -> None:
        session = self._session
        if not session.held:
            self._doubted = self.playback = None
        if session.board != self._hinted or not session.playable:
            self._hinted = self._taken_back = None
        if self._doubted and not self.playback:
            self._look_at(self._doubted[0])
        elif self._hinted or self._may_stop:
            self._look_at(session.board)  # while the person thinks, so that no move is held up
        else:
            self.cancel()

    def _look_at(self, board: Board) -> None:
        if board not in self._rankings and not (self.busy and board == self._searched):
            self._searched = board
            job = partial(score_moves, board, LOOK_SECONDS, depth=DEPTH)
            self.start(job, partial(self._receive, board))

    def _receive(self, board: Board, ranking: Ranking) -> None:
        self._rankings[board] = ranking
        if self._doubted and self._doubted[0] == board and not self.playback:
            self._judge(*self._doubted)
            if not self.playback:
                self._session.carry_on()
