"""A review's graph: where everything on it stands, and how it looks."""

import math
from dataclasses import dataclass
from typing import Self

from parlour.othello.board import Colour
from parlour.othello.pictures import GROUND_COLOUR as GROUND_COLOUR
from parlour.othello.pictures import SIDE_COLOURS as SIDE_COLOURS
from parlour.othello.pictures import write
from parlour.othello.review.findings import Review, Verdict
from parlour.support.pictures.drawing import Box, Drawing, Picture, disc, polyline
from parlour.support.pictures.drawing import Point as Point

VERDICT_COLOURS = {
    Verdict.INACCURACY: "#f2c94c",
    Verdict.MISTAKE: "#f2913d",
    Verdict.BLUNDER: "#f2594b",
}
CURVE_COLOUR = "#9fb4c7"

_REACH_STEP = 8
_MOVES_BETWEEN_TICKS = 10
_MARGINS = 24, 8, 12, 18
"""Left, top, right and bottom: room for the labels, and for a mark on the last move."""
_TEXT_SIZE, _LABEL_COLOUR = 12, "#a3abbf"

Words = tuple[str, str, str]
"""For the upper half, the lower half, and the part that is still rough."""


@dataclass(frozen=True, slots=True)
class Graph:
    """Black's lead through the game, in a box given in the drawing's units, with y downwards."""

    review: Review
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def filling(cls, review: Review, width: float, height: float) -> Self:
        """The graph whose `picture` has this size."""
        return cls(review, *Box(0, 0, width, height).inset(*_MARGINS))

    def picture(
        self, current: int | None = None, words: Words = ("Black leads", "White leads", "Rough")
    ) -> Picture:
        """With the column of move number `current` lit."""
        box = Box(self.left, self.top, self.width, self.height)
        return Picture(box.inset(*(-it for it in _MARGINS)), self._draw, box, current, words)

    def column(self, number: int) -> Box:
        """That move's stretch of the graph."""
        return Box(self.x(number - 1), self.top, self.x(1) - self.left, self.height)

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

    def _draw(self, drawing: Drawing, box: Box, current: int | None, words: Words) -> None:
        drawing.boxes([box], GROUND_COLOUR)
        if curve := self.curve():
            for colour, shade in SIDE_COLOURS.items():
                drawing.fill(polyline(self.area(colour)), shade)
            drawing.stroke(polyline(curve), CURVE_COLOUR, 1.5)
        if rough := self.review.rough:
            width = self.x(rough) - box.left
            drawing.boxes([Box(box.left, box.top, width, box.height)], f"{GROUND_COLOUR}99")
            drawing.lines([(box.left + width, box.top, box.left + width, box.bottom)], "#ffffff", 1)
            middle = box.left + max(width - 28, 120)
            is_high = curve[self.number_at(middle)][1] < self._y(0)
            y = box.bottom - 10 if is_high else box.top + 10
            write(drawing, words[2], middle, y, _TEXT_SIZE, "#ffd23f")
        self._draw_axes(drawing, box, words[:2])
        if current:
            drawing.boxes([self.column(current)], "#ffd23f96")
        radius = min(5, 2.5 + self.height / 100)
        for move in self.review.mistakes:
            if move.verdict:
                drawing.fill(disc(*curve[move.number], radius), VERDICT_COLOURS[move.verdict])
                drawing.stroke(disc(*curve[move.number], radius), "#10121a", 1)
        if turn := self.review.turning_point:
            drawing.stroke(disc(*curve[turn.number], 2 * radius), "#8ab4ff", 2)

    def _draw_axes(self, drawing: Drawing, box: Box, leads: tuple[str, str]) -> None:
        rules = []
        for y, label in self.lead_ticks():
            rules.append((box.left, y, box.right, y))
            write(drawing, label, box.left - 12, y, _TEXT_SIZE, _LABEL_COLOUR)
        for x, label in self.move_ticks():
            rules.append((x, box.top, x, box.bottom))
            write(drawing, label, x, box.bottom + 10, _TEXT_SIZE, _LABEL_COLOUR)
        drawing.lines(rules, "#00000040", 1)
        for words, y in zip(leads, (box.top + 10, box.bottom - 10), strict=True):
            write(drawing, words, box.left + 42, y, _TEXT_SIZE, "#ffffff")

    def _y(self, part: float) -> float:
        return self.top + self.height * (1 - part) / 2
