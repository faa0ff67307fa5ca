"""The home page's pictures, as SVG, and the icon of the installed site."""

import io
from xml.etree.ElementTree import tostring

from PIL import Image, ImageDraw

from parlour.course.exercise import Picture
from parlour.course.show.drawing import draw
from parlour.othello import Colour, parse_position
from parlour.othello.board import squares
from parlour.pacman import load_maze

_YELLOW = "#ffd23f"
_GHOSTS = {(7.6, 5): "#ff4d4d", (6, 10): "#ff9fdc", (21, 8): "#45dbe8", (15, 11): "#ffab4a"}
_PACMAN = (12, 5)
_GHOST = "M-.8 .8V0a.8 .8 0 0 1 1.6 0V.8l-.27-.25-.26 .25L0 .55-.27 .8-.53 .55z"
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
    """Each corridor is a wide blue line under a narrower black one, which leaves its walls."""
    maze = load_maze()
    corridors = "".join(
        f"M{x} {y}L{x2} {y2}"
        for (x, y), exits in maze.exits.items()
        for x2, y2 in exits.values()
        if x2 - x + y2 - y == 1
    )
    dots = "".join(f"M{x} {y}h0" for x, y in sorted(maze.dots) if y != 5 or x > _PACMAN[0])
    energizers = "".join(f"M{x} {y}h0" for x, y in sorted(maze.energizers))
    lines = (
        (corridors, "#3d5afe", 2.1),
        (corridors, "#06070f", 1.8),
        (dots, "#ffe0c2", 0.3),
        (energizers, "#ffe0c2", 0.9),
    )
    return _svg(
        "-.5 -.5 28 21",
        '<path d="M-9-9h50v50h-50z" fill="#0d1340"/>',
        *(f'<path d="{d}" stroke="{ink}" stroke-width="{width}"/>' for d, ink, width in lines),
        _placed(_PACMAN, f'<path d="M0 0l.65-.5a.82 .82 0 1 0 0 1z" fill="{_YELLOW}"/>'),
        *(_placed(tile, _ghost(colour)) for tile, colour in _GHOSTS.items()),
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
            _placed((square % 8 + 0.5, square // 8 + 0.5), mark)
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
    pen.pieslice((170, 235, 700, 765), 38, 322, _YELLOW)
    for colour, start in (("#f4f4f0", 90), ("#14161c", 270)):
        pen.pieslice((610, 385, 840, 615), start, start + 180, colour)
    stream = io.BytesIO()
    image.resize((pixels, pixels), Image.Resampling.LANCZOS).save(stream, "png")
    return stream.getvalue()


def _ghost(colour: str) -> str:
    eyes = "".join(
        f'<circle cx="{x}" cy="-.1" r=".26" fill="#fff"/>'
        f'<circle cx="{x + 0.1:.1f}" cy="-.1" r=".13" fill="#1a2380"/>'
        for x in (-0.3, 0.3)
    )
    return f'<path d="{_GHOST}" fill="{colour}"/>{eyes}'


def _placed(centre: tuple[float, float], shape: str) -> str:
    return f'<g transform="translate({centre[0]} {centre[1]})">{shape}</g>'


def _svg(box: str, *shapes: str) -> str:
    look = 'preserveAspectRatio="xMidYMid slice" stroke-linecap="round" aria-hidden="true"'
    return f'<svg viewBox="{box}" {look}>{"".join(shapes)}</svg>'
