"""The walls and dots, kept as images so that a frame need not draw them again.

The maze is cut into square patches, drawn as they come into view, so a huge one costs no more
memory than the screen does.
"""

import math
from collections.abc import Iterable
from itertools import product

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art.lettering import round_pen
from parlour.gui.pacman.art.sprites import draw_disc
from parlour.gui.pacman.art.walls import INSET_PIXELS, wall_outlines
from parlour.pacman.grid import HALF_TILE, TILE_PIXELS, Tile, centre_pixel
from parlour.pacman.maze.maze import Maze

PATCH_DEVICE_PIXELS = 256
_DOT_RADIUS = 1.0
_OVERLAP_TILES = 2
"""Walls are traced this far past a patch, so that its edge shows no false corner."""

_Place = tuple[int, int]


class Backdrop:
    """The maze in one wall colour, without the energizers."""

    def __init__(self, maze: Maze, palette: Palette, edge: str) -> None:
        self._maze, self._palette, self._edge = maze, palette, edge
        self._patches: dict[_Place, QImage] = {}
        self._scale = 0.0
        self._dots: frozenset[Tile] = frozenset()

    def paint(
        self, painter: QPainter, to_area: QTransform, view: QRectF, dots: frozenset[Tile]
    ) -> None:
        """Paint the part that `to_area` puts inside `view`."""
        density = painter.device().devicePixelRatioF()
        if (scale := to_area.m11() * density) != self._scale:
            self._scale, self._patches = scale, {}
        if dots is not self._dots:
            self._update_dots(dots)
        seen = to_area.inverted()[0].mapRect(view)
        visible = self._places(seen)
        self._keep_near(seen)
        origin = (to_area.map(QPointF()) * density).toPoint()
        for place in visible:
            image = self._patch(place)
            corner = (origin + QPoint(*place) * PATCH_DEVICE_PIXELS).toPointF() / density
            painter.drawImage(QRectF(corner, image.size().toSizeF() / density), image)

    def _places(self, pixels: QRectF) -> list[_Place]:
        """The patches that touch a rectangle of maze pixels."""
        inside = pixels & QRectF(0, 0, *self._maze.size_pixels)
        side = PATCH_DEVICE_PIXELS / self._scale
        columns = range(int(inside.left() / side), math.ceil(inside.right() / side))
        rows = range(int(inside.top() / side), math.ceil(inside.bottom() / side))
        return list(product(columns, rows))

    def _keep_near(self, seen: QRectF) -> None:
        """Forget far patches, and draw one near one, so that scrolling never needs many at once."""
        side = PATCH_DEVICE_PIXELS / self._scale
        near = self._places(seen.adjusted(-side, -side, side, side))
        self._patches = {place: self._patches[place] for place in near if place in self._patches}
        if missing := [place for place in near if place not in self._patches]:
            self._patch(missing[0])

    def _patch(self, place: _Place) -> QImage:
        if place not in self._patches:
            side = PATCH_DEVICE_PIXELS
            self._patches[place] = QImage(side, side, QImage.Format.Format_RGB32)
            self._patches[place].fill(QColor(self._palette.background))
            self._draw_patch(place)
        return self._patches[place]

    def _painter(self, place: _Place) -> QPainter:
        painter = QPainter(self._patches[place])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-QPoint(*place) * PATCH_DEVICE_PIXELS)
        painter.scale(self._scale, self._scale)
        return painter

    def _draw_patch(self, place: _Place) -> None:
        side = PATCH_DEVICE_PIXELS / self._scale / TILE_PIXELS
        region = QRectF(place[0] * side, place[1] * side, side, side).toAlignedRect()
        region.adjust(-_OVERLAP_TILES, -_OVERLAP_TILES, _OVERLAP_TILES, _OVERLAP_TILES)
        region &= QRect(0, 0, self._maze.width, self._maze.height)
        columns = range(region.left(), region.right() + 1)
        tiles = set(product(columns, range(region.top(), region.bottom() + 1)))
        outlines = wall_outlines(self._maze, tiles)
        glow = QColor(self._edge)
        glow.setAlpha(38)
        with self._painter(place) as painter:
            if house := self._maze.house:
                reach = QPointF(HALF_TILE + INSET_PIXELS, 0)
                left, right = (QPointF(*centre_pixel(house.door[end])) for end in (0, -1))
                painter.setPen(round_pen(self._palette.door, 1.2))
                painter.drawLine(left - reach, right + reach)
            painter.fillPath(outlines, QColor(self._palette.wall_fill))
            painter.strokePath(outlines, round_pen(glow, 2.2))
            painter.strokePath(outlines, round_pen(self._edge, 0.75))
            self._draw_dots(painter, tiles & self._dots)

    def _draw_dots(self, painter: QPainter, tiles: Iterable[Tile]) -> None:
        for tile in tiles:
            if tile not in self._maze.energizers:
                draw_disc(painter, QPointF(*centre_pixel(tile)), _DOT_RADIUS, self._palette.dot)

    def _update_dots(self, dots: frozenset[Tile]) -> None:
        before, self._dots = self._dots, dots
        for tile in dots ^ before if self._patches else ():
            x, y = centre_pixel(tile)
            spot = QRectF(x - 3, y - 3, 6, 6)
            for place in self._patches.keys() & self._places(spot):
                with self._painter(place) as painter:
                    if tile in dots:
                        self._draw_dots(painter, [tile])
                    else:
                        painter.fillRect(spot, QColor(self._palette.background))
