"""Painting a game onto any paint device. It needs no display, and changes nothing in the game."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from parlour.gui.pacman import sprites
from parlour.gui.pacman.backdrop import Backdrop
from parlour.gui.pacman.fruit import draw_fruit
from parlour.gui.pacman.lettering import LEFT_ALIGNED, RIGHT_ALIGNED, draw_text, round_pen
from parlour.gui.pacman.palette import Palette
from parlour.pacman.game import PAUSE_TICKS, Game, ghost_points
from parlour.pacman.grid import HALF_TILE, LEFT, UP, Direction, centre_pixel
from parlour.pacman.levels import FLASH_TICKS, level_rules
from parlour.pacman.maze import Maze
from parlour.pacman.state import WAITING, Ghost, Phase, State

# The screen is laid out in units of its own, so that scores stay legible beside a huge maze.
SCREEN_WIDTH, SCREEN_HEIGHT, HEADER, FOOTER = 232, 290, 24, 18
_MARGIN = 4
_FREEZE_TICKS = 40
"""How long everything stands still before a death or a cleared maze is animated."""
_SHRIVEL_TICKS, _BURST_TICKS = 70, 20
_CHOMP_PIXELS = 16


class Renderer:
    """Paints games on one maze."""

    def __init__(self, maze: Maze, palette: Palette | None = None) -> None:
        self.maze, self.palette = maze, palette or Palette()
        self._backdrop = Backdrop(maze, self.palette)

    def image(self, game: Game, width: int, height: int) -> QImage:
        image = QImage(width, height, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self.paint(painter, QRectF(image.rect()), game)
        return image

    def paint(self, painter: QPainter, area: QRectF, game: Game, paused: bool = False) -> None:
        """Fill `area` with the maze, as large as fits, between the score and the lives."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(area, QColor(self.palette.background))
        to_area = self.maze_transform(area)
        self._paint_backdrop(painter, to_area, game.state)
        with _transformed(painter, to_area):
            painter.setClipRect(QRectF(0, 0, *self.maze.size_pixels))
            self._paint_food(painter, game)
            self._paint_actors(painter, game)
        board = to_area.mapRect(QRectF(0, 0, *self.maze.size_pixels))
        unit = _screen_unit(area)
        left = area.center().x() - SCREEN_WIDTH * unit / 2
        with _transformed(painter, QTransform(unit, 0, 0, unit, left, board.top())):
            self._paint_scoreboard(painter, game.state, board.height() / unit)
            self._paint_message(painter, game, paused, board.height() / unit)

    def maze_transform(self, area: QRectF) -> QTransform:
        """From maze pixels to where `paint` puts them in `area`."""
        unit = _screen_unit(area)
        room = area.adjusted(_MARGIN * unit, HEADER * unit, -_MARGIN * unit, -FOOTER * unit)
        width, height = self.maze.size_pixels
        scale = min(room.width() / width, room.height() / height)
        corner = (room.center() - QPointF(width, height) * scale / 2).toPoint()
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def _paint_backdrop(self, painter: QPainter, to_area: QTransform, state: State) -> None:
        flashing = state.phase is Phase.CLEARED and _animation_ticks(state) // FLASH_TICKS % 2 == 1
        density = painter.device().devicePixelRatioF()
        image = self._backdrop.image(to_area.m11() * density, state.dots, flashing)
        size = image.size().toSizeF() / density
        painter.drawImage(QRectF(to_area.map(QPointF()), size), image)

    def _paint_food(self, painter: QPainter, game: Game) -> None:
        state = game.state
        radius = 3 + 0.5 * math.sin(state.ticks * 0.2)
        for tile in self.maze.energizers & state.dots:
            sprites.draw_disc(painter, QPointF(*centre_pixel(tile)), radius, self.palette.dot)
        if state.fruit_ticks:
            x, y = centre_pixel(self.maze.fruit_tile)
            with _at(painter, x + self.maze.shift_pixels(self.maze.fruit_tile), y):
                draw_fruit(painter, game.level.fruit)

    def _paint_actors(self, painter: QPainter, game: Game) -> None:
        state = game.state
        if game.over:
            return
        for x, y in self._wrapped(*state.pacman.position()):
            with _at(painter, x, y):
                self._paint_pacman(painter, state)
        if state.phase in (Phase.DYING, Phase.CLEARED) and _animation_ticks(state):
            return
        for ghost in reversed(state.ghosts):
            if state.phase is Phase.GHOST_EATEN and ghost.eaten and ghost.tile == state.pacman.tile:
                continue
            for x, y in self._wrapped(*ghost.position(self.maze)):
                with _at(painter, x, y):
                    self._paint_ghost(painter, game, ghost)

    def _wrapped(self, x: int, y: int) -> list[tuple[int, int]]:
        """Where to draw an actor: twice while it straddles the two ends of a tunnel."""
        width, height = self.maze.size_pixels
        reach = HALF_TILE  # Any more, and one beside the border would show on the far side too.
        return [
            (copy_x, copy_y)
            for copy_x in (x - width, x, x + width)
            if -reach < copy_x < width + reach
            for copy_y in (y - height, y, y + height)
            if -reach < copy_y < height + reach
        ]

    def _paint_pacman(self, painter: QPainter, state: State) -> None:
        colour, ticks = self.palette.pacman, _animation_ticks(state)
        if state.phase is Phase.GHOST_EATEN:
            points = str(ghost_points(state.ghosts_eaten))
            draw_text(painter, points, QPointF(), 4.5, self.palette.points)
        elif state.phase is not Phase.DYING or not ticks:
            chomp = abs(math.cos(state.pacman.pixels_moved * math.pi / _CHOMP_PIXELS))
            sprites.draw_pacman(painter, colour, state.pacman.heading, 3 + 45 * chomp)
        elif ticks < _SHRIVEL_TICKS:
            sprites.draw_pacman(painter, colour, UP, 20 + 160 * ticks / _SHRIVEL_TICKS)
        elif ticks < _SHRIVEL_TICKS + _BURST_TICKS:
            sprites.draw_burst(painter, colour, (ticks - _SHRIVEL_TICKS) / _BURST_TICKS)

    def _paint_ghost(self, painter: QPainter, game: Game, ghost: Ghost) -> None:
        palette, state = self.palette, game.state
        if ghost.activity is WAITING:
            painter.translate(0, 2 * math.sin(state.clock * 0.15) * (1 if ghost.seat else -1))
        if ghost.harmless_until > state.clock:
            painter.setOpacity(0.5)
        if ghost.frightened:
            flashing = game.level.flashing(state.fright_ticks)
            body = palette.flashing if flashing else palette.frightened
            sprites.draw_ghost_body(painter, body, state.ticks)
            face = palette.flashing_face if flashing else palette.frightened_face
            sprites.draw_frightened_face(painter, face)
            return
        if not ghost.eaten:
            sprites.draw_ghost_body(painter, palette.ghosts[ghost.personality], state.ticks)
        sprites.draw_eyes(painter, palette, _gaze(ghost))

    def _paint_scoreboard(self, painter: QPainter, state: State, bottom: float) -> None:
        palette, left, right = self.palette, 8, SCREEN_WIDTH - 8
        for title, value, x, align in (
            ("score", state.score, left, LEFT_ALIGNED),
            ("level", state.level, right, RIGHT_ALIGNED),
        ):
            draw_text(painter, title, QPointF(x, -17), 4, palette.quiet_text, align)
            draw_text(painter, str(value), QPointF(x, -7), 7, palette.text, align)
        for spare in range(state.lives - 1):
            with _at(painter, left + 4 + 11 * spare, bottom + 8, 0.8):
                sprites.draw_pacman(painter, palette.pacman, LEFT, 35)
        for place, level in enumerate(range(max(1, state.level - 6), state.level + 1)):
            with _at(painter, right - 4 - 12 * place, bottom + 8):
                draw_fruit(painter, level_rules(level).fruit)

    def _paint_message(self, painter: QPainter, game: Game, paused: bool, bottom: float) -> None:
        palette = self.palette
        if game.over:
            with _at(painter, SCREEN_WIDTH / 2, bottom / 2):
                painter.setPen(round_pen(palette.wall_edge, 0.75))
                painter.setBrush(QColor(palette.background))
                painter.drawRoundedRect(QRectF(-62, -22, 124, 44), 6, 6)
                draw_text(painter, "game over", QPointF(0, -6), 10, palette.alarm)
                draw_text(painter, "press R to play again", QPointF(0, 11), 4.5, palette.quiet_text)
        elif paused:
            self._paint_headline(painter, "paused", "P resumes - R restarts")
        elif game.state.phase is Phase.READY:
            self._paint_headline(painter, "ready!", "arrows or WASD - P pauses")

    def _paint_headline(self, painter: QPainter, title: str, hint: str) -> None:
        """Above the maze, where it hides nothing that the player is about to need."""
        draw_text(painter, title, QPointF(SCREEN_WIDTH / 2, -16), 7, self.palette.pacman)
        draw_text(painter, hint, QPointF(SCREEN_WIDTH / 2, -5), 4, self.palette.quiet_text)


def _screen_unit(area: QRectF) -> float:
    return min(area.width() / SCREEN_WIDTH, area.height() / SCREEN_HEIGHT)


def _animation_ticks(state: State) -> int:
    return max(0, PAUSE_TICKS.get(state.phase, 0) - state.pause_ticks - _FREEZE_TICKS)


def _gaze(ghost: Ghost) -> Direction:
    """A ghost glances toward a turn just before taking it."""
    return ghost.plan if ghost.offset < 0 else ghost.heading


@contextmanager
def _transformed(painter: QPainter, transform: QTransform) -> Iterator[None]:
    painter.save()
    painter.setTransform(transform, combine=True)
    try:
        yield
    finally:
        painter.restore()


def _at(painter: QPainter, x: float, y: float, scale: float = 1) -> AbstractContextManager[None]:
    return _transformed(painter, QTransform(scale, 0, 0, scale, x, y))
