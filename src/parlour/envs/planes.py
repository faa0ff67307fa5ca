"""Pac-Man's board as a stack of planes, with a 1 wherever a tile holds that plane's thing."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from parlour.pacman.grid import Tile
from parlour.pacman.maze.maze import Maze
from parlour.pacman.rules.state import ROAMING, State


class Plane(IntEnum):
    """The first index of a grid observation. Row and column follow."""

    WALLS = 0
    """The ghost house and its door too."""
    DOTS = 1
    ENERGIZERS = 2
    FRUIT = 3
    PACMAN = 4
    GHOSTS = 5
    """Those at large and not frightened."""
    FRIGHTENED = 6


# NumPy takes plain integers as indices much faster than members of an enum.
_WALLS, _DOTS, _ENERGIZERS, _FRUIT, _PACMAN, _GHOSTS, _FRIGHTENED = map(int, Plane)


class Planes:
    """Draws states of games on one maze, in any order. Walls and dots are kept between calls."""

    def __init__(self, maze: Maze) -> None:
        self.shape = (len(Plane), maze.height, maze.width)
        self._maze = maze
        self._scenery = np.zeros(self.shape, np.uint8)
        self._dots_drawn: frozenset[Tile] = frozenset()
        self._scenery[_WALLS] = 1
        for column, row in maze.exits:
            self._scenery[_WALLS, row, column] = 0

    def draw(self, state: State) -> NDArray[np.uint8]:
        """A new array, which the caller may keep."""
        if state.dots is not self._dots_drawn:
            self._update_dots(state.dots)
        planes = self._scenery.copy()
        column, row = state.pacman.tile
        planes[_PACMAN, row, column] = 1
        for ghost in state.ghosts:
            if ghost.activity is ROAMING:
                column, row = ghost.tile
                planes[_FRIGHTENED if ghost.frightened else _GHOSTS, row, column] = 1
        if state.fruit_ticks:
            column, row = self._maze.fruit_tile
            planes[_FRUIT, row, column] = 1
        return planes

    def _update_dots(self, dots: frozenset[Tile]) -> None:
        for tile in dots ^ self._dots_drawn:
            column, row = tile
            plane = _ENERGIZERS if tile in self._maze.energizers else _DOTS
            self._scenery[plane, row, column] = tile in dots
        self._dots_drawn = dots
