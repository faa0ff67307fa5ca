"""Exercises that one move answers: a mistake, a problem, and a position of the repertoire."""

from collections.abc import Sequence
from functools import partial

from parlour.app.jobs import Context, Lane
from parlour.app.othello.drill.exercise import Button, Exercise
from parlour.app.othello.learn import advice
from parlour.app.othello.play import status
from parlour.app.othello.study.analysis import score_moves
from parlour.othello.board import Board, Move, move_name
from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.drill.cards import Card
from parlour.othello.interactive import colour_name
from parlour.othello.player import Choice
from parlour.othello.review import Judgement, MoveReview, Puzzle, Reviewer
from parlour.othello.review.puzzle import judge_by_scores
from parlour.othello.symmetry import equivalent_moves
from parlour.support.translation import N_, _

PROBLEM_SECONDS = 8.0


class OneMove(Exercise):
    """The scores stay hidden until it is solved or given up."""

    _answer_words = N_("The best move is {moves}.")

    def __init__(self, board: Board, question: str, note: str = "") -> None:
        super().__init__(board, question, note)
        self.answers: Sequence[Move] = ()
        """What to show as the solution. Empty until that is known."""
        self.ranking: Sequence[Choice] = ()
        self.last_move: Move | None = None
        self._rings: dict[Move, Ring] = {}
        self._tried: Move | None = None
        self._slip: Move | None = None
        self._judgement: Judgement | None = None
        self._given_up = False

    @property
    def is_done(self) -> bool:
        return self._given_up or bool(self._judgement and self._judgement.solved)

    @property
    def reply(self) -> str:
        if self._given_up:
            names = ", ".join(map(move_name, self.answers))
            return _(self._answer_words).format(moves=names) if names else _("Solving…")
        if self._judgement:
            return self._judgement.text
        return "" if self._tried is None else _("Checking…")

    @property
    def detail(self) -> str:
        """The reason names the better move, so it waits until the end."""
        scores, reason = self.picture.scores, ""
        if scores and self._slip is not None:
            reason = advice.reason(self.board, scores, self.answers[0], self._slip)
        return "\n".join(filter(None, (reason, status.best_line(scores))))

    @property
    def picture(self) -> BoardPicture:
        rings = dict(self._rings)
        if self._tried is not None and self._judgement:
            rings[self._tried] = Ring.ADVISED if self._judgement.solved else Ring.MISTAKEN
        if not self.is_done:
            return BoardPicture(self.board, self.last_move, self.board.legal_moves(), rings=rings)
        rings |= dict.fromkeys(self.answers, Ring.ADVISED)
        return BoardPicture(self.board, self.last_move, (), self.ranking, rings)

    @property
    def buttons(self) -> list[Button]:
        return [] if self.is_done else [Button(_("Show answer"), self.give_up)]

    def try_move(self, move: Move) -> None:
        is_waiting = self._tried is not None and not self._judgement
        if move in self.picture.playable and not is_waiting:  # or a slip could go unmarked
            self._tried = move
            self._check()

    def give_up(self) -> None:
        self._given_up, self._tried = True, None
        self._mark(False)

    def _judge(self, move: Move) -> Judgement | None:
        """None if that must wait for the `ranking`."""
        raise NotImplementedError

    def _check(self) -> None:
        self._judgement = None if self._tried is None else self._judge(self._tried)
        if self._judgement:
            self._slip = self._slip if self._judgement.solved else self._tried
            self._mark(self._judgement.solved)

    def _receive(self, ranking: Sequence[Choice]) -> None:
        self.ranking, self.answers = ranking, self.answers or [ranking[0].move]
        self._check()


class BetterMove(OneMove):
    """A mistake. Its alternatives are scored as deeply as it was reviewed."""

    def __init__(self, mistake: MoveReview, depth: int, note: str = "") -> None:
        question = Puzzle(mistake, ()).question
        super().__init__(mistake.board, question, note)
        self._mistake, self._depth, self._slip = mistake, depth, mistake.move
        self.answers, self._rings = [mistake.best], {mistake.move: Ring.MISTAKEN}

    def begin(self, lane: Lane) -> None:
        lane.start(partial(_score_alternatives, self._mistake, self._depth), self._receive)

    def _judge(self, move: Move) -> Judgement | None:
        is_scored = self.ranking or move in (self._mistake.best, self._mistake.move)
        return Puzzle(self._mistake, tuple(self.ranking)).judge(move) if is_scored else None


class BestMove(OneMove):
    """A bare position, which the engine works out meanwhile."""

    def __init__(self, board: Board) -> None:
        question = _("{colour} to play. Find the best move.")
        super().__init__(board, question.format(colour=colour_name(board.turn)))

    def begin(self, lane: Lane) -> None:
        lane.start(partial(score_moves, self.board, PROBLEM_SECONDS), self._receive)

    def _judge(self, move: Move) -> Judgement | None:
        return judge_by_scores(self.ranking, move) if self.ranking else None


class Recall(OneMove):
    _answer_words = N_("Your repertoire has {moves}.")

    def __init__(self, card: Card) -> None:
        question = _("{colour} to play. What does your repertoire play here?")
        super().__init__(
            card.board, question.format(colour=colour_name(card.board.turn)), card.note
        )
        self.answers = card.answers

    def _judge(self, move: Move) -> Judgement:
        if equivalent_moves(self.board, move).keys().isdisjoint(self.answers):
            return Judgement(
                False, 0, _("{move} is not in your repertoire.").format(move=move_name(move))
            )
        return Judgement(True, 0, _("Right: {move} is your move.").format(move=move_name(move)))


def _score_alternatives(mistake: MoveReview, depth: int, context: Context) -> Sequence[Choice]:
    reviewer = context.cache.get(Reviewer, depth)
    reviewer.prepare(context.compiling)
    return reviewer.puzzle(mistake, context.stop).ranking
