"""A whole maze with something on it, as one picture in maze pixels."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from xml.etree.ElementTree import Element

from parlour.pacman.grid import (
    LEFT,
    RIGHT,
    TILE_PIXELS,
    Direction,
    Tile,
    centre_pixel,
    manhattan_distance,
)
from parlour.pacman.maze.maze import Maze
from parlour.pacman.pictures import sprites
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.pictures.walls import draw_walls
from parlour.pacman.rules.state import State
from parlour.support.pictures.drawing import Box, Drawing, Picture, Point, disc
from parlour.support.pictures.svg import svg_of

PALETTE = Palette()
Actor = tuple[Point, Sequence[Picture]]
"""Where it is, and its sprites."""

_GAPE_DEGREES = 38
_PICTURE_PIXELS = 480
_SMALLEST_SCALE, _LARGEST_SCALE = 1, 4


def maze_picture(
    maze: Maze, dots: Iterable[Tile], actors: Iterable[Actor] = (), route: Sequence[Tile] = ()
) -> Picture:
    box = Box(0, 0, *maze.size_pixels).inset(*[-TILE_PIXELS / 2] * 4)

    def draw(drawing: Drawing) -> None:
        drawing.boxes([box], PALETTE.background)
        draw_walls(drawing, maze, PALETTE, set(product(range(maze.width), range(maze.height))))
        draw_food(drawing, maze, dots)
        if route:
            _draw_route(drawing, route)
        for place, parts in actors:
            for part in parts:
                drawing.stamp(part, *place)

    return Picture(box, draw)


def sized_svg(maze: Maze, picture: Picture) -> Element:
    """At a size that suits a notebook."""
    scale = _PICTURE_PIXELS / max(picture.box.width, picture.box.height)
    scale = min(max(scale, _SMALLEST_SCALE), _LARGEST_SCALE)
    return svg_of(picture, f"A maze of {maze.width} by {maze.height} tiles", scale)


def draw_food(drawing: Drawing, maze: Maze, dots: Iterable[Tile]) -> None:
    radii = sprites.DOT_RADIUS, sprites.ENERGIZER_RADIUS
    discs = (disc(*centre_pixel(tile), radii[tile in maze.energizers]) for tile in sorted(dots))
    if path := [segment for each in discs for segment in each]:
        drawing.fill(path, PALETTE.dot)


def standing(pacmen: Iterable[Tile], ghosts: Iterable[Tile] = ()) -> list[Actor]:
    """Actors at rest on tiles. The ghosts take their colours in turn."""
    actors = [(tile, ghost_at_rest(number)) for number, tile in enumerate(ghosts)]
    actors += [(tile, pacman_at_rest()) for tile in pacmen]
    return [(centre_pixel(tile), parts) for tile, parts in actors]


def pacman_at_rest(heading: Direction = RIGHT) -> Sequence[Picture]:
    return [sprites.pacman(PALETTE.pacman, heading, _GAPE_DEGREES)]


def ghost_at_rest(number: int) -> Sequence[Picture]:
    colour = PALETTE.ghosts[number % len(PALETTE.ghosts)]
    return [sprites.ghost_body(colour, 0), sprites.eyes(PALETTE, LEFT)]


def actors_of(maze: Maze, state: State) -> list[Actor]:
    ghosts = ((each.position(maze), sprites.ghost(PALETTE, each)) for each in state.ghosts)
    return [(state.pacman.position(), pacman_at_rest(state.pacman.heading)), *ghosts]


def _draw_route(drawing: Drawing, route: Sequence[Tile]) -> None:
    path = [
        segment
        for here, there in pairwise(route)
        if manhattan_distance(here, there) == 1  # A tunnel's step would cross the whole maze.
        for segment in (("move", *centre_pixel(here)), ("line", *centre_pixel(there)))
    ]
    drawing.stroke(path, "#4ade80", 3.5)
    drawing.fill(disc(*centre_pixel(route[-1]), 4), PALETTE.text)
