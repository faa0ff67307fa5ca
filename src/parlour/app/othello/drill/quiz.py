"""Going through a game's mistakes as puzzles: "Try again"."""

from functools import partial

from parlour.app.jobs import Lane
from parlour.app.othello.drill.exercise import Button
from parlour.app.othello.drill.one_move import BetterMove
from parlour.app.othello.drill.practice import Practice
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.review import MoveReview, Review

_SIDES = {
    None: "Both sides' mistakes",
    Colour.BLACK: "Black's mistakes",
    Colour.WHITE: "White's mistakes",
}


def sure_mistakes(review: Review, side: Colour | None) -> list[MoveReview]:
    """Raises `ParlourError` if `side`, or with None either side, made none."""
    if mistakes := [each for each in review.puzzles if side in (None, each.colour)]:
        return mistakes
    who = side.value if side else "either side"
    if any(side in (None, each.colour) for each in review.mistakes):
        raise ParlourError(f"No mistake by {who} is certain enough to be a puzzle.")
    raise ParlourError(f"The review found no mistake by {who}.")


class Quiz(Practice):
    def __init__(self, lane: Lane, review: Review, first: MoveReview | None = None) -> None:
        """Raises `ParlourError` if there is no sure mistake, or `first` is not one."""
        self._review, self._mistakes = review, sure_mistakes(review, None)
        if first and first.uncertain:
            raise ParlourError(f"Move {first.number} is too uncertain a mistake to be a puzzle.")
        self._index = self._mistakes.index(first) if first else 0
        super().__init__(lane, "", self._puzzle(), "Back to the game")
        self.choices = {name: partial(self._keep_to, side) for side, name in _SIDES.items()}
        self.chosen = _SIDES[None]
        self._note_place()

    @property
    def buttons(self) -> list[Button]:
        index, last = self._index, len(self._mistakes) - 1
        return [
            Button("Previous mistake", partial(self._go_to, index - 1), index > 0),
            Button("Next mistake", partial(self._go_to, index + 1), index < last),
        ]

    def _keep_to(self, side: Colour | None) -> None:
        self._mistakes, self.chosen = sure_mistakes(self._review, side), _SIDES[side]
        self._go_to(0)

    def _go_to(self, index: int) -> None:
        self._index = index
        self._note_place()
        self._set(self._puzzle())

    def _note_place(self) -> None:
        self.headline = f"Try again: {self._index + 1} of {len(self._mistakes)}"
        self.return_ply = self._mistakes[self._index].ply

    def _puzzle(self) -> BetterMove:
        mistake = self._mistakes[self._index]
        puzzle = BetterMove(mistake, self._review.depth)
        puzzle.last_move = self._review.game.until(mistake.ply).last_square
        return puzzle
