"""A position as commands take it: a transcript or a board string."""

from collections.abc import Callable

from parlour.othello.formats.board_string import read_problems, resembles_board
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game


def parse_position(text: str, notify: Callable[[str], None] | None = None) -> Game:
    """The game that ends in this position, whose side to move may have to pass.

    Raises `NotationError` or `IllegalMoveError`. `notify` hears of any assumption made.
    """
    is_line_of_problem_file = resembles_board(text) and ":" in text.partition(";")[2]
    if is_line_of_problem_file:
        return Game.of(start=read_problems(text)[0].board)
    return parse_transcript(text, notify)
