"""The shape of a review's graph, which the window and the report each draw in their own way."""

import math
from dataclasses import dataclass

from parlour.othello.board import Colour
from parlour.othello.pictures import GROUND_COLOUR as GROUND_COLOUR
from parlour.othello.pictures import SIDE_COLOURS as SIDE_COLOURS
from parlour.othello.review.findings import Review, Verdict

VERDICT_COLOURS = {
    Verdict.INACCURACY: "#f2c94c",
    Verdict.MISTAKE: "#f2913d",
    Verdict.BLUNDER: "#f2594b",
}
CURVE_COLOUR = "#9fb4c7"

_REACH_STEP = 8
_MOVES_BETWEEN_TICKS = 10

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Graph:
    """Black's lead through the game, in a box given in the drawing's units, with y downwards."""

    review: Review
    left: float
    top: float
    width: float
    height: float

    @property
    def reach(self) -> int:
        """The lead at the top edge. It leaves room for a mark on the largest one."""
        largest = max(
            (max(abs(it.score), abs(it.best_score)) for it in self.review.moves), default=0
        )
        return _REACH_STEP * (int(1.1 * largest) // _REACH_STEP + 1)

    def x(self, number: float) -> float:
        """Where the position after that many moves stands."""
        return self.left + self.width * number / max(1, self.review.length)

    def number_at(self, x: float) -> int:
        """The move whose stretch of the curve is nearest to `x`."""
        number = math.ceil((x - self.left) / self.width * self.review.length)
        return max(1, min(number, self.review.length))

    def curve(self) -> list[Point]:
        """One point before the first move, and one after each move reviewed so far."""
        if not (moves := self.review.moves):
            return []
        first = moves[0].best_score * (1 if moves[0].colour is Colour.BLACK else -1)
        leads, reach = [first, *(move.black_score for move in moves)], self.reach
        return [(self.x(number), self._y(lead / reach)) for number, lead in enumerate(leads)]

    def area(self, colour: Colour) -> list[Point]:
        """The outline between the curve and the level line, wherever `colour` leads."""
        if not (curve := self.curve()):
            return []
        level = self._y(0)
        own_side = min if colour is Colour.BLACK else max
        outline = [(curve[0][0], level)]
        for (last_x, last_y), (x, y) in zip([curve[0], *curve], curve, strict=False):
            if (last_y - level) * (y - level) < 0:
                outline.append((last_x + (x - last_x) * (level - last_y) / (y - last_y), level))
            outline.append((x, own_side(y, level)))
        return [*outline, (curve[-1][0], level)]

    def lead_ticks(self) -> list[tuple[float, str]]:
        """The height and label of each level line."""
        return [(self._y(part), f"{abs(part) * self.reach:g}") for part in (1, 0.5, 0, -0.5, -1)]

    def move_ticks(self) -> list[tuple[float, str]]:
        numbers = range(0, self.review.length + 1, _MOVES_BETWEEN_TICKS)
        return [(self.x(number), str(number)) for number in numbers[1:]]

    def _y(self, part: float) -> float:
        return self.top + self.height * (1 - part) / 2
