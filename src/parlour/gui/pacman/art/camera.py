"""Where the maze goes on screen: all of it if it fits, or else the part around Pac-Man."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from parlour.pacman.grid import TILE_PIXELS
from parlour.pacman.maze.maze import Maze

# The screen is laid out in units of its own, so that scores stay legible beside a huge maze.
SCREEN_WIDTH, SCREEN_HEIGHT, HEADER, FOOTER = 232, 290, 24, 18
MIN_TILE_PIXELS, FOLLOWED_TILE_PIXELS = 13, 20
_MIN_TILE_UNITS = 5
"""In a tiny window everything is small, and that alone is no reason to scroll."""
_MARGIN = 4
_WIDEST = 1.7


class Shot(NamedTuple):
    to_area: QTransform
    """From maze pixels."""
    view: QRectF
    """The part of the area that shows the maze."""
    following: bool


def widening(maze: Maze) -> float:
    """How many times wider than usual a picture of this maze is best made."""
    return min(max(maze.width / maze.height, 1), _WIDEST)


def screen_unit(area: QRectF) -> float:
    return min(area.width() / SCREEN_WIDTH, area.height() / SCREEN_HEIGHT)


def frame(maze: Maze, area: QRectF, focus: QPointF) -> Shot:
    """Place the maze in `area`. If tiles would be too small, keep the pixel `focus` central."""
    unit = screen_unit(area)
    room = area.adjusted(_MARGIN * unit, HEADER * unit, -_MARGIN * unit, -FOOTER * unit)
    width, height = maze.size_pixels
    scale = min(room.width() / width, room.height() / height)
    following = scale * TILE_PIXELS < min(MIN_TILE_PIXELS, _MIN_TILE_UNITS * unit)
    if following:
        scale = min(FOLLOWED_TILE_PIXELS / TILE_PIXELS, unit)
    left = _origin(room.left(), room.width(), width * scale, focus.x() * scale)
    top = _origin(room.top(), room.height(), height * scale, focus.y() * scale)
    whole = QRectF(left, top, width * scale, height * scale)
    return Shot(
        QTransform(scale, 0, 0, scale, left, top), whole & room if following else whole, following
    )


def _origin(start: float, room: float, length: float, focus: float) -> int:
    """Along one axis: centred if the maze fits, and otherwise never scrolled past its edge."""
    if length <= room:
        return round(start + (room - length) / 2)
    return round(start - min(max(focus - room / 2, 0), length - room))
