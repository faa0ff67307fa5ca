"""The marks that show one ghost's thought, drawn in maze pixels."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art.lettering import draw_text, round_pen
from parlour.gui.pacman.art.sprites import draw_disc, placed
from parlour.gui.pacman.minds import shapes
from parlour.gui.pacman.minds.shapes import direction, draw_lines, faded, stamp
from parlour.pacman.ghosts.atlas import NO_PATH
from parlour.pacman.grid import HALF_TILE, STEPS, TILE_PIXELS, Tile, centre_pixel
from parlour.pacman.insight import Ambush, Pincer, Shyness, Thought
from parlour.pacman.rules.game import Game

_LANES = (-0.8, 0.8, -2.4, 2.4)
"""How far off a corridor's middle each ghost's route runs, so that shared ones lie side by side."""
_WAVE_TAIL_MOVES = 7
_SCORE_HEIGHT = 3.2
_TILE_BOX = QRectF(-3.3, -3.3, 6.6, 6.6)
_EDGE = QMarginsF(HALF_TILE, HALF_TILE, HALF_TILE, HALF_TILE)


class Marks:
    """Draws one frame's marks. `view` is the part of the maze that is on screen."""

    def __init__(self, painter: QPainter, game: Game, palette: Palette, view: QRectF) -> None:
        self._painter, self._game, self._palette = painter, game, palette
        self._inside = view.toRect().toRectF() - _EDGE
        self._labels: list[QRectF] = []
        self._goals: list[Tile] = []

    def wave(
        self, thought: Thought, rings: Sequence[Sequence[Tile]], moves: float, strength: float
    ) -> None:
        """A search that has spread so many `moves`: bright at its front, and dim behind."""
        for depth, ring in enumerate(rings[: int(moves) + 1]):
            glow = max(0.0, 1 - (moves - depth) / _WAVE_TAIL_MOVES)
            shade = faded(self._colour(thought), strength * (0.14 + 0.45 * glow**2))
            for tile in ring:
                self._painter.fillRect(_TILE_BOX.translated(*centre_pixel(tile)), shade)

    def route(self, thought: Thought) -> None:
        lane = QPointF(1, 1) * _LANES[thought.personality]
        runs = [[_centre(tile) + lane for tile in run] for run in _corners(thought.route)]
        if not runs:
            return
        lines = [line for points in runs for line in shapes.rounded(points)]
        lines += shapes.arrowhead(runs[-1][-1], direction(runs[-1][-2], runs[-1][-1]))
        colour = QColor(self._colour(thought)).darker(170 if thought.frightened else 100)
        draw_lines(self._painter, lines, colour, 1)

    def reasoning(self, thought: Thought) -> None:
        painter, colour = self._painter, self._colour(thought)
        match thought.reasoning:
            case Ambush(pacman):
                self._count_tiles(pacman, thought.target, colour)
            case Pincer(blinky, pivot, pacman):
                self._count_tiles(pacman, pivot, colour)
                self._dashes(shapes.dashed_line(_centre(blinky), _centre(thought.target)), colour)
                stamp(painter, _centre(pivot), 2, _draw_pivot, colour)
            case Shyness(pacman, radius_tiles):
                with placed(painter, *centre_pixel(pacman)):
                    self._dashes(shapes.dashed_circle(radius_tiles * TILE_PIXELS), colour)

    def target(self, thought: Thought) -> None:
        """A sight on the goal, or chevrons toward it. A cross marks a target that was moved."""
        if thought.frightened:
            return
        painter, colour, pacman = self._painter, self._colour(thought), self._game.state.pacman
        goal, target = self._in_view(thought.goal), self._in_view(thought.target)
        if goal != target:
            self._dashes(shapes.dashed_line(target, goal), colour)
            arms = QPointF(1.5, 1.5), QPointF(1.5, -1.5)
            draw_lines(painter, [QLineF(target - a, target + a) for a in arms], QColor(colour), 0.8)
        if goal != _centre(thought.goal):
            outward = direction(goal, _centre(thought.goal))
            for reach in (0, 2.6):
                chevron = shapes.arrowhead(goal + outward * reach, outward)
                draw_lines(painter, chevron, QColor(colour), 1)
            return
        radius = 3.4
        if thought.goal == pacman.tile:
            goal, radius = QPointF(*pacman.position()), 7.6
        radius += 1.3 * min(self._goals.count(thought.goal), len(_LANES) - 1)
        self._goals.append(thought.goal)
        stamp(painter, goal, radius + 2, _draw_sight, radius, colour)

    def scores(self, thought: Thought) -> None:
        """A label beside each exit of the coming junction, filled in for the one it will take."""
        if not (choice := thought.choice):
            return
        texts = {way: _score_text(n, choice.scores.values()) for way, n in choice.scores.items()}
        boxes = {way: _label_beside(choice.tile, STEPS[way], text) for way, text in texts.items()}
        if any(box.intersects(other) for box in boxes.values() for other in self._labels):
            return  # Half of one ghost's figures among another's would mislead.
        self._labels += boxes.values()
        colour, dark = self._colour(thought), self._palette.background
        for way, box in boxes.items():
            fill, ink = (colour, dark) if way == choice.taken else (dark, colour)
            details = texts[way], colour, fill, ink
            stamp(self._painter, box.center(), box.width() / 2 + 1, _draw_label, *details)

    def _colour(self, thought: Thought) -> str:
        return self._palette.ghosts[thought.personality]

    def _in_view(self, tile: Tile) -> QPointF:
        """The tile's centre, or else the nearest point to it just inside the view."""
        (x, y), box = centre_pixel(tile), self._inside
        return QPointF(min(max(x, box.left()), box.right()), min(max(y, box.top()), box.bottom()))

    def _dashes(self, lines: Sequence[QLineF], colour: str) -> None:
        draw_lines(self._painter, lines, faded(colour, 0.8), 0.6)

    def _count_tiles(self, start: Tile, end: Tile, colour: str) -> None:
        """Outline the tiles after `start`: along its column first, as the arcade's bug goes."""
        column, row = start
        while (column, row) != end:
            if row != end[1]:
                row += 1 if end[1] > row else -1
            else:
                column += 1 if end[0] > column else -1
            stamp(self._painter, _centre((column, row)), HALF_TILE, _draw_tile, colour)


