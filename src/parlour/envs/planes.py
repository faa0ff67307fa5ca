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
    """Draws states of games on one maze, in any order. Walls and dots are kept between calls.

    They are kept in `stack[index]`, if that is given.
    """

    def __init__(self, maze: Maze, stack: NDArray[np.uint8] | None = None, index: int = 0) -> None:
        self.shape = (len(Plane), maze.height, maze.width)
        self._maze = maze
        self._scenery = np.empty(self.shape, np.uint8) if stack is None else stack[index]
        self._dots_drawn: frozenset[Tile] = frozenset()
        self._scenery[:] = 0
        self._scenery[_WALLS] = 1
        for column, row in maze.exits:
            self._scenery[_WALLS, row, column] = 0
        first, area = index * self._scenery.size, maze.width * maze.height
        starts = (first + plane * area for plane in (_FRUIT, _PACMAN, _GHOSTS, _FRIGHTENED))
        self._layout = (maze.width, *starts)

    def draw(self, state: State) -> NDArray[np.uint8]:
        """A new array, which the caller may keep. This is for planes with no `stack`."""
        marks: list[int] = []
        self.prepare(state, marks)
        planes = self._scenery.copy()
        planes.put(marks, 1)
        return planes

    def prepare(self, state: State, marks: list[int]) -> None:
        """Draw the dots, and add to `marks` the flat index of each other thing to be drawn."""
        if state.dots is not self._dots_drawn:
            self._update_dots(state.dots)
        width, fruit, pacman, ghosts, frightened = self._layout
        column, row = state.pacman.tile
        marks.append(pacman + row * width + column)
        for ghost in state.ghosts:
            if ghost.activity is ROAMING:
                column, row = ghost.tile
                marks.append((frightened if ghost.frightened else ghosts) + row * width + column)
        if state.fruit_ticks:
            column, row = self._maze.fruit_tile
            marks.append(fruit + row * width + column)

    def _update_dots(self, dots: frozenset[Tile]) -> None:
        changed = self._dots_drawn - dots
        if len(self._dots_drawn) - len(changed) < len(dots):  # Some have come back.
            changed = dots ^ self._dots_drawn
        for tile in changed:
            column, row = tile
            plane = _ENERGIZERS if tile in self._maze.energizers else _DOTS
            self._scenery[plane, row, column] = tile in dots
        self._dots_drawn = dots
