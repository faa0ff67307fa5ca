"""The four ghosts: Blinky, Pinky, Inky and Clyde. Each names the tile it wants in a chase.

How a ghost then gets there is in navigation.py.
"""

from typing import NamedTuple, Protocol

from parlour.pacman.grid import LEFT, UP, Direction, Tile, ahead, squared_distance
from parlour.pacman.maze.maze import Maze

SHY_RADIUS_TILES = 8


class Scene(NamedTuple):
    """What a ghost sees when it picks a target."""

    maze: Maze
    ghost: Tile
    blinky: Tile
    pacman: Tile
    pacman_heading: Direction


class Targeting(Protocol):
    def target(self, scene: Scene) -> Tile:
        """Any tile: it may be a wall, or off the grid."""


class Blinky:
    """Goes straight for Pac-Man."""

    def target(self, scene: Scene) -> Tile:
        return scene.pacman


class Pinky:
    """Lies in wait four tiles ahead of him."""

    def target(self, scene: Scene) -> Tile:
        return ahead(scene.pacman, scene.pacman_heading, 4)


class Inky:
    """Closes in from the side opposite to Blinky."""

    def target(self, scene: Scene) -> Tile:
        pivot = ahead(scene.pacman, scene.pacman_heading, 2)
        return 2 * pivot[0] - scene.blinky[0], 2 * pivot[1] - scene.blinky[1]


class Clyde:
    """Chases from afar, but loses his nerve up close and makes for the bottom-left corner."""

    def target(self, scene: Scene) -> Tile:
        if squared_distance(scene.ghost, scene.pacman) > SHY_RADIUS_TILES**2:
            return scene.pacman
        return 0, scene.maze.height - 1


class Overflowing:
    """Pinky or Inky with the arcade's bug: when Pac-Man faces up, "ahead" is up and left."""

    def __init__(self, intended: Targeting) -> None:
        self.intended = intended

    def target(self, scene: Scene) -> Tile:
        target = self.intended.target(scene)
        # Both targets move four tiles: Inky's pivot moves two, and his vector doubles that.
        return ahead(target, LEFT, 4) if scene.pacman_heading is UP else target


class ArcadeClyde:
    """Clyde as in the arcade: he still chases at exactly eight tiles, and his corner is lower."""

    def target(self, scene: Scene) -> Tile:
        if squared_distance(scene.ghost, scene.pacman) >= SHY_RADIUS_TILES**2:
            return scene.pacman
        return 0, scene.maze.height
