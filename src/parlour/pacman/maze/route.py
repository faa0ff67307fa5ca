"""A path that remembers its maze."""

from parlour.pacman.grid import Tile
from parlour.pacman.maze.maze import Maze


class Route(list[Tile]):
    """A list of tiles that a notebook shows on its maze."""

    maze: Maze | None = None

    def on(self, maze: Maze) -> "Route":
        self.maze = maze
        return self

    def __reduce__(self) -> tuple[object, ...]:
        """A copy is a plain list, so that it does not carry a maze along."""
        return list, (list(self),)
