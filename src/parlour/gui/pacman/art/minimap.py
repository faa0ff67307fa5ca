"""A small map of a maze too large to show whole, so that the last dots can be found."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art.camera import Shot
from parlour.gui.pacman.art.lettering import round_pen
from parlour.gui.pacman.art.sprites import draw_disc
from parlour.pacman.grid import TILE_PIXELS, Tile
from parlour.pacman.maze.maze import Maze
from parlour.pacman.rules.state import State

_SIDE_UNITS = 52
_FEW_DOTS = 40
"""So few that each gets a mark of its own: a single pixel is easily missed."""


class Minimap:
    def __init__(self, maze: Maze, palette: Palette) -> None:
        self._palette = palette
        self._image = QImage(maze.width, maze.height, QImage.Format.Format_RGB32)
        self._image.fill(QColor(palette.background))
        self._dots = frozenset(maze.exits)
        self._colours = QColor(palette.wall_fill).rgb(), QColor(palette.dot).darker(200).rgb()
        for tile in self._dots:
            self._image.setPixel(*tile, self._colours[True])

    def paint(self, painter: QPainter, shot: Shot, unit: float, state: State) -> None:
        """Paint in the top corner of the view that is farther from Pac-Man."""
        self._update_dots(state.dots)
        side = _SIDE_UNITS * unit
        size = self._image.size().toSizeF()
        box = QRectF(QPointF(), size.scaled(QSizeF(side, side), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveTopRight(shot.view.topRight() + QPointF(-2, 2) * unit)
        if shot.to_area.map(QPointF(*state.pacman.position())).x() > box.left() - side / 2:
            box.moveLeft(shot.view.left() + 2 * unit)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(box, self._image)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(round_pen(self._palette.quiet_text, 0.4 * unit))
        painter.drawRect(box)
        seen = shot.to_area.inverted()[0].mapRect(shot.view)
        scale = box.width() / size.width()
        corner, extent = seen.topLeft() * scale / TILE_PIXELS, seen.size() * scale / TILE_PIXELS
        painter.drawRect(QRectF(box.topLeft() + corner, extent))
        for (x, y), radius, colour in self._marks(state):
            draw_disc(
                painter, box.topLeft() + QPointF(x + 0.5, y + 0.5) * scale, radius * unit, colour
            )
        painter.restore()

    def _marks(self, state: State) -> list[tuple[Tile, float, str]]:
        palette = self._palette
        return [
            *(
                (tile, 0.6, palette.dot)
                for tile in (state.dots if len(state.dots) <= _FEW_DOTS else ())
            ),
            *((ghost.tile, 0.9, palette.ghosts[ghost.personality]) for ghost in state.ghosts),
            (state.pacman.tile, 1.2, palette.pacman),
        ]

    def _update_dots(self, dots: frozenset[Tile]) -> None:
        if dots is not self._dots:
            for tile in dots ^ self._dots:
                self._image.setPixel(*tile, self._colours[tile in dots])
            self._dots = dots