def _draw_pivot(painter: QPainter, colour: str) -> None:
    draw_disc(painter, QPointF(), 1.7, colour)


def _draw_tile(painter: QPainter, colour: str) -> None:
    painter.setPen(round_pen(faded(colour, 0.8), 0.45))
    painter.setBrush(faded(colour, 0.16))
    painter.drawRoundedRect(_TILE_BOX, 1, 1)


def _draw_sight(painter: QPainter, radius: float, colour: str) -> None:
    painter.setPen(round_pen(colour, 0.8))
    painter.drawEllipse(QPointF(), radius, radius)
    for step in STEPS:
        painter.drawLine(QPointF(*step) * (radius - 1.2), QPointF(*step) * (radius + 1.4))


def _draw_label(painter: QPainter, text: str, edge: str, fill: str, ink: str) -> None:
    painter.setPen(round_pen(edge, 0.4))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(_label_box(text), 1.8, 1.8)
    draw_text(painter, text, QPointF(), _SCORE_HEIGHT, ink)


def _label_box(text: str) -> QRectF:
    width, height = len(text) * _SCORE_HEIGHT + 2, _SCORE_HEIGHT + 2.8
    return QRectF(-width / 2, -height / 2, width, height)


def _label_beside(junction: Tile, step: tuple[int, int], text: str) -> QRectF:
    box, (across, down) = _label_box(text), step
    return box.translated(_centre(junction) + QPointF(across * (4 + box.width() / 2), down * 7))


def _score_text(score: int, scores: Collection[int]) -> str:
    """Scores that are all negative are distances, and read better without the sign."""
    if not any(scores):
        return "?"
    if abs(score) == NO_PATH:
        return "X"
    return f"{abs(score) if max(scores) <= 0 else score:.6g}"


def _centre(tile: Tile) -> QPointF:
    return QPointF(*centre_pixel(tile))


def _corners(route: Sequence[Tile]) -> list[list[Tile]]:
    """The ends and corners of each stretch of the route between tunnels."""
    runs = [[route[0]]]
    for step, moves in groupby(pairwise(route), lambda move: _step(*move)):
        *_, (_, end) = moves
        if step in STEPS:
            runs[-1].append(end)
        else:
            runs.append([end])
    return [run for run in runs if len(run) > 1]


def _step(start: Tile, end: Tile) -> tuple[int, int]:
    return end[0] - start[0], end[1] - start[1]
