"""A small map of a maze too large to show whole, so that the last dots can be found."""

from collections.abc import Iterable

from parlour.app.pacman.art.camera import Shot
from parlour.pacman.grid import TILE_PIXELS, Tile
from parlour.pacman.maze.maze import Maze
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.state import State
from parlour.support.pictures.drawing import Box, Drawing, Picture, disc, rounded_box, shaded

_SIDE_UNITS = 52
_FEW_DOTS = 40
"""So few that each gets a mark of its own: a single pixel is easily missed."""
_BRIEF_TICKS = 30
"""Too short for another level or player to have come on."""
_WALL, _EMPTY, _DOT = range(3)


class Minimap:
    def __init__(self, maze: Maze, palette: Palette) -> None:
        self._maze, self._palette = maze, palette
        self._scale = _SIDE_UNITS / max(maze.width, maze.height)
        self._box = Box(0, 0, maze.width * self._scale, maze.height * self._scale)
        self._cells = bytearray([_WALL]) * (maze.width * maze.height)
        self._ticks = 0
        self._update(frozenset(), maze.exits)

    def draw(self, drawing: Drawing, shot: Shot, state: State) -> None:
        """In the top corner of the view that is farther from Pac-Man."""
        if state.dots is not self._dots:
            here = state.pacman.tile
            # Comparing two sets of thousands of dots would take most of a frame.
            ate_one = (
                len(state.dots) == len(self._dots) - 1
                and 0 < state.ticks - self._ticks < _BRIEF_TICKS
            )
            is_simple = ate_one and here in self._dots and here not in state.dots
            self._update(state.dots, {here} if is_simple else state.dots ^ self._dots)
        self._ticks = state.ticks
        view, unit, scale = shot.view, shot.unit, self._scale
        left = view.right - (self._box.width + 2) * unit
        if shot.maze.outer(*state.pacman.position())[0] > left - _SIDE_UNITS * unit / 2:
            left = view.left + 2 * unit
        seen = Box(*(length * scale / TILE_PIXELS for length in shot.seen))
        with drawing.placed(left, view.top + 2 * unit, unit):
            drawing.stamp(self._picture)
            for box in self._box, seen:
                drawing.stroke(rounded_box(box, 0), self._palette.quiet_text, 0.4)
            for (x, y), radius, colour in self._marks(state):
                drawing.fill(disc((x + 0.5) * scale, (y + 0.5) * scale, radius), colour)

    def _marks(self, state: State) -> list[tuple[Tile, float, str]]:
        palette, dots = self._palette, state.dots if len(state.dots) <= _FEW_DOTS else ()
        return [
            *((tile, 0.6, palette.dot) for tile in dots),
            *((ghost.tile, 0.9, palette.ghosts[ghost.personality]) for ghost in state.ghosts),
            (state.pacman.tile, 1.2, palette.pacman),
        ]

    def _update(self, dots: frozenset[Tile], changed: Iterable[Tile]) -> None:
        palette, width, box = self._palette, self._maze.width, self._box
        for x, y in changed:
            self._cells[y * width + x] = _DOT if (x, y) in dots else _EMPTY
        colours = palette.background, palette.wall_fill, shaded(palette.dot, 0.5)
        self._dots = dots
        self._picture = Picture(box, Drawing.cells, bytes(self._cells), width, colours, box)
