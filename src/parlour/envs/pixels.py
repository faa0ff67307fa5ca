"""Pac-Man's board as a picture, eight pixels to a tile.

Agents learn from these very pixels, so they do not follow the game's own art.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.envs.planes import Plane, Planes
from parlour.pacman.grid import DOWN, HALF_TILE, LEFT, RIGHT, TILE_PIXELS, UP, centre_pixel
from parlour.pacman.maze.maze import Maze
from parlour.pacman.rules.levels import Level
from parlour.pacman.rules.state import Ghost, State

Colour = tuple[int, int, int]

WALL: Colour = (24, 36, 130)
DOOR: Colour = (150, 90, 130)
FOOD: Colour = (255, 217, 184)
FRUIT: Colour = (70, 220, 90)
PACMAN: Colour = (255, 225, 26)
GHOSTS: tuple[Colour, ...] = ((255, 59, 59), (255, 163, 224), (46, 230, 240), (255, 171, 64))
FRIGHTENED: Colour = (80, 110, 255)
WHITE: Colour = (255, 255, 255)


class Palette(NamedTuple):
    wall: Colour = WALL
    pacman: Colour = PACMAN
    ghosts: tuple[Colour, ...] = GHOSTS
    frightened: Colour = FRIGHTENED
    flashing: Colour = WHITE
    eyes: Colour = WHITE


USUAL = Palette()
CONTRAST = Palette(
    wall=(12, 18, 70),
    pacman=(255, 255, 190),
    ghosts=((255, 150, 150), (255, 135, 225), (56, 235, 245), (255, 168, 55)),
    frightened=(30, 50, 255),
    flashing=(0, 120, 120),
    eyes=(110, 110, 110),
)
"""In grey, walls are near 20, edible ghosts 70 or 85, deadly ones 180 and Pac-Man 250."""


def _sprite(rows: str) -> NDArray[np.bool_]:
    return np.array([[pixel == "#" for pixel in row] for row in rows.split()])


_BALL = _sprite("........ ..####.. .######. .######. .######. .######. ..####.. ........")
_GHOST = _sprite("..####.. .######. ######## ######## ######## ######## ######## ##.##.##")
_EYES = _sprite("........ ........ .##..##. .##..##. ........ ........ ........ ........")
_CHOMP = _sprite("..####.. .######. ######.. ####.... ####.... ######.. .######. ..####..")
_PACMEN = {way: np.rot90(_CHOMP, turns) for turns, way in enumerate((RIGHT, UP, LEFT, DOWN))}
_DOT_PIXELS = slice(HALF_TILE - 1, HALF_TILE + 1)


class Painter:
    """Paints states of games on one maze, as (row, column, red-green-blue)."""

    def __init__(self, maze: Maze, palette: Palette = USUAL) -> None:
        self.shape = (maze.height * TILE_PIXELS, maze.width * TILE_PIXELS, 3)
        self._maze, self._planes, self._palette = maze, Planes(maze), palette
        tiles = np.full((maze.height, maze.width, 3), palette.wall, np.uint8)
        for column, row in (*maze.exits, *(maze.house.tiles if maze.house else ())):
            tiles[row, column] = 0
        for column, row in maze.house.door if maze.house else ():
            tiles[row, column] = DOOR
        self._backdrop = tiles.repeat(TILE_PIXELS, axis=0).repeat(TILE_PIXELS, axis=1)

    def paint(self, state: State, level: Level) -> NDArray[np.uint8]:
        """A new array, which the caller may keep."""
        image, palette = self._backdrop.copy(), self._palette
        self._paint_food(image, state)
        _stamp(image, _PACMEN[state.pacman.heading], state.pacman.position(), palette.pacman)
        for ghost in reversed(state.ghosts):
            centre = ghost.position(self._maze)
            if not ghost.eaten:
                _stamp(image, _GHOST, centre, _ghost_colour(ghost, state, level, palette))
            _stamp(image, _EYES, centre, palette.eyes)
        return image

    def _paint_food(self, image: NDArray[np.uint8], state: State) -> None:
        maze = self._maze
        rows, columns = self._planes.draw(state)[Plane.DOTS].nonzero()
        by_tile = image.reshape(maze.height, TILE_PIXELS, maze.width, TILE_PIXELS, 3)
        by_tile[rows, _DOT_PIXELS, columns, _DOT_PIXELS] = FOOD
        for tile in maze.energizers & state.dots:
            _stamp(image, _BALL, centre_pixel(tile), FOOD)
        if state.fruit_ticks:
            _stamp(image, _BALL, centre_pixel(maze.fruit_tile), FRUIT)


def _ghost_colour(ghost: Ghost, state: State, level: Level, palette: Palette) -> Colour:
    if not ghost.frightened:
        return palette.ghosts[ghost.personality]
    return palette.flashing if level.flashing(state.fright_ticks) else palette.frightened


def _stamp(
    image: NDArray[np.uint8], sprite: NDArray[np.bool_], centre: tuple[int, int], colour: Colour
) -> None:
    """What passes an edge of the image comes in at the other, as through a tunnel."""
    (x, y), (height, width, _), (rows, columns) = centre, image.shape, sprite.nonzero()
    image[(rows + y - HALF_TILE) % height, (columns + x - HALF_TILE) % width] = colour
