"""Boards to take away: diagrams for paper as SVG, and the board as shown as PNG."""

from collections.abc import Mapping, Sequence
from textwrap import wrap

from parlour.othello.board import PASS, Board, Colour
from parlour.othello.board_picture import BoardPicture
from parlour.othello.game import Game
from parlour.othello.pictures import (
    FRAME,
    PAPER,
    captioned,
    centre,
    describe_turn,
    draw_board,
    write,
)
from parlour.support.pictures.drawing import Drawing, Picture
from parlour.support.pictures.svg import markup, svg_of

_LINE_CHARACTERS = 36
_PNG_PIXELS = 720


def board_png(shown: BoardPicture, quarter_turns: int = 0) -> bytes:
    """With the side to move under it. It needs Pillow, which the site does not have."""
    from parlour.support.pictures.pixels import png_of

    board = Picture(FRAME, draw_board, shown, quarter_turns)
    return png_of(captioned(board, describe_turn(shown.board)), _PNG_PIXELS / FRAME.width)


def problem_svg(board: Board) -> str:
    return _diagram(board, {}, [describe_turn(board)])


def numbered_svg(game: Game, title: str = "") -> str:
    """The start, and each disc played since with its number, in the colour that played it."""
    placed = [
        (move, board.turn)
        for board, move in zip(game.boards, game.moves, strict=False)
        if move != PASS
    ]
    discs = {colour: game.start.discs(colour) for colour in Colour}
    for square, colour in placed:
        discs[colour] |= 1 << square
    unflipped = Board.from_discs(discs[Colour.BLACK], discs[Colour.WHITE], game.start.turn)
    numbers = {square: number for number, (square, _) in enumerate(placed, 1)}
    turn = describe_turn(game.after_forced_pass().board)
    standing = f"After move {len(placed)}: {turn}" if placed else turn
    # XML cannot hold control characters, even escaped.
    title = "".join(letter if letter.isprintable() else " " for letter in title)
    return _diagram(unflipped, numbers, [standing, *wrap(title, _LINE_CHARACTERS)])


def _diagram(board: Board, numbers: Mapping[int, int], caption: Sequence[str]) -> str:
    def draw(drawing: Drawing) -> None:
        draw_board(drawing, BoardPicture(board), look=PAPER)
        for square, number in numbers.items():
            ink = "#ffffff" if board.colour_at(square) is Colour.BLACK else "#000000"
            write(drawing, str(number), *centre(square), 12, ink)

    return markup(svg_of(captioned(Picture(FRAME, draw), *caption), " ".join(caption), 2))
