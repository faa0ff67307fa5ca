"""Drawing a maze from its symbols, for the editor. A unit is a tile."""

import math
import re
from collections.abc import Iterable

from parlour.app.pacman.art.lettering import stroke_text
from parlour.app.pacman.editor.layout import GHOST_TURNS, Layout
from parlour.pacman.grid import LEFT, RIGHT, Tile
from parlour.pacman.maze import symbols
from parlour.pacman.pictures import sprites
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import (
    Box,
    Drawing,
    Picture,
    disc,
    faded,
    polyline,
    shaded,
    sprite,
)

_MAX_DETAILED_TILES = 4000
"""With more in view, each is a plain speck of colour."""
_SPRITE_SCALE = 0.46 / sprites.RADIUS


def draw_layout(drawing: Drawing, layout: Layout, seen: Box, palette: Palette) -> None:
    whole = Box(0, 0, layout.width, layout.height)
    seen = seen.within(whole)
    if seen.width * seen.height > _MAX_DETAILED_TILES:
        _draw_specks(drawing, layout, whole, palette)
        return
    columns = range(int(seen.left), math.ceil(seen.right))
    rows = range(int(seen.top), math.ceil(seen.bottom))
    drawing.boxes([whole], palette.background)
    solids = _solid_colours(palette)
    for symbol, colour in solids.items():
        runs = [
            ("box", run.start(), y, len(run[0]), 1, 0)
            for y in rows
            for run in re.compile(f"{symbol}+").finditer(
                layout.rows[y], columns.start, columns.stop
            )
        ]
        drawing.fill(runs, colour)  # As one shape, so that no seams show.
    ghosts = _ghost_numbers(layout)
    for y in rows:
        for x in columns:
            if (symbol := layout.rows[y][x]) not in solids and symbol != symbols.FLOOR:
                picture = tile_picture(symbol, palette, ghosts.get((x, y), 0))
                drawing.stamp(picture, x + 0.5, y + 0.5)


def draw_guides(drawing: Drawing, layout: Layout, pixel: float, palette: Palette) -> None:
    """The grid, unless it would be too fine. `pixel` is a pixel's size."""
    width, height = layout.width, layout.height
    if pixel < 1 / 6:
        down = [(x, 0, x, height) for x in range(width + 1)]
        across = [(0, y, width, y) for y in range(height + 1)]
        drawing.lines([*down, *across], faded(palette.quiet_text, 0.2), pixel)


def draw_marks(drawing: Drawing, tiles: Iterable[Tile], colour: str) -> None:
    """A frame on each, so that the tile itself can still be seen."""
    picture = sprite(0.5, _draw_mark, colour)
    for x, y in tiles:
        drawing.stamp(picture, x + 0.5, y + 0.5)


def tile_picture(symbol: str, palette: Palette, ghost: int = 0) -> Picture:
    return sprite(0.5, _draw_tile, symbol, palette, ghost % len(palette.ghosts))


def _solid_colours(palette: Palette) -> dict[str, str]:
    return {
        symbols.WALL: shaded(palette.wall_edge, 0.68),
        symbols.HOUSE_FLOOR: shaded(palette.door, 0.35),
    }


def _ghost_numbers(layout: Layout) -> dict[Tile, int]:
    """In the order of `Maze.ghost_starts`, which gives each ghost its colour."""
    order = sorted(
        (GHOST_TURNS.index(found[0]), found.start(), -y)
        for y, row in enumerate(layout.rows)
        for found in re.finditer(f"[{GHOST_TURNS}]", row)
    )
    return {(x, -y): number for number, (_, x, y) in enumerate(order)}


def _draw_specks(drawing: Drawing, layout: Layout, box: Box, palette: Palette) -> None:
    colours = {
        symbols.FLOOR: palette.background,
        **_solid_colours(palette),
        symbols.DOT + symbols.NO_UP_DOT: shaded(palette.dot, 0.2),
        symbols.ENERGIZER: palette.dot,
        symbols.PACMAN: palette.pacman,
        GHOST_TURNS: palette.ghosts[0],
        symbols.DOOR: palette.door,
    }
    numbers = {symbol: number for number, kind in enumerate(colours) for symbol in kind}
    cells = bytes(numbers.get(symbol, 0) for row in layout.rows for symbol in row)
    drawing.cells(cells, layout.width, list(colours.values()), box)


def _draw_mark(drawing: Drawing, colour: str) -> None:
    frame = [("box", -0.43, -0.43, 0.86, 0.86, 0.15)]
    drawing.fill(frame, faded(colour, 0.2))
    drawing.stroke(frame, colour, 0.12)


def _draw_tile(drawing: Drawing, symbol: str, palette: Palette, ghost: int) -> None:
    if colour := _solid_colours(palette).get(symbol):
        drawing.boxes([Box.around(0, 0, 1, 1)], colour)
    elif symbol == symbols.DOOR:
        drawing.boxes([Box.around(0, 0, 1, 0.3)], palette.door)
    elif symbol == symbols.TUNNEL:
        for y in (-0.16, 0.16):
            drawing.stroke(polyline([(-0.3, y), (0.3, y)]), shaded(palette.points, 0.6), 0.1)
    elif symbol == symbols.PACMAN:
        with drawing.placed(0, 0, _SPRITE_SCALE):
            drawing.stamp(sprites.pacman(palette.pacman, RIGHT, 38))
    elif symbol in GHOST_TURNS:
        with drawing.placed(0, 0, _SPRITE_SCALE):
            drawing.stamp(sprites.ghost_body(palette.ghosts[ghost], 0))
            if symbol == symbols.GHOST:
                drawing.stamp(sprites.eyes(palette, LEFT))
            else:
                stroke_text(drawing, symbol, 0, 0, 6, palette.background)
    if symbol in symbols.NO_UP:
        drawing.stroke(polyline([(-0.36, -0.38), (0.36, -0.38)]), palette.points, 0.14)
    if symbol in symbols.DOTS:
        drawing.fill(disc(0, 0, 0.34 if symbol == symbols.ENERGIZER else 0.12), palette.dot)
