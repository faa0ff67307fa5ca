"""A* search: breadth-first search with a sense of direction, written to be read."""

from collections.abc import Callable
from heapq import heappop, heappush

from parlour.pacman.grid import Tile
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.route import Route
from parlour.pacman.pathfinding import retrace

Estimate = Callable[[Tile], int]
"""A guess at the moves from a tile to the target. It is admissible if it is never too high."""


def a_star(
    maze: Maze, start: Tile, target: Tile, estimate: Estimate | None = None
) -> list[Tile] | None:
    """A path as short as `shortest_path` finds, unless `estimate` is not admissible."""
    if start not in maze.exits or target not in maze.exits:
        return None
    estimate = estimate or wrapping_estimate(maze, target)
    moves_to = {start: 0}
    came_from: dict[Tile, Tile | None] = {start: None}
    # The lowest promised total comes first and, among equals, the tile with the least to go.
    frontier = [(0, 0, start)]
    while frontier:
        total, to_go, tile = heappop(frontier)
        if tile == target:
            return Route(retrace(came_from, target)).on(maze)
        if total - to_go > moves_to[tile]:
            continue  # a shorter way here has been found since
        moves = moves_to[tile] + 1
        for neighbour in maze.exits[tile].values():
            if neighbour not in moves_to or moves < moves_to[neighbour]:
                moves_to[neighbour], came_from[neighbour] = moves, tile
                to_go = estimate(neighbour)
                heappush(frontier, (moves + to_go, to_go, neighbour))
    return None


def wrapping_estimate(maze: Maze, target: Tile) -> Estimate:
    """The moves it would take with no walls, going round an edge that has a tunnel if shorter.

    Plain Manhattan distance is not admissible: it takes a tunnel's two ends to be far apart.
    """
    width, height = maze.width, maze.height

    def estimate(tile: Tile) -> int:
        across, down = abs(tile[0] - target[0]), abs(tile[1] - target[1])
        across = min(across, width - across) if maze.wraps_across else across
        down = min(down, height - down) if maze.wraps_down else down
        return across + down

    return estimate
