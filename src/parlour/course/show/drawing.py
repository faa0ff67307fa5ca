"""A picture as SVG. It needs no style sheet, so that every page shows it alike."""

import re
import textwrap
from collections.abc import Callable, Sequence
from itertools import product
from xml.etree.ElementTree import Element, SubElement, tostring

from parlour.course.exercise import Picture
from parlour.course.show.diagrams import TREE_WIDTH, add_heat, add_tree
from parlour.othello.board import Colour
from parlour.othello.pictures import GROUND_COLOUR, SQUARE, disc_sprite
from parlour.pacman.grid import TILE_PIXELS
from parlour.pacman.pictures.stills import PALETTE, ghost_at_rest, pacman_at_rest
from parlour.pacman.pictures.walls import draw_wall_tiles
from parlour.support.pictures.drawing import Box, Drawing, Point, disc
from parlour.support.pictures.drawing import Picture as Sprite
from parlour.support.pictures.svg import add_shapes
from parlour.support.printing import harmless

_CELL, _LINE, _LETTER, _PADDING, _LEAST_WIDTH = 24, 16, 7.9, 10, 240
_GROUND, _INK, _MUTED = "#10121a", "#eceef4", "#a3abbf"
_ACTOR_SCALE, _HEAT_SCALE = 1.8, 1.75

Shape = Callable[[Drawing, Sequence[Point]], None]
"""Draws a symbol at the middle of each of its cells."""


def _squares(side: float, colour: str) -> Shape:
    return lambda drawing, middles: drawing.boxes(
        [Box.around(x, y, side, side) for x, y in middles], colour
    )


def _discs(radius: float, colour: str) -> Shape:
    return lambda drawing, middles: drawing.fill(
        [segment for x, y in middles for segment in disc(x, y, radius)], colour
    )


def _crosses(drawing: Drawing, middles: Sequence[Point]) -> None:
    lines = [(x - 6, y - tilt, x + 6, y + tilt) for x, y in middles for tilt in (-6, 6)]
    drawing.lines(lines, "#a5dd8f", 4)


def _sprites(parts: Sequence[Sprite], scale: float) -> Shape:
    def draw(drawing: Drawing, middles: Sequence[Point]) -> None:
        for middle, part in product(middles, parts):
            with drawing.placed(*middle, scale):
                drawing.stamp(part)

    return draw


def _walls(drawing: Drawing, middles: Sequence[Point]) -> None:
    x, y = middles[0]
    tiles = {(round((at[0] - x) / _CELL), round((at[1] - y) / _CELL)) for at in middles}
    with drawing.placed(x - _CELL / 2, y - _CELL / 2, _CELL / TILE_PIXELS):
        draw_wall_tiles(drawing, tiles, PALETTE)


_SHAPES: dict[str, dict[str, Shape]] = {
    "maze": {
        "%": _walls,
        "-": _squares(_CELL - 2, "#1b1f2d"),
        "+": _squares(18, "#1f6f78"),
        "@": _squares(20, "#7df0fa"),
        "*": _discs(6, "#ff9fdc"),
        ".": _discs(4, PALETTE.dot),
        "P": _sprites(pacman_at_rest(), _ACTOR_SCALE),
        "G": _sprites(ghost_at_rest(0), _ACTOR_SCALE),
        "T": _crosses,
    },
    "board": {
        "X": _sprites([disc_sprite(Colour.BLACK)], _CELL / SQUARE),
        "O": _sprites([disc_sprite(Colour.WHITE)], _CELL / SQUARE),
    },
}
_SHAPES["heat"] = _SHAPES["maze"]
_FELT = _squares(_CELL - 1, GROUND_COLOUR)
_MAZE = re.compile(r"(?=[^PGT]*[PGT])[-%PGT.+@*0-9 \n]+")
_LEGEND_BREAK = re.compile(r"[,.] (?=[^\sa-z] |\(0, 0\))|; ")
_BOARD_ROW = re.compile(r"[\d ](?: \S)+ *")
"""A number or a blank, and then single characters with spaces between."""


def svg_text(picture: Picture) -> str:
    return tostring(draw(picture), "unicode")


