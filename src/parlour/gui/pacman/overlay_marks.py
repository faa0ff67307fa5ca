"""The marks that show one ghost's thought, drawn in maze pixels."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRegion

from parlour.gui.pacman.lettering import draw_text, round_pen
from parlour.gui.pacman.palette import Palette
from parlour.pacman.atlas import NO_PATH
from parlour.pacman.game import Game
from parlour.pacman.grid import (
    HALF_TILE,
    STEPS,
    TILE_PIXELS,
    Tile,
    centre_pixel,
    manhattan_distance,
)
from parlour.pacman.insight import Ambush, Pincer, Shyness, Thought

_LANES = (-0.9, 0.9, -2.5, 2.5)
"""How far off a corridor's middle each ghost's route runs, so that shared ones lie side by side."""
_WAVE_TAIL_MOVES = 7
_SCORE_HEIGHT = 3.0


def faded(colour: str, opacity: float) -> QColor:
    shade = QColor(colour)
    shade.setAlphaF(opacity)
    return shade


class Marks:
    """Draws one frame's marks. `view` is the part of the maze that is on screen."""

    def __init__(self, painter: QPainter, game: Game, palette: Palette, view: QRectF) -> None:
        self._painter, self._game, self._palette = painter, game, palette
        self._limits = (
            round(view.left()) + HALF_TILE,
            round(view.top()) + HALF_TILE,
            round(view.right()) - HALF_TILE,
            round(view.bottom()) - HALF_TILE,
        )
        ghosts = (ghost.position(game.maze) for ghost in game.state.ghosts)
        actors = (game.state.pacman.position(), *ghosts)
        self._actors = QRegion()
        for x, y in actors:
            self._actors += QRect(x - 5, y - 5, 10, 10)
        self._labels: list[QRectF] = []
        self._targets: list[Tile] = []

    def wave(
        self, thought: Thought, rings: Sequence[Sequence[Tile]], moves: float, strength: float
    ) -> None:
        """A search that has spread so many `moves`: bright at its front, and dim behind."""
        for depth, ring in enumerate(rings[: int(moves) + 1]):
            glow = max(0.0, 1 - (moves - depth) / _WAVE_TAIL_MOVES)
            shade = faded(self._colour(thought), strength * (0.13 + 0.5 * glow**2))
            for tile in ring:
                x, y = centre_pixel(tile)
                if not self._actors.contains(QRect(x - 2, y - 2, 4, 4)):
                    self._painter.fillRect(QRectF(x - 3.4, y - 3.4, 6.8, 6.8), shade)

    def route(self, thought: Thought) -> None:
        lane = QPointF(1, 1) * _LANES[thought.personality]
        runs = [[_centre(tile) + lane for tile in run] for run in _unbroken_runs(thought.route)]
        if len(runs[0]) > 1:
            ghost = QPointF(*self._game.state.ghosts[thought.number].position(self._game.maze))
            runs[0][0] = _nearest_on(runs[0][0], runs[0][1], ghost + lane)
        colour = faded(self._colour(thought), 0.5 if thought.frightened else 0.95)
        for points in runs:
            self._painter.strokePath(_rounded(points), round_pen(colour, 1.1))
        if len(runs[-1]) > 1:
            self._arrowhead(*runs[-1][-2:], colour)

    def reasoning(self, thought: Thought) -> None:
        painter, colour, target = self._painter, self._colour(thought), _centre(thought.target)
        match thought.reasoning:
            case Ambush(pacman):
                self._count_tiles(pacman, thought.target, colour)
            case Pincer(blinky, pivot, pacman):
                self._count_tiles(pacman, pivot, colour)
                self._dashed_pen(colour)
                painter.drawLine(_centre(blinky), target)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colour))
                painter.drawEllipse(_centre(pivot), 1.7, 1.7)
            case Shyness(pacman, radius_tiles):
                self._dashed_pen(colour)
                radius = radius_tiles * TILE_PIXELS
                painter.drawEllipse(_centre(pacman), radius, radius)

    def target(self, thought: Thought) -> None:
        """A sight on the goal, or chevrons toward it. A cross marks a target that was moved."""
        if thought.frightened:
            return
        painter, colour = self._painter, self._colour(thought)
        goal, target = self._in_view(thought.goal), self._in_view(thought.target)
        if goal != target:
            self._dashed_pen(colour)
            painter.drawLine(target, goal)
            painter.setPen(round_pen(colour, 0.8))
            for arm in (QPointF(1.7, 1.7), QPointF(1.7, -1.7)):
                painter.drawLine(target - arm, target + arm)
        if goal != _centre(thought.goal):
            outward = _direction(goal, _centre(thought.goal))
            for reach in (0, 2.4):
                self._arrowhead(goal - outward, goal + outward * reach, QColor(colour))
            return
        radius = 3.4
        if thought.goal == self._game.state.pacman.tile:
            goal, radius = QPointF(*self._game.state.pacman.position()), 7.5
        self._sight(goal, radius + 1.3 * self._targets.count(thought.goal), colour)
        self._targets.append(thought.goal)

    def scores(self, thought: Thought) -> None:
        """A label beside each exit of the coming junction, filled in for the one it will take."""
        if not (choice := thought.choice):
            return
        labels = {
            way: _label(choice.tile, STEPS[way], _score_text(score, list(choice.scores.values())))
            for way, score in choice.scores.items()
        }
        boxes = [box for box, _ in labels.values()]
        if any(box.intersects(other) for box in boxes for other in self._labels):
            return  # Half of one ghost's figures among another's would mislead.
        self._labels += boxes
        painter, colour, dark = self._painter, self._colour(thought), self._palette.background
        for way, (box, text) in labels.items():
            fill, ink = (colour, dark) if way == choice.taken else (dark, colour)
            painter.setOpacity(0.25 if self._actors.contains(box.toRect()) else 1)
            painter.setPen(round_pen(colour, 0.4))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(box, 1.8, 1.8)
            draw_text(painter, text, box.center(), _SCORE_HEIGHT, ink)
        painter.setOpacity(1)

    def _colour(self, thought: Thought) -> str:
        return self._palette.ghosts[thought.personality]

    def _in_view(self, tile: Tile) -> QPointF:
        """The tile's centre, or else the nearest point to it just inside the view."""
        x, y = centre_pixel(tile)
        left, top, right, bottom = self._limits
        return QPointF(min(max(x, left), right), min(max(y, top), bottom))

    def _dashed_pen(self, colour: str) -> None:
        pen = round_pen(faded(colour, 0.75), 0.55)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([4, 4])
        self._painter.setPen(pen)
        self._painter.setBrush(Qt.BrushStyle.NoBrush)

    def _count_tiles(self, start: Tile, end: Tile, colour: str) -> None:
        """Outline the tiles after `start`: along its column first, as the arcade's bug goes."""
        self._painter.setPen(round_pen(faded(colour, 0.8), 0.45))
        self._painter.setBrush(faded(colour, 0.16))
        column, row = start
        while (column, row) != end:
            if row != end[1]:
                row += 1 if end[1] > row else -1
            else:
                column += 1 if end[0] > column else -1
            x, y = centre_pixel((column, row))
            self._painter.drawRect(QRectF(x - 3.2, y - 3.2, 6.4, 6.4))

    def _sight(self, centre: QPointF, radius: float, colour: str) -> None:
        self._painter.setPen(round_pen(colour, 0.8))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        self._painter.drawEllipse(centre, radius, radius)
        for step in STEPS:
            ray = QPointF(*step)
            self._painter.drawLine(centre + ray * (radius - 1.2), centre + ray * (radius + 1.4))

    def _arrowhead(self, tail: QPointF, tip: QPointF, colour: QColor) -> None:
        along = _direction(tail, tip) * 2
        across = QPointF(along.y(), -along.x()) * 0.85
        self._painter.setPen(round_pen(colour, 0.9))
        self._painter.drawPolyline(QPolygonF([tip - along + across, tip, tip - along - across]))


