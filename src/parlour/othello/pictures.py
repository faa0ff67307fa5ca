"""A board as SVG, for pages and notebooks."""

from parlour.othello.board import Board, Colour, Move

SIDE_COLOURS = {Colour.BLACK: "#0b0c0f", Colour.WHITE: "#eeeeea"}
GROUND_COLOUR = "#1d7a4e"

_SQUARE = 30
_MARGIN = 16
BOARD_SIDE = _MARGIN + 8 * _SQUARE

_LETTERING = 'font-family="sans-serif" font-size="12" text-anchor="middle" fill="#7d8599"'


def centre(square: int) -> tuple[float, float]:
    return _MARGIN + _SQUARE * (square % 8 + 0.5), _MARGIN + _SQUARE * (square // 8 + 0.5)


def describe_turn(board: Board) -> str:
    if board.is_over():
        return "Game over"
    return f"{board.turn.value} {'must pass' if board.must_pass() else 'to move'}"


def board_shapes(board: Board, last_square: Move | None = None, ground: str = GROUND_COLOUR) -> str:
    """Every square has a circle, even if empty, so that a script need only recolour them."""
    side = 8 * _SQUARE
    edges = range(_MARGIN + _SQUARE, BOARD_SIDE, _SQUARE)
    grid = "".join(f"M{edge} {_MARGIN}v{side}M{_MARGIN} {edge}h{side}" for edge in edges)
    labels = "".join(
        f'<text x="{centre(index)[0]}" y="11">{letter}</text>'
        f'<text x="7" y="{centre(index)[0] + 4}">{index + 1}</text>'
        for index, letter in enumerate("abcdefgh")
    )
    discs = "".join(_disc(board, square, square == last_square) for square in range(64))
    return (
        f'<path d="M{_MARGIN} {_MARGIN}h{side}v{side}h-{side}z" fill="{ground}"/>'
        f'<path d="{grid}" stroke="#000" stroke-opacity="0.25"/><g {_LETTERING}>{labels}</g>'
        f'<g class="discs" stroke="#f2594b">{discs}</g>'
    )


def position_svg(board: Board, last_square: Move | None = None) -> str:
    """The board, with the counts and the side to move under it."""
    turn = "game over" if board.is_over() else f"{board.turn.value} to move"
    counts = ", ".join(f"{colour.value} {board.count(colour)}" for colour in Colour)
    height = BOARD_SIDE + 20
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{BOARD_SIDE}" height="{height}" '
        f'viewBox="0 0 {BOARD_SIDE} {height}" role="img">{board_shapes(board, last_square)}'
        f'<text x="{_MARGIN + 4 * _SQUARE}" y="{height - 4}" {_LETTERING}>{counts}: {turn}</text>'
        "</svg>"
    )


def _disc(board: Board, square: int, is_ringed: bool) -> str:
    (x, y), colour = centre(square), board.colour_at(square)
    fill = SIDE_COLOURS[colour] if colour else "none"
    return f'<circle cx="{x}" cy="{y}" r="12.5" fill="{fill}" stroke-width="{2 * is_ringed}"/>'
