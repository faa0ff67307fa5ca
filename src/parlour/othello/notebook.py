"""How a notebook shows boards, games and reviews.

The hooks are attached from here, so that the rules need not import their pictures. Each imports
what it needs when called, since most programs never draw.
"""

from parlour.othello.board import Board, Colour, Move
from parlour.othello.game import Game
from parlour.othello.review.findings import Review


def show_in_notebooks() -> None:
    for kind, hook, show in (
        (Board, "_repr_svg_", _board_svg),
        (Game, "_repr_svg_", lambda game: _board_svg(game.board, game.last_square)),
        (Game, "_repr_html_", _game_html),
        (Review, "_repr_html_", _review_html),
    ):
        setattr(kind, hook, show)


def _board_svg(board: Board, last_square: Move | None = None) -> str:
    from parlour.othello.board_picture import BoardPicture
    from parlour.othello.pictures import FRAME, captioned, describe_turn, draw_board
    from parlour.support.pictures.drawing import Picture
    from parlour.support.pictures.svg import markup, svg_of

    counts = ", ".join(f"{colour.value} {board.count(colour)}" for colour in Colour)
    caption = f"{counts}. {describe_turn(board)}"
    picture = Picture(FRAME, draw_board, BoardPicture(board, last_square))
    return markup(svg_of(captioned(picture, caption), caption))


def _game_html(game: Game) -> str:
    from parlour.othello.stepper import framed_game

    return framed_game(game.start, game.moves)


def _review_html(review: Review) -> str:
    from parlour.othello.review.report import html_report
    from parlour.support.pages import framed

    return framed(html_report(review), "An Othello review", height=640)
