"""Boards for paper, as SVG: black on white, so that they print and photocopy well."""

from collections.abc import Mapping, Sequence
from html import escape
from textwrap import wrap

from parlour.othello.board import PASS, Board, Colour, squares
from parlour.othello.game import Game
from parlour.othello.pictures import BOARD_SIDE, board_shapes, centre, describe_turn

_LINE_HEIGHT = 15
_LINE_CHARACTERS = 36
_BORDER = 8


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
    parts = [board_shapes(board, ground="#fff"), '<g fill="none" stroke="#000">']
    (left, top), (right, _) = centre(0), centre(7)
    half = (right - left) / 14
    side = right - left + 2 * half
    parts.append(f'<rect x="{left - half}" y="{top - half}" width="{side}" height="{side}"/>')
    for x, y in map(centre, squares(board.discs(Colour.WHITE))):
        parts.append(f'<circle cx="{x}" cy="{y}" r="12.5" fill="#fff"/>')
    parts.append('</g><g font-family="sans-serif" font-size="12" text-anchor="middle">')
    for square, number in numbers.items():
        (x, y), is_black = centre(square), board.colour_at(square) is Colour.BLACK
        parts.append(_text(x, y + 4, str(number), "#fff" if is_black else "#000"))
    for row, line in enumerate(caption, 1):
        parts.append(_text((left + right) / 2, BOARD_SIDE + 2 + row * _LINE_HEIGHT, line, "#000"))
    width, height = BOARD_SIDE + _BORDER, BOARD_SIDE + len(caption) * _LINE_HEIGHT + _BORDER
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * width}" height="{2 * height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{escape(" ".join(caption))}">'
        f'<rect width="{width}" height="{height}" fill="#fff"/>{"".join(parts)}</g></svg>'
    )


def _text(x: float, y: float, text: str, ink: str) -> str:
    return f'<text x="{x}" y="{y}" fill="{ink}">{escape(text)}</text>'