def draw(picture: Picture) -> Element:
    """Text that is made only of a maze's symbols is drawn as one, whatever its kind."""
    if picture.kind != "heat" and _MAZE.fullmatch(picture.text):
        picture = picture._replace(kind="maze")
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    ground = SubElement(svg, "rect", rx="8", fill=_GROUND)
    figure, scale = SubElement(svg, "g"), _HEAT_SCALE if picture.kind == "heat" else 1
    across, down, lines = _draw_figure(figure, picture.kind, _printable(picture.text).split("\n"))
    across, y = round(across * scale), _PADDING + round(down * scale)
    width = max(_LEAST_WIDTH, across, *(round(_LETTER * len(line)) for line in lines))
    left = _PADDING + (width - across) / 2
    figure.set("transform", f"translate({left:g} {_PADDING}) scale({scale})")
    for line in lines:
        y += _LINE
        _write(svg, line, _PADDING, y - 4, _INK)
    height = _draw_legend(svg, picture, width, y + 6) + _PADDING
    size = {"width": str(width + 2 * _PADDING), "height": str(height)}
    ground.attrib |= size
    svg.attrib |= size | {
        "viewBox": f"0 0 {size['width']} {height}",
        "style": f"--width: {size['width']}px",
        "aria-label": _printable(picture.text),
    }
    return svg


def _printable(text: str) -> str:
    """XML has no way to hold a control code, or half of an emoji."""
    return harmless(text).encode(errors="replace").decode()


def _board_grid(lines: list[str]) -> tuple[list[str], list[str]]:
    """The squares, with their labels, and then the lines that are left."""
    rows = [re.sub("[-.]", " ", it.rstrip()[::2]) for it in lines if _BOARD_ROW.fullmatch(it)]
    return rows, [line for line in lines if not _BOARD_ROW.fullmatch(line)]


def _draw_figure(svg: Element, kind: str, lines: list[str]) -> tuple[int, int, list[str]]:
    """Gives its width and height, and the lines that are left to be written under it."""
    match kind:
        case "text":
            return 0, 0, lines
        case "tree":
            return TREE_WIDTH, add_tree(svg, lines), []
        case "board":
            rows, lines = _board_grid(lines)
        case _:
            rows, lines = add_heat(svg, lines, _CELL) if kind == "heat" else lines, []
    _draw_grid(svg, kind, rows)
    return _CELL * max(map(len, rows), default=0), _CELL * len(rows), lines


def _draw_grid(svg: Element, kind: str, rows: list[str]) -> None:
    places: dict[str, list[Point]] = {}
    squares = []
    for row, symbols in enumerate(rows):
        for column, symbol in enumerate(symbols):
            middle = _CELL * (column + 0.5), _CELL * (row + 0.5)
            places.setdefault(symbol, []).append(middle)
            if kind == "board" and row and column:
                squares.append(middle)
    _stamp(svg, _FELT, squares)
    for symbol, middles in places.items():
        if symbol in _SHAPES[kind]:
            _stamp(svg, _SHAPES[kind][symbol], middles)
        elif symbol != " ":
            for x, y in middles:
                is_label = kind == "board" and (x, y) not in squares
                _write(
                    svg, symbol, x - _LETTER / 2, y + 4.5, _MUTED if is_label else PALETTE.pacman
                )


def _draw_legend(svg: Element, picture: Picture, width: int, top: int) -> int:
    """With each symbol as it is drawn. Gives the bottom."""
    shapes, right = _SHAPES.get(picture.kind, {}), _PADDING + width
    x, y = float(right), top
    for entry in filter(None, _LEGEND_BREAK.split(_printable(picture.legend))):
        shape = shapes.get(entry[0]) if entry[1:2] == " " else None
        indent = _CELL if shape else 0
        for words in textwrap.wrap(entry[2:] if shape else entry, int((width - indent) / _LETTER)):
            if x + indent + _LETTER * len(words) > right:
                x, y = _PADDING, y + _CELL
            if shape:
                if picture.kind == "board":
                    _stamp(svg, _FELT, [(x + 10, y - 12)])
                _stamp(svg, shape, [(x + 10, y - 12)])
            _write(svg, words, x + indent, y - 7, _MUTED)
            x, shape = x + indent + _LETTER * (len(words) + 2), None
    return y


def _stamp(svg: Element, shape: Shape, middles: Sequence[Point]) -> None:
    if middles:
        shape(drawing := Drawing(), middles)
        add_shapes(svg, drawing.steps)


def _write(svg: Element, text: str, x: float, y: float, colour: str) -> None:
    look = {"font-family": "monospace", "font-size": "13", "fill": colour}
    for words in re.finditer(r"\S+( \S+)*", text):  # SVG would run longer gaps together.
        left = x + _LETTER * words.start()
        SubElement(svg, "text", look, x=f"{left:g}", y=f"{y:g}").text = words[0]
