"""Tiles, directions and straight-line distances."""

from enum import IntEnum
from typing import Final

Tile = tuple[int, int]
"""(column, row), counted from the top left."""

TILE_PIXELS: Final = 8
HALF_TILE: Final = TILE_PIXELS // 2


class Direction(IntEnum):
    """The four ways to go, in the order that searches try them."""

    UP = 0
    DOWN = 1
    LEFT = 2
    RIGHT = 3


UP, DOWN, LEFT, RIGHT = Direction
OPPOSITE: Final = (DOWN, UP, RIGHT, LEFT)
STEPS: Final = ((0, -1), (0, 1), (-1, 0), (1, 0))


def ahead(tile: Tile, heading: Direction, count: int = 1) -> Tile:
    """The tile `count` steps on, ignoring walls and the edge of the grid."""
    across, down = STEPS[heading]
    return tile[0] + across * count, tile[1] + down * count


def manhattan_distance(a: Tile, b: Tile) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def squared_distance(a: Tile, b: Tile) -> int:
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + down * down


def centre_pixel(tile: Tile) -> tuple[int, int]:
    return tile[0] * TILE_PIXELS + HALF_TILE, tile[1] * TILE_PIXELS + HALF_TILE
