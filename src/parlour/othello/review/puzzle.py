"""A mistake set as a puzzle: "Try again"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parlour.othello.board import Board, Move, move_name
from parlour.othello.interactive import colour_name
from parlour.othello.player import Choice
from parlour.othello.review.findings import MoveReview
from parlour.othello.review.wording import describe_discs
from parlour.othello.symmetry import equivalent_moves
from parlour.support.translation import _

ESTIMATE_TOLERANCE = 1.0
"""An estimate cannot tell moves this many discs apart, so either solves a puzzle."""


class Judgement(NamedTuple):
    solved: bool
    loss: float
    text: str
    """A sentence for the solver. It never gives the answer away."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Find a better move than `mistake`. Keep `ranking` hidden until there is an answer."""

    mistake: MoveReview
    ranking: tuple[Choice, ...]
    """Every legal move, best first."""

    @property
    def board(self) -> Board:
        return self.mistake.board

    @property
    def question(self) -> str:
        mistake = self.mistake
        return _("{colour} played {move} and lost {discs}. Find a better move.").format(
            colour=colour_name(mistake.colour),
            move=move_name(mistake.move),
            discs=describe_discs(mistake.loss, mistake.exact),
        )

    def judge(self, move: Move) -> Judgement:
        """How good an answer is. Raises `IllegalMoveError` with the reason."""
        self.board.play(move)
        mistake, name, loss = self.mistake, move_name(move), self._loss(move)
        if move == mistake.move:
            words = _("{move} is the move of the game. It loses {discs}.")
        elif praise := _praise(name, loss, mistake.exact):
            return praise
        elif loss < mistake.loss:
            words = _("{move} is better, but still loses {discs}.")
        else:
            words = _("{move} is no better: it loses {discs}.")
        return Judgement(
            False, loss, words.format(move=name, discs=describe_discs(loss, mistake.exact))
        )

    def _loss(self, move: Move) -> float:
        # Two selective searches can differ a little, and a puzzle must not contradict its review.
        if move in equivalent_moves(self.board, self.mistake.best):
            return 0
        if move in equivalent_moves(self.board, self.mistake.move):
            return self.mistake.loss
        scores = {choice.move: choice.score or 0 for choice in self.ranking}
        return round(max(scores.values()) - scores[move], 1)


def judge_by_scores(ranking: Sequence[Choice], move: Move) -> Judgement:
    """How good an answer is where no game was played. `ranking` has every move, best first."""
    best, choice = ranking[0], next(each for each in ranking if each.move == move)
    name, exact = move_name(move), best.exact and choice.exact
    loss = round((best.score or 0) - (choice.score or 0), 1)
    if praise := _praise(name, loss, exact):
        return praise
    words = _("{move} is {discs} worse than the best.")
    return Judgement(False, loss, words.format(move=name, discs=describe_discs(loss, exact)))


def _praise(name: str, loss: float, exact: bool) -> Judgement | None:
    if loss == 0:
        return Judgement(True, loss, _("Right: {move} is best.").format(move=name))
    if not exact and loss <= ESTIMATE_TOLERANCE:
        return Judgement(
            True, loss, _("Right: {move} is about as good as the best move.").format(move=name)
        )
    return None
