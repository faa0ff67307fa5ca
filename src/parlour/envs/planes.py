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


class Planes:
    """Draws states of games on one maze, in any order, by changing only what differs.

    It draws on `canvas` if given one, which nothing else may write to.
    """

    def __init__(self, maze: Maze, canvas: NDArray[np.uint8] | None = None) -> None:
        self.shape = (len(Plane), maze.height, maze.width)
        self._maze = maze
        self._canvas = np.empty(self.shape, np.uint8) if canvas is None else canvas
        self._canvas[:] = 0
        self._canvas[Plane.WALLS] = 1
        self._cells = self._canvas.data.cast("B")  # Far quicker to index than the array.
        self._places = {(column, row): row * maze.width + column for column, row in maze.exits}
        for place in self._places.values():
            self._cells[place] = 0
        self._starts = [plane * maze.width * maze.height for plane in range(len(Plane))]
        self._dots_drawn: frozenset[Tile] = frozenset()
        self._marks: list[int] = []

    def __reduce__(self) -> tuple[object, ...]:
        """A memory view cannot be copied or pickled, so a copy starts afresh."""
        return Planes, (self._maze,)

    def draw(self, state: State) -> NDArray[np.uint8]:
        """A new array, which the caller may keep."""
        self.update(state)
        return self._canvas.copy()

    def update(self, state: State) -> None:
        cells, places = self._cells, self._places
        _, _, _, fruit, pacman, ghosts, frightened = self._starts
        if state.dots is not self._dots_drawn:
            self._update_dots(state.dots)
        for mark in self._marks:
            cells[mark] = 0
        self._marks = marks = [pacman + places[state.pacman.tile]]
        for ghost in state.ghosts:
            if ghost.activity is ROAMING:
                marks.append((frightened if ghost.frightened else ghosts) + places[ghost.tile])
        if state.fruit_ticks:
            marks.append(fruit + places[self._maze.fruit_tile])
        for mark in marks:
            cells[mark] = 1

    def _update_dots(self, dots: frozenset[Tile]) -> None:
        for tile in dots ^ self._dots_drawn:
            plane = Plane.ENERGIZERS if tile in self._maze.energizers else Plane.DOTS
            self._cells[self._starts[plane] + self._places[tile]] = tile in dots
        self._dots_drawn = dots
