"""A position as commands take it: a transcript or a board string."""

import re
from collections.abc import Callable

from parlour.othello.board import NotationError
from parlour.othello.formats.board_string import read_problems, resembles_board
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game

_STATED_SCORE = re.compile(r";\s*\w{2,4}\s*:\s*[+-]?\d")


def parse_position(text: str, notify: Callable[[str], None] | None = None) -> Game:
    """The game that ends in this position, whose side to move may have to pass.

    Raises `NotationError` or `IllegalMoveError`. `notify` hears of any assumption made.
    """
    if not (resembles_board(text) and _STATED_SCORE.search(text)):
        return parse_transcript(text, notify)
    problems = read_problems(text)
    if len(problems) > 1:
        raise NotationError(f"One position is needed, but there are {len(problems)}.")
    return Game.of(start=problems[0].board)
