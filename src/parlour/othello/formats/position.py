"""A position as commands take it: a transcript, a board string or a diagram."""

from collections.abc import Callable

from parlour.errors import ParlourError
from parlour.othello.board import NotationError
from parlour.othello.formats.diagram import find_diagrams
from parlour.othello.formats.readers import MIRRORED_NOTICE, unheard
from parlour.othello.formats.transcript_list import game_readers, parse_play
from parlour.othello.formats.typed_text import check_typed_length, plain_lines
from parlour.othello.game import Game


def parse_position(text: str, notify: Callable[[str], None] | None = None) -> Game:
    """The game that ends in this position, whose side to move may have to pass.

    Raises `NotationError` or `IllegalMoveError`. `notify` hears of any assumption made.
    """
    check_typed_length(text)
    refusal = None
    if not any(find_diagrams(plain_lines(text))):
        try:
            return parse_play(text, notify)
        except ParlourError as error:
            refusal = error
    notices: list[str] = []
    readers = list(game_readers(text, notices.append))
    if len(readers) != 1:
        raise refusal or NotationError(f"One position is needed, but there are {len(readers)}.")
    game = readers[0](notices.append).game
    # What is passed over may be the very move that is mistyped.
    if refusal and set(notices) - {MIRRORED_NOTICE}:
        raise refusal
    for notice in notices:
        (notify or unheard)(notice)
    return game
