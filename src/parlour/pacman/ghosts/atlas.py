"""A cache of the searches in pathfinding.py, which are too slow to repeat at every junction.

`Atlas.distance` is the number of moves in `shortest_path`, and `Atlas.onward_distance` equals
`onward_distance`, with `NO_PATH` for None. The tests compare each pair. A missing answer is worked
out by a quicker method: one search outward from a target gives its distance from every tile.
In a large maze that search is a `Flood`, unless the maze is mostly long corridors.
"""

import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain, repeat
from weakref import WeakValueDictionary

from parlour.pacman.ghosts.flood import NO_PATH as NO_PATH
from parlour.pacman.ghosts.flood import BitMaze, Flood
from parlour.pacman.grid import Direction, Tile, squared_distance
from parlour.pacman.maze.maze import Maze
from parlour.pacman.pathfinding import reachable

MAX_REMEMBERED_MAZES = 4
MAX_REMEMBERED_DISTANCES = 2_000_000
MAX_REMEMBERED_ANSWERS = 50_000
LARGE_TILES = 3000
_BITS_FOR_A_TILE = 2000
"""A flood's ring takes as long for so many tiles of the grid as a wave takes to visit one."""


class Wave:
    """A breadth-first search from one node, which spreads only as far as it is asked about."""

    def __init__(self, source: int, neighbours: Sequence[Sequence[int]]) -> None:
        self._neighbours = neighbours
        self._distances = [NO_PATH] * len(neighbours)
        self._distances[source] = 0
        self._front = [source]
        self._spreading = threading.Lock()  # Games on different threads share their waves.

    def has_reached(self, node: int) -> bool:
        return self._distances[node] != NO_PATH

    def distance(self, node: int) -> int:
        if not self.has_reached(node):
            with self._spreading:
                while self._front and not self.has_reached(node):
                    self._spread()
        return self._distances[node]

    def _spread(self) -> None:
        distances, neighbours, front = self._distances, self._neighbours, []
        moves = distances[self._front[0]] + 1
        for node in self._front:
            for neighbour in neighbours[node]:
                if distances[neighbour] > moves:
                    distances[neighbour] = moves
                    front.append(neighbour)
        self._front = front


class Region:
    """Tiles that all have paths to each other."""

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self._rows: dict[int, list[int]] = defaultdict(list)
        for column, row in sorted(tiles):
            self._rows[row].append(column)

    def nearest(self, target: Tile) -> Tile:
        """The tile nearest in a straight line. The first in reading order wins a tie."""
        candidates: list[Tile] = []
        for row, columns in self._rows.items():
            # In each row, only the tiles on either side of the target's column can win.
            place = bisect_left(columns, target[0])
            candidates += ((column, row) for column in columns[max(place - 1, 0) : place + 1])
        return min(candidates, key=lambda tile: (squared_distance(tile, target), tile[1], tile[0]))


