"""Breadth-first search over a whole large maze at once, with a set of tiles as one integer.

Bit `row * (width + 1) + column` stands for a tile, so shifting an integer moves all its tiles a
step. The spare column is wall, which stops a step from running on into the next row. A ring of the
search then costs the same few operations however many tiles it has.
"""

import threading

from parlour.pacman.grid import LEFT, UP, Tile
from parlour.pacman.maze.maze import Maze

NO_PATH = 1_000_000
_RINGS_BETWEEN_LOOKS = 8


class BitMaze:
    def __init__(self, maze: Maze) -> None:
        self._stride, self._size = maze.width + 1, (maze.width + 1) * maze.height
        self.floor = self._bits(list(maze.exits))
        left = [(0, y) for y in range(maze.height) if LEFT in maze.exits.get((0, y), ())]
        top = [(x, 0) for x in range(maze.width) if UP in maze.exits.get((x, 0), ())]
        self._tunnels = [
            (self._bits(mouths), span)
            for mouths, span in ((left, maze.width - 1), (top, self._size - self._stride))
            if mouths
        ]
        """The near mouths of each kind, and how many bits higher the far ones are."""
        self._mouths = 0
        for near, span in self._tunnels:
            self._mouths |= near | near << span

    def place(self, tile: Tile) -> int:
        return tile[1] * self._stride + tile[0]

    def beside(self, tiles: int) -> int:
        """Everything one step from `tiles`, walls included."""
        # A copy that is down and left, a copy of both that is down and right, and then all four
        # a row up: that gives the four neighbours in three shifts.
        stride = self._stride
        pair = tiles | tiles << stride - 1
        result = (pair | pair << stride + 1) >> stride
        if self._mouths and (leaving := tiles & self._mouths):
            for near, span in self._tunnels:
                result |= (leaving & near) << span | leaving >> span & near
        return result

    def _bits(self, tiles: list[Tile]) -> int:
        digits = bytearray(b"0" * self._size)
        for tile in tiles:
            digits[~self.place(tile)] = ord("1")
        return int(digits, 2)


class Flood:
    """A search from one place, which spreads only as far as it is asked about.

    Each tile counts the rings that pass before it is reached. `_counts[n]` holds bit n of every
    tile's count. They count in Gray code, where adding one flips a single bit, so a ring changes
    just one of those integers.
    """

    def __init__(self, source: int, maze: BitMaze) -> None:
        self._maze, self._front, self._rings = maze, 1 << source, 0
        self._unreached = maze.floor ^ self._front
        self._counts: list[int] = []
        self._distances = {source: 0}
        self._spreading = threading.Lock()  # Games on different threads share their floods.

    def has_reached(self, place: int) -> bool:
        return place in self._distances or not self._unreached & 1 << place

    def distance(self, place: int) -> int:
        if place not in self._distances:
            with self._spreading:
                while self._front and not self.has_reached(place):
                    self.spread(_RINGS_BETWEEN_LOOKS)
                self._distances[place] = self._count(place) if self.has_reached(place) else NO_PATH
        return self._distances[place]

    def spread(self, rings: int) -> bool:
        """Go on for so many rings. False if the search has run out of tiles."""
        front, unreached, counts = self._front, self._unreached, self._counts
        for ring in range(self._rings + 1, self._rings + rings + 1):
            flipped = (ring & -ring).bit_length() - 1  # The lowest bit that is set in `ring`.
            if flipped == len(counts):
                counts.append(0)
            counts[flipped] ^= unreached
            front = self._maze.beside(front) & unreached
            unreached ^= front
        self._front, self._unreached, self._rings = front, unreached, self._rings + rings
        return bool(front)

    def _count(self, place: int) -> int:
        bit, count = 1 << place, 0
        for bits in reversed(self._counts):
            # Out of Gray code: each binary digit is the one before it, flipped if this one is set.
            count = 2 * count + (count & 1 ^ bool(bits & bit))
        return count
