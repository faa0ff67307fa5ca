"""The home page's pictures, as SVG, and the icon of the installed site."""

from xml.etree.ElementTree import Element

from parlour.othello import Colour, parse_position
from parlour.othello.board_picture import BoardPicture
from parlour.othello.pictures import FRAME, GROUND_COLOUR, SIDE_COLOURS, draw_board
from parlour.pacman import load_maze
from parlour.pacman.pictures import stills
from parlour.support.pictures.drawing import Box, Drawing, Picture
from parlour.support.pictures.pixels import png_of
from parlour.support.pictures.svg import markup, svg_of

_GHOSTS = ((8, 5), (6, 10), (21, 8), (15, 11))
_PACMAN = (12, 5)
_GAME = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6"
_SVG = "http://www.w3.org/2000/svg"
_ICON = Box(0, 0, 21, 21)


def picture(name: str) -> bytes:
    """One of `PICTURES` in shell.py."""
    if name.startswith("icon-"):
        return _icon(int(name.removeprefix("icon-").removesuffix(".png")))
    return {"board.svg": _board, "maze.svg": _maze}[name]().encode()


def _maze() -> str:
    maze = load_maze()
    dots = ((x, y) for x, y in maze.dots if y != 5 or x > _PACMAN[0])
    picture = stills.maze_picture(maze, dots, stills.standing([_PACMAN], _GHOSTS))
    return _cropped(svg_of(picture), "0 0 224 168")


def _board() -> str:
    board = parse_position(_GAME).board
    picture = Picture(FRAME, draw_board, BoardPicture(board, playable=board.legal_moves()))
    return _cropped(svg_of(picture), "0 30 240 180")


def _icon(pixels: int) -> bytes:
    """As PNG. The figures keep to the middle, since a phone may crop the rest."""
    return png_of(Picture(_ICON, _draw_icon), pixels / _ICON.width)


def _draw_icon(drawing: Drawing) -> None:
    drawing.boxes([_ICON], GROUND_COLOUR)
    drawing.stamp(stills.pacman_at_rest()[0], 9, 10.5)
    for colour, start in ((Colour.WHITE, 90), (Colour.BLACK, 270)):
        half = [("move", 15.2, 10.5), ("arc", 15.2, 10.5, 2.4, start, 180)]
        drawing.fill(half, SIDE_COLOURS[colour])


def _cropped(svg: Element, box: str) -> str:
    svg.attrib = {"viewBox": box, "preserveAspectRatio": "xMidYMid slice", "xmlns": _SVG}
    return markup(svg)
