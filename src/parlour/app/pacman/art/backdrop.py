"""The walls and dots, kept as pictures so that a frame need not draw them again.

The maze is cut into square patches, drawn as they come into view, so a huge one costs no more
memory than the screen does.
"""

import math
from dataclasses import replace
from itertools import product

from parlour.app.pacman.art.camera import Shot
from parlour.pacman.grid import TILE_PIXELS, Tile, centre_pixel
from parlour.pacman.maze.maze import Maze
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.pictures.sprites import DOT_RADIUS
from parlour.pacman.pictures.walls import draw_walls
from parlour.support.pictures.drawing import Box, Drawing, Picture, disc

PATCH_DEVICE_PIXELS = 256
_OVERLAP_PIXELS = 2 * TILE_PIXELS
"""Walls are traced this far past a patch, so that its edge shows no false corner."""

_Place = tuple[int, int]


class Backdrop:
    """The maze in one wall colour, without the energizers."""

    def __init__(self, maze: Maze, palette: Palette, edge: str) -> None:
        self._maze, self._palette = maze, replace(palette, wall_edge=edge)
        self._walls: dict[_Place, Picture] = {}
        self._patches: dict[_Place, Picture] = {}
        """The walls with the dots on them."""
        self._contents: dict[_Place, tuple[set[Tile], set[Tile]]] = {}
        """Each patch's tiles, and those of them that had a dot when it was drawn."""
        self._side = 0.0
        """Of a patch, in maze pixels."""
        self._dots: frozenset[Tile] = frozenset()

    def draw(self, drawing: Drawing, shot: Shot, dots: frozenset[Tile]) -> None:
        side = PATCH_DEVICE_PIXELS / drawing.density / shot.maze.scale
        if side != self._side:
            self._side, self._walls, self._patches = side, {}, {}
        if dots is not self._dots:
            # Patch by patch, since comparing all the dots of a huge maze would take a frame.
            for place in list(self._patches):
                tiles, shown = self._contents[place]
                if tiles & dots != shown:
                    del self._patches[place]
            self._dots = dots
        places = self._squares(shot.seen, side)
        if shot.following:
            places += self._look_ahead(shot.seen)
        # From a whole pixel of the device, or rounding could part two patches.
        x, y = (round(each * drawing.density) / drawing.density for each in shot.maze[:2])
        with drawing.placed(x, y, shot.maze.scale):
            for place in places:
                drawing.stamp(self._patch(place))

    def _squares(self, pixels: Box, side: float) -> list[_Place]:
        """Those that touch a box, when the maze is cut into squares of this side."""
        inside = pixels.within(Box(0, 0, *self._maze.size_pixels))
        columns = range(int(inside.left / side), math.ceil(inside.right / side))
        rows = range(int(inside.top / side), math.ceil(inside.bottom / side))
        return list(product(columns, rows))

    def _look_ahead(self, seen: Box) -> list[_Place]:
        """Forget far patches, and name one near one, so that scrolling never needs many at once."""
        near = self._squares(seen.inset(*[-self._side] * 4), self._side)
        for place in self._walls.keys() - near:
            del self._walls[place], self._contents[place]
            self._patches.pop(place, None)
        return [place for place in near if place not in self._walls][:1]

    def _patch(self, place: _Place) -> Picture:
        if place not in self._patches:
            box = Box(place[0] * self._side, place[1] * self._side, self._side, self._side)
            tiles = set(self._squares(box.inset(*[-_OVERLAP_PIXELS] * 4), TILE_PIXELS))
            if place not in self._walls:
                self._walls[place] = Picture(box, draw_walls, self._maze, self._palette, tiles)
            self._patches[place] = Picture(box, self._draw_dots, self._walls[place], tiles)
            touched = set(self._squares(box.inset(*[-DOT_RADIUS] * 4), TILE_PIXELS))
            self._contents[place] = touched, touched & self._dots
        return self._patches[place]

    def _draw_dots(self, drawing: Drawing, walls: Picture, tiles: set[Tile]) -> None:
        drawing.stamp(walls)
        for tile in (tiles & self._dots) - self._maze.energizers:
            drawing.fill(disc(*centre_pixel(tile), DOT_RADIUS), self._palette.dot)
