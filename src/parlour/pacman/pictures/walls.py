"""Rounded wall outlines, derived from the shape of any maze."""

from collections import defaultdict
from collections.abc import Iterator, Set

from parlour.pacman.grid import HALF_TILE, STEPS, TILE_PIXELS, Tile, centre_pixel
from parlour.pacman.maze.maze import Maze
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import Drawing, Path, faded, polyline

INSET_PIXELS = 2.6
"""Walls are drawn smaller than their tiles, since the actors are wider than a corridor."""
MAX_RADIUS_PIXELS = 3.6

_Step = tuple[int, int]


def draw_walls(drawing: Drawing, maze: Maze, palette: Palette, tiles: Set[Tile]) -> None:
    """Those among `tiles`, and the house's door."""
    if house := maze.house:
        reach = HALF_TILE + INSET_PIXELS
        (left, y), (right, _) = (centre_pixel(house.door[end]) for end in (0, -1))
        drawing.stroke(polyline([(left - reach, y), (right + reach, y)]), palette.door, 1.2)
    walls = {tile for tile in tiles if tile not in maze.exits}
    if house:
        walls -= house.tiles | set(house.door)
    draw_wall_tiles(drawing, walls, palette)


def draw_wall_tiles(drawing: Drawing, walls: Set[Tile], palette: Palette) -> None:
    outlines = wall_outlines(walls)
    drawing.fill(outlines, palette.wall_fill)
    drawing.stroke(outlines, faded(palette.wall_edge, 0.15), 2.2)
    drawing.stroke(outlines, palette.wall_edge, 0.75)


def wall_outlines(walls: Set[Tile]) -> Path:
    """One closed curve for each edge of each mass of wall, in maze pixels."""
    return [segment for corners in _loops(walls) for segment in _rounded_loop(corners)]


def _loops(walls: Set[Tile]) -> Iterator[list[complex]]:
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


def _walk(edges: dict[Tile, set[_Step]], start: Tile) -> Iterator[complex]:
    """The corners are complex numbers, x + y*1j, since those add and scale as vectors do."""
    first = step = min(edges[start])
    x, y = start
    while True:
        x, y = x + step[0], y + step[1]
        # Turning right when there is a choice keeps apart walls that touch only at a corner.
        right = -step[1], step[0]
        turn = right if right in edges[x, y] else min(edges[x, y])
        edges[x, y].remove(turn)
        if turn != step:
            inward = complex(-step[1] - turn[1], step[0] + turn[0])
            yield complex(x, y) * TILE_PIXELS + inward * INSET_PIXELS
        if (x, y) == start and turn == first:
            return
        step = turn


def _rounded_loop(corners: list[complex]) -> Iterator[tuple[object, ...]]:
    for index, corner in enumerate(corners):
        before, after = corners[index - 1] - corner, corners[(index + 1) % len(corners)] - corner
        radius = min(MAX_RADIUS_PIXELS, abs(before) / 2, abs(after) / 2)
        begin, end = (corner + side * radius / abs(side) for side in (before, after))
        yield "line" if index else "move", begin.real, begin.imag
        yield "curve", corner.real, corner.imag, end.real, end.imag
    yield ("close",)
