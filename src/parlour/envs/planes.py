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


# Plain integers are much faster to reckon with than members of an enum.
_WALLS, _DOTS, _ENERGIZERS, _FRUIT, _PACMAN, _GHOSTS, _FRIGHTENED = map(int, Plane)


class Planes:
    """Draws states of games on one maze, in any order, by changing only what differs.

    It draws on `canvas` if given one, which nothing else may write to.
    """

    def __init__(self, maze: Maze, canvas: NDArray[np.uint8] | None = None) -> None:
        self.shape = (len(Plane), maze.height, maze.width)
        self._maze = maze
        self._canvas = np.empty(self.shape, np.uint8) if canvas is None else canvas
        self._canvas[:] = 0
        self._canvas[_WALLS] = 1
        self._cells = self._canvas.data  # A memory view is far quicker to index than an array.
        for column, row in maze.exits:
            self._cells[_WALLS, row, column] = 0
        self._dots_drawn: frozenset[Tile] = frozenset()
        self._marks: list[tuple[int, Tile]] = []

    def __reduce__(self) -> tuple[object, ...]:
        """A memory view cannot be copied or pickled, so a copy starts afresh."""
        return Planes, (self._maze,)

    def draw(self, state: State) -> NDArray[np.uint8]:
        """A new array, which the caller may keep."""
        self.update(state)
        return self._canvas.copy()

    def update(self, state: State) -> None:
        if state.dots is not self._dots_drawn:
            self._update_dots(state.dots)
        marks = [(_PACMAN, state.pacman.tile)]
        for ghost in state.ghosts:
            if ghost.activity is ROAMING:
                marks.append((_FRIGHTENED if ghost.frightened else _GHOSTS, ghost.tile))
        if state.fruit_ticks:
            marks.append((_FRUIT, self._maze.fruit_tile))
        if marks != self._marks:
            cells = self._cells
            for plane, (column, row) in self._marks:
                cells[plane, row, column] = 0
            for plane, (column, row) in marks:
                cells[plane, row, column] = 1
            self._marks = marks

    def _update_dots(self, dots: frozenset[Tile]) -> None:
        for tile in dots ^ self._dots_drawn:
            column, row = tile
            plane = _ENERGIZERS if tile in self._maze.energizers else _DOTS
            self._cells[plane, row, column] = tile in dots
        self._dots_drawn = dots
