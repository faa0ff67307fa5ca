"""A board for any page, on which a game can be stepped through.

Put `stepper_html()` in the page, then call `stepper(element).show(game)` from a script, where
`element` is its `.stepper` and `game` is from `steps`. The script knows no rules of Othello.
`stepper` may also be given a function to call with each ply shown, and `show` the ply to begin at.
"""

from collections.abc import Sequence
from importlib.resources import files
from xml.etree.ElementTree import SubElement

from parlour.othello.board import PASS, Board, Colour, Move, squares
from parlour.othello.board_picture import BoardPicture
from parlour.othello.pictures import (
    DISC_RADIUS,
    FRAME,
    LAST_MOVE_COLOUR,
    LAST_MOVE_RADIUS,
    SIDE_COLOURS,
    centre,
    draw_board,
)
from parlour.support.pages import framed, script_data, whole_page
from parlour.support.pictures.drawing import Picture
from parlour.support.pictures.svg import markup, svg_of

_BUTTONS = (("Start", "«"), ("Back", "&lsaquo;"), ("Forward", "&rsaquo;"), ("End", "»"))


def changed_squares(board: Board, move: Move | None) -> list[int]:
    """The move's square, then those that it flips. None are changed by a pass."""
    if move is None or move == PASS:
        return []
    return [move, *squares(board.other & board.play(move).other)]


def steps(start: Board, moves: Sequence[Move]) -> dict[str, object]:
    """A game as plain data. Each move is its `changed_squares`."""
    board, changes = start, []
    for move in moves:
        changes.append(changed_squares(board, move))
        board = board.play(move)
    return {"start": str(start), "moves": changes}


def stepper_html() -> str:
    """The board and its controls, with their style and script."""
    style, script = (
        files(__package__).joinpath(name).read_text("utf-8") for name in ("style.css", "script.js")
    )
    buttons = "".join(
        f'<button type="button" aria-label="{name}" title="{name}">{sign}</button>'
        for name, sign in _BUTTONS
    )
    return f"""<style>{style}</style>
<div class="stepper" tabindex="-1"
 data-black="{SIDE_COLOURS[Colour.BLACK]}" data-white="{SIDE_COLOURS[Colour.WHITE]}">
{_board_svg()}
<output></output>
<input type="range" min="0" aria-label="Move">
<div>{buttons}</div>
</div>
<script>{script}</script>"""


def _board_svg() -> str:
    """An empty board, with a circle on each square for the script to colour."""
    empty = Picture(FRAME, draw_board, BoardPicture(Board(0, 0)))
    svg = svg_of(empty, "The board")
    discs = SubElement(svg, "g", {"class": "discs"})
    for x, y in map(centre, range(64)):
        SubElement(discs, "circle", cx=f"{x:g}", cy=f"{y:g}", r=str(DISC_RADIUS))
    SubElement(svg, "circle", {"class": "last"}, fill=LAST_MOVE_COLOUR, r=str(LAST_MOVE_RADIUS))
    return markup(svg)


def game_page(start: Board, moves: Sequence[Move], title: str = "An Othello game") -> str:
    """A page that holds one game, shown at its end."""
    show = f'stepper(document.querySelector(".stepper")).show({script_data(steps(start, moves))})'
    style = "body { margin: 0; max-width: 300px; background: #fff; font: 14px sans-serif; }"
    return whole_page(title, style, f"{stepper_html()}\n<script>{show}</script>")


def framed_game(start: Board, moves: Sequence[Move]) -> str:
    return framed(game_page(start, moves), "An Othello game", height=420)
