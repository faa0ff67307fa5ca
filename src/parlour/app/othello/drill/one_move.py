"""Exercises that one move answers: a mistake, a problem, and a position of the repertoire."""

from collections.abc import Sequence
from functools import partial

from parlour.app.jobs import Context, Lane
from parlour.app.othello.drill.exercise import Button, Exercise
from parlour.app.othello.play import status
from parlour.app.othello.study.analysis import score_moves
from parlour.othello.board import Board, Move, move_name
from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.drill.cards import Card
from parlour.othello.player import Choice
from parlour.othello.review import Judgement, MoveReview, Puzzle, Reviewer
from parlour.othello.review.puzzle import judge_by_scores
from parlour.othello.symmetry import equivalent_moves

PROBLEM_SECONDS = 8.0


class OneMove(Exercise):
    """The scores stay hidden until it is solved or given up."""

    _answer_words = "The best move is {}."

    def __init__(self, board: Board, question: str, note: str = "") -> None:
        super().__init__(board, question, note)
        self.answers: Sequence[Move] = ()
        """What to show as the solution. Empty until that is known."""
        self.ranking: Sequence[Choice] = ()
        self.last_move: Move | None = None
        self._rings: dict[Move, Ring] = {}
        self._tried: Move | None = None
        self._judgement: Judgement | None = None
        self._given_up = False

    @property
    def is_revealed(self) -> bool:
        return self._given_up or bool(self._judgement and self._judgement.solved)

    @property
    def reply(self) -> str:
        if self._given_up:
            names = " or ".join(map(move_name, self.answers))
            return self._answer_words.format(names) if names else "Solving…"
        if self._judgement:
            return self._judgement.text
        return "" if self._tried is None else "Checking…"

    @property
    def detail(self) -> str:
        return status.best_line(self.picture.scores)

    @property
    def picture(self) -> BoardPicture:
        rings = dict(self._rings)
        if self._tried is not None and self._judgement:
            rings[self._tried] = Ring.ADVISED if self._judgement.solved else Ring.MISTAKEN
        if not self.is_revealed:
            return BoardPicture(self.board, self.last_move, self.board.legal_moves(), rings=rings)
        rings |= dict.fromkeys(self.answers, Ring.ADVISED)
        return BoardPicture(self.board, self.last_move, (), self.ranking, rings)

    @property
    def buttons(self) -> list[Button]:
        return [Button("Show answer", self.give_up, not self.is_revealed)]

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
            self._mark(self._judgement.solved)

    def _receive(self, ranking: Sequence[Choice]) -> None:
        self.ranking, self.answers = ranking, self.answers or [ranking[0].move]
        self._check()


class BetterMove(OneMove):
    """A mistake. Its alternatives are scored as deeply as it was reviewed."""

    def __init__(self, mistake: MoveReview, depth: int, note: str = "") -> None:
        question = f"Move {mistake.number}. {Puzzle(mistake, ()).question}"
        super().__init__(mistake.board, question, note)
        self._mistake, self._depth = mistake, depth
        self.answers, self._rings = [mistake.best], {mistake.move: Ring.MISTAKEN}

    def begin(self, lane: Lane) -> None:
        lane.start(partial(_score_alternatives, self._mistake, self._depth), self._receive)

    def _judge(self, move: Move) -> Judgement | None:
        is_scored = self.ranking or move in (self._mistake.best, self._mistake.move)
        return Puzzle(self._mistake, tuple(self.ranking)).judge(move) if is_scored else None


class BestMove(OneMove):
    """A bare position, which the engine works out meanwhile."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, f"{board.turn.value} to play. Find the best move.")

    def begin(self, lane: Lane) -> None:
        lane.start(partial(score_moves, self.board, PROBLEM_SECONDS), self._receive)

    def _judge(self, move: Move) -> Judgement | None:
        return judge_by_scores(self.ranking, move) if self.ranking else None


class Recall(OneMove):
    _answer_words = "Your repertoire has {}."

    def __init__(self, card: Card) -> None:
        question = f"{card.board.turn.value} to play. What does your repertoire play here?"
        super().__init__(card.board, question, card.note)
        self.answers = card.answers

    def _judge(self, move: Move) -> Judgement:
        if equivalent_moves(self.board, move).keys().isdisjoint(self.answers):
            return Judgement(False, 0, f"{move_name(move)} is not in your repertoire.")
        return Judgement(True, 0, f"Right: {move_name(move)} is your move.")


def _score_alternatives(mistake: MoveReview, depth: int, context: Context) -> Sequence[Choice]:
    reviewer = context.cache.get(Reviewer, depth)
    reviewer.prepare(context.compiling)
    return reviewer.puzzle(mistake, context.stop).ranking
