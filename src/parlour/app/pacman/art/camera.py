"""Where the maze goes on screen: all of it if it fits, or else the part around Pac-Man."""

from functools import lru_cache
from typing import NamedTuple

from parlour.pacman.grid import TILE_PIXELS
from parlour.pacman.maze.maze import Maze
from parlour.support.pictures.drawing import Box, Placement, Point

# The screen is laid out in units of its own, so that scores stay legible beside a huge maze.
SCREEN_WIDTH, SCREEN_HEIGHT, HEADER, FOOTER = 232, 290, 24, 18
MIN_TILE_PIXELS, FOLLOWED_TILE_PIXELS = 13, 20
_MIN_TILE_UNITS = 5
"""In a tiny window everything is small, and that alone is no reason to scroll."""
_MARGIN = 4
_WIDEST = 1.7


class Shot(NamedTuple):
    maze: Placement
    """Where maze pixels lie in the area."""
    view: Box
    """The part of the area that shows the maze."""
    following: bool
    unit: float
    """The size of a screen unit."""

    @property
    def seen(self) -> Box:
        """The view, in maze pixels."""
        left, top, width, height = self.view
        return Box(*self.maze.inner(left, top), width / self.maze.scale, height / self.maze.scale)


def widening(maze: Maze) -> float:
    """How many times wider than usual a picture of this maze is best made."""
    return min(max(maze.width / maze.height, 1), _WIDEST)


@lru_cache(1)
def frame(maze: Maze, area: Box, focus: Point, is_bare: bool) -> Shot:
    """Place the maze in `area`. If tiles would be too small, keep the pixel `focus` central."""
    unit = min(area.width / SCREEN_WIDTH, area.height / SCREEN_HEIGHT)
    margins = (1, 1, 1, 1) if is_bare else (_MARGIN, HEADER, _MARGIN, FOOTER)
    room = area.inset(*(unit * each for each in margins))
    width, height = maze.size_pixels
    scale = min(room.width / width, room.height / height)
    following = scale * TILE_PIXELS < min(MIN_TILE_PIXELS, _MIN_TILE_UNITS * unit)
    if following:
        scale = min(FOLLOWED_TILE_PIXELS / TILE_PIXELS, unit)
    left = _origin(room.left, room.width, width * scale, focus[0] * scale)
    top = _origin(room.top, room.height, height * scale, focus[1] * scale)
    whole = Box(left, top, width * scale, height * scale)
    view = whole.within(room) if following else whole
    return Shot(Placement(left, top, scale), view, following, unit)


def _origin(start: float, room: float, length: float, focus: float) -> int:
    """Along one axis: centred if the maze fits, and otherwise never scrolled past its edge."""
    if length <= room:
        return round(start + (room - length) / 2)
    return round(start - min(max(focus - room / 2, 0), length - room))