def _centre(tile: Tile) -> QPointF:
    return QPointF(*centre_pixel(tile))


def _direction(start: QPointF, end: QPointF) -> QPointF:
    step = end - start
    return step / (math.hypot(step.x(), step.y()) or 1)


def _nearest_on(start: QPointF, end: QPointF, point: QPointF) -> QPointF:
    along = _direction(start, end)
    return start + along * max(0.0, QPointF.dotProduct(point - start, along))


def _unbroken_runs(route: Sequence[Tile]) -> list[list[Tile]]:
    """The route, cut where it goes through a tunnel, and with only the ends of each straight."""
    runs = [[route[0]]]
    for last, tile in pairwise(route):
        run = runs[-1]
        if manhattan_distance(last, tile) > 1:
            runs.append([tile])
        elif len(run) > 1 and _bearing(run[-2], last) == _bearing(last, tile):
            run[-1] = tile
        else:
            run.append(tile)
    return runs


def _bearing(start: Tile, end: Tile) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _rounded(points: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath(points[0])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        path.lineTo(corner - _direction(before, corner) * 3)
        path.quadTo(corner, corner + _direction(corner, after) * 3)
    path.lineTo(points[-1])
    return path


def _score_text(score: int, scores: Sequence[int]) -> str:
    """Scores that are all negative are distances, and read better without the sign."""
    if not any(scores):
        return "?"
    if abs(score) == NO_PATH:
        return "X"
    return f"{abs(score) if max(scores) <= 0 else score:.5g}"


def _label(junction: Tile, step: tuple[int, int], text: str) -> tuple[QRectF, str]:
    box = QRectF(0, 0, len(text) * _SCORE_HEIGHT + 2, _SCORE_HEIGHT + 2.8)
    across, down = step
    box.moveCenter(_centre(junction) + QPointF(across * (4 + box.width() / 2), down * 7))
    return box, text
