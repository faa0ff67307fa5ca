"""Breadth-first searches of a whole maze, remembered so that ghosts can ask again for free.

One search, spreading backwards from a target, gives the distance to it from everywhere.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from parlour.pacman.grid import OPPOSITE, Direction, Tile, squared_distance
from parlour.pacman.maze import Maze
from parlour.pacman.pathfinding import reachable

NO_PATH = 1_000_000
MAX_REMEMBERED_MAZES = 4
MAX_REMEMBERED_DISTANCES = 2_000_000
MAX_REMEMBERED_TARGETS = 10_000


def distances_to(goals: Iterable[int], ways_in: Sequence[Sequence[int]]) -> list[int]:
    """Each node's moves to the nearest goal, where `ways_in[n]` are the nodes that lead to n."""
    distances = [NO_PATH] * len(ways_in)
    wave = list(goals)
    for node in wave:
        distances[node] = 0
    moves = 0
    while wave:
        moves += 1
        next_wave = []
        for node in wave:
            for previous in ways_in[node]:
                if distances[previous] == NO_PATH:
                    distances[previous] = moves
                    next_wave.append(previous)
        wave = next_wave
    return distances


class Atlas:
    """The distances of one maze. Get it from `atlas_of`, so that games share what it learns."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._regions: dict[Tile, frozenset[Tile]] = {}
        self._tiles = {tile: number for number, tile in enumerate(maze.exits)}
        self._tile_ways_in = [
            [self._tiles[neighbour] for neighbour in exits.values()]
            for exits in maze.exits.values()
        ]
        arrivals = ((tile, OPPOSITE[way]) for tile, exits in maze.exits.items() for way in exits)
        self._arrivals = {arrival: number for number, arrival in enumerate(arrivals)}
        self._arrival_ways_in: list[list[int]] = [[] for _ in self._arrivals]
        for (tile, heading), number in self._arrivals.items():
            for way, neighbour in maze.onward(tile, heading).items():
                self._arrival_ways_in[self._arrivals[neighbour, way]].append(number)

        searches = MAX_REMEMBERED_DISTANCES // (len(self._tiles) + len(self._arrivals) + 1)
        self._by_tile = lru_cache(searches)(self._search_tiles)
        self._by_arrival = lru_cache(searches)(self._search_arrivals)
        self._nearest = lru_cache(MAX_REMEMBERED_TARGETS)(self._find_nearest)

    def distance(self, tile: Tile, target: Tile) -> int:
        """The moves between two floor tiles, or `NO_PATH`."""
        return self._by_tile(target)[self._tiles[tile]]

    def onward_distance(self, tile: Tile, heading: Direction, target: Tile) -> int:
        """The same for someone who arrived going `heading` and turns back only in dead ends."""
        return self._by_arrival(target)[self._arrivals[tile, heading]]

    def nearest_reachable(self, start: Tile, target: Tile) -> Tile:
        """`target`, or else the tile with a path that is nearest to it in a straight line.

        The first in reading order wins a tie.
        """
        if start not in self._regions:
            found = reachable(self._maze.exits, start)
            self._regions.update(dict.fromkeys(found, found))
        region = self._regions[start]
        return target if target in region else self._nearest(region, target)

    def _search_tiles(self, target: Tile) -> list[int]:
        return distances_to([self._tiles[target]], self._tile_ways_in)

    def _search_arrivals(self, target: Tile) -> list[int]:
        goals = (self._arrivals[target, OPPOSITE[way]] for way in self._maze.exits[target])
        return distances_to(goals, self._arrival_ways_in)

    def _find_nearest(self, region: frozenset[Tile], target: Tile) -> Tile:
        # A tile close by settles it, which spares a large maze the look at every tile.
        column, row = target
        close = region.intersection((column + x, row + y) for x, y in _CLOSE_BY)
        return min(close or region, key=lambda t: (squared_distance(t, target), t[1], t[0]))


_CLOSE_BY = [(x, y) for x in range(-5, 6) for y in range(-5, 6) if x * x + y * y <= 25]


@lru_cache(MAX_REMEMBERED_MAZES)
def atlas_of(maze: Maze) -> Atlas:
    return Atlas(maze)
