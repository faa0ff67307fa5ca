"""Going through a game's mistakes as puzzles: "Try again"."""

from functools import partial

from parlour.app.jobs import Lane
from parlour.app.othello.drill.exercise import Button
from parlour.app.othello.drill.one_move import BetterMove
from parlour.app.othello.drill.practice import Practice
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.review import MoveReview, Review
from parlour.support.translation import _


def sure_mistakes(review: Review, side: Colour | None) -> list[MoveReview]:
    """Raises `ParlourError` if `side`, or with None either side, made none."""
    if mistakes := [each for each in review.puzzles if side in (None, each.colour)]:
        return mistakes
    raise ParlourError(_("The review found no mistake that is certain enough to be a puzzle."))


class Quiz(Practice):
    def __init__(self, lane: Lane, review: Review, side: Colour | None, ply: int) -> None:
        """It begins at `ply`, or else at the first. Raises `ParlourError` if there is none."""
        turn = review.turning_point  # which can be asked for even if it is not sure
        is_extra = turn and turn.ply == ply and turn.uncertain
        self._review, self._mistakes = (
            review,
            [turn] if turn and is_extra else sure_mistakes(review, side),
        )
        self._lane = lane
        self._go_to(next((n for n, it in enumerate(self._mistakes) if it.ply == ply), 0))

    @property
    def ply(self) -> int:
        return self._mistakes[self._index].ply

    @property
    def place(self) -> str:
        return str(self.ply)

    @property
    def buttons(self) -> list[Button]:
        index, last = self._index, len(self._mistakes) - 1
        onward = partial(self._go_to, index + 1)
        return [
            Button(_("Previous"), partial(self._go_to, index - 1), index > 0),
            Button(_("Next"), onward, index < last, index < last and self.exercise.is_done),
        ]

    def _go_to(self, index: int) -> None:
        self._index, mistake = index, self._mistakes[index]
        words = _("Try again: {number} of {count}")
        self.headline = words.format(number=index + 1, count=len(self._mistakes))
        puzzle = BetterMove(mistake, self._review.depth)
        puzzle.last_move = self._review.game.until(mistake.ply).last_square
        self._set(puzzle)
