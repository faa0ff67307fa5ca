"""Making up mazes that are too small for a ghost house: in one piece and without dead ends.

As in generator.py, streets of a full grid are closed at random. Here they are closer together,
and the two halves differ, so that even a tiny size has many mazes.
"""

import random
from collections import Counter
from itertools import pairwise, product
from typing import Final

from parlour.pacman.grid import Tile
from parlour.pacman.maze import symbols

MIN_SIDE_TILES: Final = 11
MAX_BLOCK_CELLS: Final = 3


def small_maze_text(seed: int, size: tuple[int, int]) -> str:
    """Pac-Man starts at the bottom between two energizers, and a ghost in each top corner."""
    width, height = size
    columns, rows = ([*range(1, side - 3, 2), side - 2] for side in size)
    drawing = {
        tile: symbols.DOT
        for (left, top), (right, bottom) in _open_streets(columns, rows, random.Random(seed))
        for tile in product(range(left, right + 1), range(top, bottom + 1))
    }
    for column in (columns[0], columns[-1]):
        drawing[column, rows[0]] = symbols.GHOSTS[0]
        drawing[column, rows[-1]] = symbols.ENERGIZER
    drawing[width // 2, rows[-1]] = symbols.PACMAN
    lines = (
        "".join(drawing.get((x, y), symbols.WALL) for x in range(width)) for y in range(height)
    )
    return "\n".join((f"{symbols.HEADER} {symbols.FORMAT_VERSION}", *lines, ""))


def _open_streets(
    columns: list[int], rows: list[int], rng: random.Random
) -> list[tuple[Tile, Tile]]:
    """Each street as its two ends. Those round the edge all stay open."""
    cells_beside: dict[tuple[Tile, Tile], list[Tile]] = {}
    blocks = {}
    for (left, right), (top, bottom) in product(pairwise(columns), pairwise(rows)):
        a, b, c, d = product((left, right), (top, bottom))
        blocks[a] = {a}
        for street in ((a, b), (a, c), (b, d), (c, d)):
            cells_beside.setdefault(street, []).append(a)
    ways = Counter(end for street in cells_beside for end in street)
    streets = []
    for street in sorted(cells_beside, key=lambda _: rng.random()):
        first, second = (blocks[cells_beside[street][side]] for side in (0, -1))
        joined = first | second
        if (
            first is second
            or len(joined) > MAX_BLOCK_CELLS
            or min(map(ways.__getitem__, street)) < 3
        ):
            streets.append(street)
        else:
            ways.subtract(street)
            blocks.update(dict.fromkeys(joined, joined))
    return streets
