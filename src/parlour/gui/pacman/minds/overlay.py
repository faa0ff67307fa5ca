"""The ghosts' minds, painted over a game. It needs no display, and changes nothing in the game."""

from collections.abc import Container

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRegion

from parlour.app.pacman.layers import Layer
from parlour.gui.pacman.art.camera import Shot, screen_unit
from parlour.gui.pacman.art.lettering import CENTRED, LEFT_ALIGNED, RIGHT_ALIGNED, draw_text
from parlour.gui.pacman.art.renderer import Renderer
from parlour.gui.pacman.minds.marks import Marks
from parlour.gui.pacman.minds.shapes import faded, stamp
from parlour.pacman.insight import MindReader, Thought, mode_of, search_wave
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.state import GHOST_NAMES
from parlour.pacman.rules.steering import PRESETS, Preset

WAVE_TICKS = 100
"""Ghosts take turns of this length to show their search, since four waves at once are a blur."""
_WAVE_MOVES_PER_TICK = 0.55
_ACTOR_REACH = 6.2
_STRIP_WIDTH = 84


class Overlay:
    """Call `paint` straight after `renderer.paint`, with the same painter, area and game.

    `layers` is a set of `Layer`, and `ghosts` a set of personalities (0 for Blinky to 3 for
    Clyde). Both start full. They and `renderer` may be changed at any time.
    """

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.layers = set(Layer)
        self.ghosts = set(range(len(GHOST_NAMES)))
        self._reader = MindReader()

    def leave_out(self, hidden: Container[str]) -> None:
        """Show all but the layers with these titles and the ghosts with these names."""
        self.layers = {layer for layer in Layer if layer.value not in hidden}
        self.ghosts = {number for number, name in enumerate(GHOST_NAMES) if name not in hidden}

    def paint(self, painter: QPainter, area: QRectF, game: Game) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.layers - {Layer.MODE}:
            self._paint_thoughts(painter, area, game)
        if Layer.MODE in self.layers and not game.over:
            self._paint_strip(painter, area, game)
        painter.restore()

    def _paint_thoughts(self, painter: QPainter, area: QRectF, game: Game) -> None:
        thoughts = [each for each in self._reader.read(game) if each.personality in self.ghosts]
        shot = self.renderer.shot(area)
        view = shot.to_area.inverted()[0].mapRect(shot.view)
        marks = Marks(painter, game, self.renderer.palette, view)
        painter.save()
        painter.setClipRegion(_around_actors(shot, game))
        painter.setTransform(shot.to_area, combine=True)
        if Layer.WAVE in self.layers:
            _paint_wave(marks, game, thoughts)
        for layer, mark in (
            (Layer.TARGETS, marks.reasoning),
            (Layer.ROUTES, marks.route),
            (Layer.TARGETS, marks.target),
            (Layer.SCORES, marks.scores),
        ):
            for thought in thoughts if layer in self.layers else ():
                mark(thought)
        painter.restore()

    def _paint_strip(self, painter: QPainter, area: QRectF, game: Game) -> None:
        """Under the maze, between the lives and the fruit."""
        palette, mode = self.renderer.palette, mode_of(game)
        board = self.renderer.shot(area).view
        unit = screen_unit(area)
        painter.translate(board.center().x(), board.bottom())
        painter.scale(unit, unit)
        left, right = -_STRIP_WIDTH / 2, _STRIP_WIDTH / 2
        painter.fillRect(QRectF(left - 3, 2, _STRIP_WIDTH + 6, 13), QColor(palette.background))
        colours = {"scatter": palette.points, "chase": palette.alarm, "frightened": palette.text}
        colour, preset = colours[mode.name], game.steering
        timer = f"{mode.ticks_left / TICKS_PER_SECOND:.1f}" if mode.ticks_in_all else "forever"
        name = ""
        if isinstance(preset, Preset):
            name = preset.name if preset.name in PRESETS else "custom"
        stamp(painter, QPointF(7.5, 6.5), 10, _draw_title, name, 3, palette.quiet_text, CENTRED)
        stamp(painter, QPointF(left, 6.5), 40, _draw_title, mode.name, 3.8, colour, LEFT_ALIGNED)
        draw_text(painter, timer, QPointF(right, 6.5), 3.2, palette.text, RIGHT_ALIGNED)
        share = mode.ticks_left / mode.ticks_in_all if mode.ticks_in_all else 1
        for length, opacity in ((_STRIP_WIDTH, 0.22), (_STRIP_WIDTH * share, 1)):
            painter.fillRect(QRectF(left, 11.2, length, 1.6), faded(colour, opacity))


def _draw_title(painter: QPainter, text: str, height: float, colour: str, align: float) -> None:
    draw_text(painter, text, QPointF(), height, colour, align)


def _around_actors(shot: Shot, game: Game) -> QRegion:
    """The view with a hole for each actor, so that no mark hides one."""
    radius = round(_ACTOR_REACH * shot.to_area.m11())
    hole = QRegion(-radius, -radius, 2 * radius, 2 * radius, QRegion.RegionType.Ellipse)
    region, state = QRegion(shot.view.toAlignedRect()), game.state
    for pixel in (state.pacman.position(), *(ghost.position(game.maze) for ghost in state.ghosts)):
        region -= hole.translated(shot.to_area.map(QPoint(*pixel)))
    return region


def _paint_wave(marks: Marks, game: Game, thoughts: list[Thought]) -> None:
    searchers = [thought for thought in thoughts if thought.searches]
    if searchers:
        turn, ticks = divmod(game.state.clock, WAVE_TICKS)
        thought = searchers[turn % len(searchers)]
        rings = search_wave(game.maze, thought)
        marks.wave(thought, rings, ticks * _WAVE_MOVES_PER_TICK, 1 - (ticks / WAVE_TICKS) ** 4)
