"""How the board looks, wherever it is a picture: in a page, a notebook, a file or on paper."""

from functools import cache
from typing import NamedTuple

from parlour.othello.board import Board, Colour, move_name
from parlour.othello.board_picture import BoardPicture, Ring, score_text, turned
from parlour.othello.player import Choice
from parlour.support.pictures.drawing import (
    Box,
    Drawing,
    Glow,
    Picture,
    Point,
    disc,
    rounded_box,
    sprite,
)

SQUARE, DISC_RADIUS, LAST_MOVE_RADIUS = 30, 12.3, 2.7
SQUARES = Box(0, 0, 8 * SQUARE, 8 * SQUARE)
FRAME = SQUARES.inset(*[-SQUARE / 2] * 4)

SIDE_COLOURS = {Colour.BLACK: "#1c1e23", Colour.WHITE: "#eeeeea"}
GROUND_COLOUR, LAST_MOVE_COLOUR = "#1d7a4e", "#ef5b45"
RING_COLOURS = {Ring.ADVISED: "#7fe0ff", Ring.MISTAKEN: "#ff7a66", Ring.PLAYED: "#ffffffaa"}

_LIGHT_AND_SHADE = {Colour.BLACK: ("#50555e", "#0b0c0f"), Colour.WHITE: ("#ffffff", "#cfd0cb")}
_LEGAL_COLOURS = {Colour.BLACK: "#0000008c", Colour.WHITE: "#ffffff8c"}
_CAPTION_SIZE, _CAPTION_LINE = 11, 15


class Look(NamedTuple):
    frame: str | Glow
    felt: str | Glow
    grid: str
    coordinates: str
    coordinate_size: float


FELT = Look(
    Glow(0, 0, 340, ((0, "#46342a"), (0.5, "#382a21"), (1, "#2b1f19"))),
    Glow(120, 105, 195, ((0, "#26925f"), (0.6, GROUND_COLOUR), (1, "#176b43"))),
    "#0d4a2e",
    "#d8c7ae",
    8.5,
)
PAPER = Look("#ffffff", "#ffffff", "#555555", "#000000", 10)
"""Black on white, which prints and photocopies well."""


def centre(square: int) -> Point:
    return SQUARE * (square % 8 + 0.5), SQUARE * (square // 8 + 0.5)


def describe_turn(board: Board) -> str:
    if board.is_over():
        return "Game over"
    return f"{board.turn.value} {'must pass' if board.must_pass() else 'to move'}"


def draw_board(
    drawing: Drawing, picture: BoardPicture, quarter_turns: int = 0, look: Look = FELT
) -> None:
    """It fills `FRAME`."""
    drawing.stamp(_empty_board(look, quarter_turns % 4))
    scores = {choice.move: choice for choice in picture.scores}
    for square in range(64):
        x, y = centre(turned(square, quarter_turns))
        if square in picture.shaded:
            drawing.boxes([Box.around(x, y, SQUARE - 1, SQUARE - 1)], "#9678ffaa")
        if colour := picture.board.colour_at(square):
            drawing.stamp(disc_sprite(colour, look), x, y)
        elif choice := scores.get(square):
            _draw_score(drawing, x, y, choice, choice.score == picture.scores[0].score)
        elif square in picture.playable:
            drawing.fill(disc(x, y, 3.6), _LEGAL_COLOURS[picture.board.turn])
        if count := picture.counts.get(square):
            drawing.fill(rounded_box(Box.around(x, y + 11, 23, 6), 3), "#dcebf7")
            write(drawing, f"{count:,}", x, y + 11, 5, "#12283a")
        if square == picture.last_move:
            drawing.fill(disc(x, y, LAST_MOVE_RADIUS), LAST_MOVE_COLOUR)
        if ring := picture.rings.get(square):
            width = 1 if ring is Ring.PLAYED else 2
            drawing.stroke(disc(x, y, DISC_RADIUS), RING_COLOURS[ring], width)


def captioned(board: Picture, *lines: str) -> Picture:
    """With lines of text under it, in black on white."""
    box = board.box.inset(0, 0, 0, -_CAPTION_LINE * (len(lines) + 0.4))

    def draw(drawing: Drawing) -> None:
        drawing.boxes([box], "#ffffff")
        drawing.stamp(board)
        for row, line in enumerate(lines):
            y = board.box.bottom + _CAPTION_LINE * (row + 0.7)
            write(drawing, line, box.centre[0], y, _CAPTION_SIZE, "#000000")

    return Picture(box, draw)


def write(drawing: Drawing, text: str, x: float, y: float, size: float, colour: str) -> None:
    """One line, with its middle at a point."""
    drawing.sentence(text, Box.around(x, y, size * len(text), size), size, colour)


def disc_sprite(colour: Colour, look: Look = FELT) -> Picture:
    return sprite(SQUARE / 2, _draw_disc, colour, look)


def _draw_disc(drawing: Drawing, colour: Colour, look: Look) -> None:
    face = disc(0, 0, DISC_RADIUS)
    if look == PAPER:
        drawing.fill(face, "#000000" if colour is Colour.BLACK else "#ffffff")
        drawing.stroke(face, "#000000", 1)
        return
    light, shade = _LIGHT_AND_SHADE[colour]
    drawing.fill(disc(0.6, 1.2, DISC_RADIUS), "#00000046")
    drawing.fill(face, Glow(-4.3, -5.5, 20, ((0, light), (0.6, SIDE_COLOURS[colour]), (1, shade))))


def _draw_score(drawing: Drawing, x: float, y: float, choice: Choice, is_best: bool) -> None:
    """On a square when exact, and on gold for the best."""
    plate = rounded_box(Box.around(x, y, 17.4, 15.6), 1.8) if choice.exact else disc(x, y, 10.8)
    drawing.fill(plate, "#f5b942" if is_best else "#042416c8" if choice.exact else "#0424166e")
    ink = "#231a05" if is_best else "#eaf6ee"
    write(drawing, score_text(choice), x, y, 7.2 if choice.exact else 6.6, ink)
    if choice.book:
        write(drawing, "book", x, y + 6, 4.2, ink)


@cache
def _empty_board(look: Look, quarter_turns: int) -> Picture:
    return Picture(FRAME, _draw_empty_board, look, quarter_turns)


def _draw_empty_board(drawing: Drawing, look: Look, quarter_turns: int) -> None:
    drawing.fill(rounded_box(FRAME, 6), look.frame)
    drawing.fill(rounded_box(SQUARES, 0), look.felt)
    side, edges = SQUARES.width, range(0, 9 * SQUARE, SQUARE)
    grid = [line for at in edges for line in ((at, 0, at, side), (0, at, side, at))]
    drawing.lines(grid, look.grid, 0.75)
    for x, y in ((2, 2), (2, 6), (6, 2), (6, 6)):
        drawing.fill(disc(x * SQUARE, y * SQUARE, 1.8), look.grid)
    across = quarter_turns % 2  # On its side, the board has its numbers along the top.
    for index in range(8):
        along, ink = SQUARE * (index + 0.5), (look.coordinate_size, look.coordinates)
        above = move_name(turned(index, -quarter_turns))[across]
        beside = move_name(turned(8 * index, -quarter_turns))[1 - across]
        write(drawing, above, along, FRAME.top / 2, *ink)
        write(drawing, beside, FRAME.left / 2, along, *ink)
