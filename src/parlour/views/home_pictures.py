"""The home page's pictures, as SVG, and the icon of the installed site."""

import io
from xml.etree.ElementTree import tostring

from PIL import Image, ImageDraw

from parlour.course.exercise import Picture
from parlour.course.show.drawing import draw
from parlour.othello import Colour, parse_position
from parlour.othello.board import squares
from parlour.pacman import load_maze
from parlour.pacman.maze.picture import PACMAN, PACMAN_COLOUR, food, ghost, placed, walls

_GHOSTS = ((7.6, 5), (6, 10), (21, 8), (15, 11))
_PACMAN = (12, 5)
_GAME = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6"
_SEARCH = """\
%%%%%%%%%%%
%+++%+++  %
%+%+%+%%% %
%+%+++%  .%
%+%%%+% %%%
%P++%+@   %
%%%+%%%%% %
%+++++    %
%%%%%%%%%%%"""


def maze_picture() -> str:
    maze = load_maze()
    return _svg(
        "-.5 -.5 28 21",
        walls(maze),
        food(maze, ((x, y) for x, y in maze.dots if y != 5 or x > _PACMAN[0])),
        placed(_PACMAN, PACMAN),
        *(placed(tile, ghost(number)) for number, tile in enumerate(_GHOSTS)),
    )


def board_picture() -> str:
    board = parse_position(_GAME).board
    grid = "".join(f"M{line} 0v8M0 {line}h8" for line in range(9))
    marks = {
        '<circle cy=".04" r=".41" fill="#0005"/><circle r=".4" fill="#14161c"/>': squares(
            board.discs(Colour.BLACK)
        ),
        '<circle cy=".04" r=".41" fill="#0005"/><circle r=".4" fill="#f4f4f0"/>': squares(
            board.discs(Colour.WHITE)
        ),
        '<circle r=".1" fill="#0005"/>': board.legal_moves(),
    }
    return _svg(
        "0 1 8 6",
        '<path d="M0 0h8v8h-8z" fill="#1d8058"/>',
        f'<path d="{grid}" stroke="#0e4a33" stroke-width=".04"/>',
        *(
            placed((square % 8 + 0.5, square // 8 + 0.5), mark)
            for mark, places in marks.items()
            for square in places
        ),
    )


def search_picture() -> str:
    """A search that is under way, drawn as the course draws one."""
    svg = draw(Picture(_SEARCH, "maze"))
    svg.attrib = {"viewBox": "10 10 264 216", "aria-hidden": "true"}
    svg.set("preserveAspectRatio", "xMidYMid slice")
    return tostring(svg, "unicode")


def icon(pixels: int) -> bytes:
    """As PNG. The figures keep to the middle, since a phone may crop the rest."""
    image = Image.new("RGB", (1000, 1000), "#17694a")
    pen = ImageDraw.Draw(image)
    pen.pieslice((170, 235, 700, 765), 38, 322, PACMAN_COLOUR)
    for colour, start in (("#f4f4f0", 90), ("#14161c", 270)):
        pen.pieslice((610, 385, 840, 615), start, start + 180, colour)
    stream = io.BytesIO()
    image.resize((pixels, pixels), Image.Resampling.LANCZOS).save(stream, "png")
    return stream.getvalue()


def _svg(box: str, *shapes: str) -> str:
    look = 'preserveAspectRatio="xMidYMid slice" stroke-linecap="round" aria-hidden="true"'
    return f'<svg viewBox="{box}" {look}>{"".join(shapes)}</svg>'
