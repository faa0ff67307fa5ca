"""Positions as commands take them: transcripts, board strings or diagrams."""

from collections.abc import Callable
from dataclasses import dataclass, field

from parlour.errors import ParlourError
from parlour.othello.board import Board, Move, NotationError
from parlour.othello.formats.board_string import resembles_board
from parlour.othello.formats.diagram import find_diagrams
from parlour.othello.formats.moves_in_text import read_scores
from parlour.othello.formats.readers import MIRRORED_NOTICE, Notify, unheard
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.formats.transcript_list import game_readers, read_record
from parlour.othello.formats.typed_lines import FROM_BOARD, typed_games
from parlour.othello.formats.typed_text import check_typed_length
from parlour.othello.game import Game
from parlour.support.translation import _


@dataclass(frozen=True, slots=True)
class Problem:
    """A position from a file, with any final margins stated there, for the side to move."""

    board: Board
    line_number: int
    scores: dict[Move, int] = field(default_factory=dict)


def parse_position(text: str, notify: Callable[[str], None] | None = None) -> Game:
    """The game that ends in this position, whose side to move may have to pass.

    Raises `NotationError` or `IllegalMoveError`. `notify` hears of any assumption made.
    """
    check_typed_length(text)
    refusal = None
    if not any(find_diagrams(text)):
        try:
            return parse_transcript(text, notify)
        except ParlourError as error:
            refusal = error
    notices: list[str] = []
    readers = list(game_readers(text, notices.append))
    if refusal and len(readers) != 1 and not (readers and resembles_board(text)):
        raise refusal
    if len(readers) != 1:
        raise NotationError(
            _("One position is needed, but there are {count}.").format(count=len(readers))
        )
    game = readers[0](notices.append).game
    for notice in notices:
        # What is passed over may be the very move that is mistyped.
        if refusal and notice not in (_(MIRRORED_NOTICE), _(FROM_BOARD)):
            raise NotationError(_("The position is in doubt. {notice}").format(notice=notice))
        (notify or unheard)(notice)
    return game


def read_problems(text: str, notify: Notify = unheard) -> list[Problem]:
    """Each board string or diagram, after any moves that go on from it.

    Raises `NotationError`, naming the line of a bad position, or if there is no position.
    """
    problems = []
    for lines in typed_games(text, notify):
        first = lines[0]
        try:
            if first.has_board:
                board = read_record(lines, notify).end.board
                problems.append(Problem(board, first.number, read_scores(first.split.scores)))
            else:
                notify(
                    _("Line {number} has moves but no board, and was passed over.").format(
                        number=first.number
                    )
                )
        except ParlourError as error:
            raise NotationError(
                _("Line {number}: {error}").format(number=first.number, error=error)
            ) from None
    if not problems:
        raise NotationError(_("No position was found: a line needs 64 cells and the side to move."))
    return problems
