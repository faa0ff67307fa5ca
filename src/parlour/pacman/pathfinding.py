"""Breadth-first search, written to be read.

`shortest_path` is the textbook search over tiles. `onward_distance` is the same search for a
ghost, which may not turn back. The two define how `bfs` ghosts steer, and ghosts/atlas.py is a
cache of their answers.
"""

from collections import deque
from collections.abc import Mapping

from parlour.pacman.grid import Direction, Tile
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.maze.route import Route


def shortest_path(maze: Maze, start: Tile, target: Tile) -> list[Tile] | None:
    """The tiles from `start` to `target`, both included, or None if there is no way.

    Neighbours are tried in the order up, down, left, right, and tunnels are followed.
    """
    if start not in maze.exits:
        return None
    came_from: dict[Tile, Tile | None] = {start: None}
    # First in, first out: every tile is visited before any that is farther from the start.
    frontier = deque([start])
    while frontier:
        tile = frontier.popleft()
        if tile == target:
            return Route(retrace(came_from, target)).on(maze)  # a list that notebooks can draw
        for neighbour in maze.exits[tile].values():
            if neighbour not in came_from:
                came_from[neighbour] = tile
                frontier.append(neighbour)
    return None


def onward_distance(maze: Maze, start: Tile, heading: Direction, target: Tile) -> int | None:
    """The fewest moves to `target` for a ghost that entered `start` going `heading`, or None.

    A ghost turns back only in a dead end, so where it can go depends on how it arrived. The
    search therefore visits pairs of (tile, heading), and its best route may cross a tile twice.
    """
    moves_to = {(start, heading): 0}
    frontier = deque([(start, heading)])
    while frontier:
        tile, heading = frontier.popleft()
        if tile == target:
            return moves_to[tile, heading]
        for way, neighbour in maze.onward(tile, heading).items():
            if (neighbour, way) not in moves_to:
                moves_to[neighbour, way] = moves_to[tile, heading] + 1
                frontier.append((neighbour, way))
    return None


def retrace(came_from: Mapping[Tile, Tile | None], end: Tile) -> list[Tile]:
    """The path to `end`, found backward from it. The start is the tile that came from None."""
    path = [end]
    while (previous := came_from[path[-1]]) is not None:
        path.append(previous)
    return path[::-1]


def reachable(exits: Mapping[Tile, Exits], start: Tile) -> frozenset[Tile]:
    """Every tile with a path from `start`, which must be floor."""
    seen = wave = {start}
    while wave:
        wave = {neighbour for tile in wave for neighbour in exits[tile].values()} - seen
        seen |= wave
    return frozenset(seen)
