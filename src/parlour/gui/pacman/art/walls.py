"""Rounded wall outlines, derived from the shape of any maze."""

from collections import defaultdict
from collections.abc import Iterator, Set

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from parlour.pacman.grid import STEPS, TILE_PIXELS, Tile
from parlour.pacman.maze.maze import Maze

INSET_PIXELS = 2.6
"""Walls are drawn smaller than their tiles, since the actors are wider than a corridor."""
MAX_RADIUS_PIXELS = 3.6

_Step = tuple[int, int]


def wall_outlines(maze: Maze, tiles: Set[Tile]) -> QPainterPath:
    """One closed curve for each edge of each mass of wall among `tiles`, in maze pixels."""
    walls = {tile for tile in tiles if tile not in maze.exits}
    if maze.house:
        walls -= maze.house.tiles | set(maze.house.door)
    path = QPainterPath()
    for corners in _loops(walls):
        _add_rounded_loop(path, corners)
    return path


def _loops(walls: Set[Tile]) -> Iterator[list[QPointF]]:
    """Walk round each boundary with the wall on the right, and give its inset corners."""
    edges: dict[Tile, set[_Step]] = defaultdict(set)
    for x, y in walls:
        for across, down in STEPS:
            if (x + across, y + down) not in walls:
                start = x + (across + down > 0), y + (down - across > 0)
                edges[start].add((-down, across))
    for start in sorted(edges):
        while edges[start]:
            yield list(_walk(edges, start))


def _walk(edges: dict[Tile, set[_Step]], start: Tile) -> Iterator[QPointF]:
    first = step = min(edges[start])
    x, y = start
    while True:
        x, y = x + step[0], y + step[1]
        # Turning right when there is a choice keeps apart walls that touch only at a corner.
        right = -step[1], step[0]
        turn = right if right in edges[x, y] else min(edges[x, y])
        edges[x, y].remove(turn)
        if turn != step:
            inward = QPointF(-step[1] - turn[1], step[0] + turn[0])
            yield QPointF(x, y) * TILE_PIXELS + inward * INSET_PIXELS
        if (x, y) == start and turn == first:
            return
        step = turn


def _add_rounded_loop(path: QPainterPath, corners: list[QPointF]) -> None:
    for index, corner in enumerate(corners):
        before, after = corners[index - 1] - corner, corners[(index + 1) % len(corners)] - corner
        radius = min(MAX_RADIUS_PIXELS, before.manhattanLength() / 2, after.manhattanLength() / 2)
        begin = corner + before * (radius / before.manhattanLength())
        if index:
            path.lineTo(begin)
        else:
            path.moveTo(begin)
        path.quadTo(corner, corner + after * (radius / after.manhattanLength()))
    path.closeSubpath()
