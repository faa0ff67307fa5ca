"""A maze as SVG, for pages and notebooks. A unit is a tile, and (0, 0) is the first's centre."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from parlour.pacman.grid import STEPS, Tile, manhattan_distance

if TYPE_CHECKING:
    from parlour.pacman.maze.maze import Maze

WALL_COLOUR, DOT_COLOUR, PACMAN_COLOUR = "#0d1340", "#ffe0c2", "#ffd23f"
GHOST_COLOURS = ("#ff4d4d", "#ff9fdc", "#45dbe8", "#ffab4a")
PACMAN = f'<path d="M0 0l.65-.5a.82 .82 0 1 0 0 1z" fill="{PACMAN_COLOUR}"/>'

_GHOST = "M-.8 .8V0a.8 .8 0 0 1 1.6 0V.8l-.27-.25-.26 .25L0 .55-.27 .8-.53 .55z"
_PICTURE_PIXELS = 480
_SMALLEST_TILE_PIXELS, _LARGEST_TILE_PIXELS = 8, 32


class Route(list[Tile]):
    """A list of tiles that a notebook shows on its maze."""

    maze: "Maze | None" = None

    def on(self, maze: "Maze") -> "Route":
        self.maze = maze
        return self

    def __reduce__(self) -> tuple[object, ...]:
        """A copy is a plain list, so that it does not carry a maze along."""
        return list, (list(self),)

    def _repr_svg_(self) -> str | None:
        if not (self.maze and self):
            return None
        steps = [step for step in pairwise(self) if manhattan_distance(*step) == 1]  # no tunnels
        line = _stroke(_segments(steps), "#4ade80", 0.45) + _stroke(_points(self[-1:]), "#fff", 1)
        return whole_svg(self.maze, line + placed(self[0], PACMAN))


def maze_svg(maze: "Maze") -> str:
    ghosts = (placed(tile, ghost(number)) for number, tile in enumerate(maze.ghost_starts))
    starts = (placed(tile, PACMAN) for tile in maze.pacman_starts)
    return whole_svg(maze, "".join((food(maze, maze.dots), *ghosts, *starts)))


def whole_svg(maze: "Maze", shapes: str) -> str:
    across, down = maze.width + 1, maze.height + 1
    scale = _PICTURE_PIXELS // max(across, down)
    scale = min(max(scale, _SMALLEST_TILE_PIXELS), _LARGEST_TILE_PIXELS)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across * scale}" height="{down * scale}" '
        f'viewBox="-1 -1 {across} {down}" stroke-linecap="round" role="img">'
        f"{walls(maze)}{shapes}</svg>"
    )


def walls(maze: "Maze") -> str:
    """Each corridor is a wide blue line under a narrower black one, which leaves its walls."""
    steps = [  # A tunnel's step leads off the edge.
        ((x, y), (x + STEPS[way][0], y + STEPS[way][1]))
        for (x, y), exits in maze.exits.items()
        for way, to in exits.items()
        if to > (x, y) or manhattan_distance(to, (x, y)) != 1
    ]
    house = maze.house.tiles.difference(maze.house.door) if maze.house else frozenset()
    steps += [
        ((x, y), to) for x, y in sorted(house) for to in ((x + 1, y), (x, y + 1)) if to in house
    ]
    corridors = _segments(steps)
    ground = f'<path d="M-9-9h{maze.width + 18}v{maze.height + 18}H-9z" fill="{WALL_COLOUR}"/>'
    return ground + _stroke(corridors, "#3d5afe", 1.9) + _stroke(corridors, "#06070f", 1.6)


def food(maze: "Maze", dots: Iterable[Tile]) -> str:
    dots = sorted(dots)
    energizers = (tile for tile in dots if tile in maze.energizers)
    return _stroke(_points(dots), DOT_COLOUR, 0.3) + _stroke(_points(energizers), DOT_COLOUR, 0.9)


def ghost(number: int) -> str:
    return ghost_shape(GHOST_COLOURS[number % len(GHOST_COLOURS)])


def ghost_shape(colour: str) -> str:
    eyes = "".join(
        f'<circle cx="{x}" cy="-.1" r=".26" fill="#fff"/>'
        f'<circle cx="{x + 0.1:.1f}" cy="-.1" r=".13" fill="#1a2380"/>'
        for x in (-0.3, 0.3)
    )
    return f'<path d="{_GHOST}" fill="{colour}"/>{eyes}'


def placed(centre: tuple[float, float], shape: str) -> str:
    return f'<g transform="translate({centre[0]} {centre[1]})">{shape}</g>'


def _points(tiles: Iterable[Tile]) -> str:
    return "".join(f"M{x} {y}h0" for x, y in tiles)


def _segments(steps: Iterable[Sequence[Tile]]) -> str:
    return "".join(f"M{x} {y}L{x2} {y2}" for (x, y), (x2, y2) in steps)


def _stroke(outline: str, colour: str, width: float) -> str:
    return f'<path d="{outline}" stroke="{colour}" stroke-width="{width}"/>' if outline else ""
