"""The ghosts' minds, painted over a game. It needs no display, and changes nothing in the game."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.gui.pacman.camera import screen_unit
from parlour.gui.pacman.lettering import LEFT_ALIGNED, RIGHT_ALIGNED, draw_text, round_pen
from parlour.gui.pacman.overlay_marks import Marks, faded
from parlour.gui.pacman.renderer import Renderer
from parlour.pacman.game import Game
from parlour.pacman.insight import MindReader, Thought, mode_of, search_wave
from parlour.pacman.levels import TICKS_PER_SECOND
from parlour.pacman.state import GHOST_NAMES
from parlour.pacman.steering import Preset

WAVE_TICKS = 100
"""Ghosts take turns of this length to show their search, since four waves at once are a blur."""
_WAVE_MOVES_PER_TICK = 0.55
_STRIP_WIDTH = 84
_MAX_PRESET_LETTERS = 7


class Layer(Enum):
    """What can be shown. Each value is a title fit for a menu."""

    TARGETS = "Targets"
    ROUTES = "Routes"
    WAVE = "Search wave"
    SCORES = "Exit scores"
    MODE = "Mode and timer"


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
        painter.save()
        shot = self.renderer.shot(area)
        painter.setClipRect(shot.view.toAlignedRect())
        painter.setTransform(shot.to_area, combine=True)
        view = shot.to_area.inverted()[0].mapRect(shot.view)
        marks = Marks(painter, game, self.renderer.palette, view)
        # Lightening leaves the bright actors as they are, so these marks seem to lie under them.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Lighten)
        if Layer.WAVE in self.layers:
            _paint_wave(marks, game, thoughts)
        self._paint_each(Layer.ROUTES, marks.route, thoughts)
        self._paint_each(Layer.TARGETS, marks.reasoning, thoughts)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        self._paint_each(Layer.TARGETS, marks.target, thoughts)
        self._paint_each(Layer.SCORES, marks.scores, thoughts)
        painter.restore()

    def _paint_each(
        self, layer: Layer, mark: Callable[[Thought], None], thoughts: list[Thought]
    ) -> None:
        if layer in self.layers:
            for thought in thoughts:
                mark(thought)

    def _paint_strip(self, painter: QPainter, area: QRectF, game: Game) -> None:
        """Under the maze, between the lives and the fruit."""
        palette, mode = self.renderer.palette, mode_of(game)
        board = self.renderer.shot(area).view
        unit = screen_unit(area)
        painter.translate(board.center().x(), board.bottom())
        painter.scale(unit, unit)
        left, right = -_STRIP_WIDTH / 2, _STRIP_WIDTH / 2
        painter.fillRect(QRectF(left - 3, 2, _STRIP_WIDTH + 6, 13), faded(palette.background, 1))
        colours = {"scatter": palette.points, "chase": palette.alarm, "frightened": palette.text}
        colour, preset = colours[mode.name], game.steering
        timer = f"{mode.ticks_left / TICKS_PER_SECOND:.1f}" if mode.ticks_in_all else "forever"
        if isinstance(preset, Preset):
            name, middle = preset.name[:_MAX_PRESET_LETTERS], QPointF(8, 6.5)
            draw_text(painter, name, middle, 3, palette.quiet_text)
        draw_text(painter, mode.name, QPointF(left, 6.5), 3.8, colour, LEFT_ALIGNED)
        draw_text(painter, timer, QPointF(right, 6.5), 3.2, palette.text, RIGHT_ALIGNED)
        share = mode.ticks_left / mode.ticks_in_all if mode.ticks_in_all else 1
        for length, opacity in ((_STRIP_WIDTH, 0.22), (_STRIP_WIDTH * share, 1)):
            painter.setPen(round_pen(faded(colour, opacity), 1.6))
            painter.drawLine(QPointF(left, 12), QPointF(left + length, 12))


def _paint_wave(marks: Marks, game: Game, thoughts: list[Thought]) -> None:
    searchers = [thought for thought in thoughts if thought.searches]
    if searchers:
        turn, ticks = divmod(game.state.clock, WAVE_TICKS)
        thought = searchers[turn % len(searchers)]
        rings = search_wave(game.maze, thought)
        marks.wave(thought, rings, ticks * _WAVE_MOVES_PER_TICK, 1 - (ticks / WAVE_TICKS) ** 4)