class Atlas:
    """The distances of one maze. Get it from `atlas_of`, so that games share what it learns."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._regions: dict[Tile, Region] = {}
        self._node, search = _floods(maze) or _waves(maze)
        self._wave = lru_cache(MAX_REMEMBERED_DISTANCES // (len(maze.exits) + 1))(search)
        self._onward_distance = lru_cache(MAX_REMEMBERED_ANSWERS)(self._search_onward)
        self._nearest = lru_cache(MAX_REMEMBERED_ANSWERS)(Region.nearest)

    def prepare(self) -> None:
        """Survey the maze now, or else the first ghost to move would hold up a frame for it."""
        self.nearest_reachable(self._maze.pacman_start, self._maze.pacman_start)

    def distance(self, tile: Tile, target: Tile) -> int:
        """The moves between two floor tiles, or `NO_PATH`."""
        wave, node = self._wave(target), self._node(tile)
        if not wave.has_reached(node) and (moves := self._beeline(tile, target)):
            return moves
        return wave.distance(node)

    def onward_distance(self, tile: Tile, heading: Direction, target: Tile) -> int:
        """What `pathfinding.onward_distance` finds, or `NO_PATH`."""
        return self._onward_distance(tile, heading, target)

    def nearest_reachable(self, start: Tile, target: Tile) -> Tile:
        """`target`, or else the tile with a path that is nearest to it in a straight line.

        The first in reading order wins a tie.
        """
        if start not in self._regions:
            tiles = reachable(self._maze.exits, start)
            self._regions.update(dict.fromkeys(tiles, Region(tiles)))
        region = self._regions[start]
        return target if self._regions.get(target) is region else self._nearest(region, target)

    def _beeline(self, start: Tile, end: Tile) -> int | None:
        """The moves along a path with one bend, if one is clear. No path can be shorter.

        In a large open room, this saves searching most of the tiles.
        """
        columns = _shortest_span(start[0], end[0], self._maze.width, self._maze.wraps_across)
        rows = _shortest_span(start[1], end[1], self._maze.height, self._maze.wraps_down)
        for column, row in ((start[0], end[1]), (end[0], start[1])):
            path = chain(zip(columns, repeat(row)), zip(repeat(column), rows))
            if all(map(self._maze.exits.__contains__, path)):
                return len(columns) + len(rows) - 2
        return None

    def _search_onward(self, tile: Tile, heading: Direction, target: Tile) -> int:
        """Search over (tile, heading), but only until some step leads closer to the target.

        A shortest path never doubles back, so from that step on the plain distance is the answer.
        As in A*, the detour with the lowest possible total is tried first, so the first found
        is the shortest.
        """
        total = self.distance(tile, target)
        if total in (0, NO_PATH):
            return total
        detours, tried = [(total, 0, tile, heading)], set()
        while detours:
            total, moves, tile, heading = heappop(detours)
            if (tile, heading) not in tried:
                tried.add((tile, heading))
                for way, onto in self._maze.onward(tile, heading).items():
                    estimate = moves + 1 + self.distance(onto, target)
                    if estimate == total:
                        return total
                    heappush(detours, (estimate, moves + 1, onto, way))
        return NO_PATH


_Searches = tuple[Callable[[Tile], int], Callable[[Tile], Wave | Flood]]
"""How to number a tile, and how to start a search from one."""


def _waves(maze: Maze) -> _Searches:
    nodes = {tile: node for node, tile in enumerate(maze.exits)}
    neighbours = [[nodes[tile] for tile in ways.values()] for ways in maze.exits.values()]
    return nodes.__getitem__, lambda target: Wave(nodes[target], neighbours)


def _floods(maze: Maze) -> _Searches | None:
    """None if waves are quicker: a flood pays by the ring, and a wave by the tile."""
    if len(maze.exits) < LARGE_TILES or not maze.pacman_starts:
        return None
    bits = BitMaze(maze)
    affordable_rings = len(maze.exits) * _BITS_FOR_A_TILE // (maze.width * maze.height)
    if Flood(bits.place(maze.pacman_start), bits).spread(affordable_rings):
        return None
    return bits.place, lambda target: Flood(bits.place(target), bits)


def _shortest_span(a: int, b: int, size: int, wraps: bool) -> Sequence[int]:
    """The rows or columns from one to another, round the edge if that is open and shorter."""
    low, high = sorted((a, b))
    if wraps and 2 * (high - low) > size:
        return [*range(high, size), *range(low + 1)]
    return range(low, high + 1)


_in_use: WeakValueDictionary[Maze, Atlas] = WeakValueDictionary()


@lru_cache(MAX_REMEMBERED_MAZES)
def atlas_of(maze: Maze) -> Atlas:
    """The latest few are remembered, and so is any that a caller still holds."""
    atlas = _in_use.get(maze)
    if atlas is None:
        atlas = _in_use[maze] = Atlas(maze)
    return atlas


def path_length(maze: Maze, start: Tile, target: Tile) -> int | None:
    """The moves in `shortest_path`, or None without one. Searches are remembered, for speed."""
    if start not in maze.exits or target not in maze.exits:
        return None
    moves = atlas_of(maze).distance(start, target)
    return None if moves == NO_PATH else moves
