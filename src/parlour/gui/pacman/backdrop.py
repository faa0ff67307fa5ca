"""The walls and dots, kept as an image so that a frame need not draw them again."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from parlour.gui.pacman.lettering import round_pen
from parlour.gui.pacman.palette import Palette
from parlour.gui.pacman.sprites import draw_disc
from parlour.gui.pacman.walls import INSET_PIXELS, wall_outlines
from parlour.pacman.grid import HALF_TILE, Tile, centre_pixel
from parlour.pacman.maze import Maze

_DOT_RADIUS = 1.0


class Backdrop:
    def __init__(self, maze: Maze, palette: Palette) -> None:
        self._maze, self._palette = maze, palette
        self._outlines = wall_outlines(maze)
        self._image = QImage()
        self._scale, self._flashing = 0.0, False
        self._dots: frozenset[Tile] = frozenset()

    def image(self, scale: float, dots: frozenset[Tile], flashing: bool) -> QImage:
        """The maze at `scale` device pixels to each of its own, without the energizers."""
        if (scale, flashing) != (self._scale, self._flashing):
            self._scale, self._flashing = scale, flashing
            self._draw_walls()
        if dots is not self._dots:
            self._update_dots(dots)
        return self._image

    def _painter(self) -> QPainter:
        painter = QPainter(self._image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self._scale, self._scale)
        return painter

    def _draw_walls(self) -> None:
        width, height = (math.ceil(side * self._scale) for side in self._maze.size_pixels)
        palette = self._palette
        self._image = QImage(width, height, QImage.Format.Format_RGB32)
        self._image.fill(QColor(palette.background))
        self._dots = frozenset()
        edge = QColor(palette.wall_flash if self._flashing else palette.wall_edge)
        glow = QColor(edge)
        glow.setAlpha(38)
        with self._painter() as painter:
            if house := self._maze.house:
                reach = QPointF(HALF_TILE + INSET_PIXELS, 0)
                left, right = (QPointF(*centre_pixel(house.door[end])) for end in (0, -1))
                painter.setPen(round_pen(palette.door, 1.2))
                painter.drawLine(left - reach, right + reach)
            painter.fillPath(self._outlines, QColor(palette.wall_fill))
            painter.strokePath(self._outlines, round_pen(glow, 2.2))
            painter.strokePath(self._outlines, round_pen(edge, 0.75))

    def _update_dots(self, dots: frozenset[Tile]) -> None:
        with self._painter() as painter:
            for tile in dots - self._dots - self._maze.energizers:
                draw_disc(painter, QPointF(*centre_pixel(tile)), _DOT_RADIUS, self._palette.dot)
            for tile in self._dots - dots:
                x, y = centre_pixel(tile)
                painter.fillRect(QRectF(x - 3, y - 3, 6, 6), QColor(self._palette.background))
        self._dots = dots
