"""Transcripts: a game as its squares in order, `f5d6c3`."""

import re
from collections.abc import Callable

from parlour.othello.board import Board, Move, NotationError, parse_move
from parlour.othello.formats.board_string import parse_board, resembles_board
from parlour.othello.formats.readers import MIRRORED_START, replay, unheard
from parlour.othello.formats.typed_text import MAX_CHARACTERS, is_underline, numbered_lines
from parlour.othello.game import Game

_MOVE = r"[a-h]\s?[1-8]|pass|pa|ps|(?<!-)--(?![->])"
_SEPARATOR = r"""[\s,;:./|()\[\]"'>→・+-]"""
_TOKEN = re.compile(
    rf"(?P<move>{_MOVE})"
    r"|\d{1,3}(?=[.):])"  # a move number
    r"|\b\d{1,3}\b"  # a bare move number, or half of a result such as 33-31
    rf"|{_SEPARATOR}"
    r"|(?P<unreadable>\S{1,10})",
    re.IGNORECASE,
)
_BEGINS_WITH_MOVE = re.compile(rf"(?:{_SEPARATOR}|\d)*(?:[a-z]\s?\d|pass\b)", re.IGNORECASE)
_LABEL = re.compile(r"^[a-z]{3,}[a-z ]*\d*:", re.IGNORECASE)  # "Moves:", "Game 2:"
_TWO_SQUARES = re.compile(rf"[a-h][1-8](?:{_SEPARATOR}|\d)*[a-h][1-8]", re.IGNORECASE)


def parse_transcript(text: str, notify: Callable[[str], None] | None = None) -> Game:
    """Read one game. Raises `NotationError` or `IllegalMoveError`, naming the move.

    Case, separators, move numbers, comments and a title above do not matter, and forced passes
    may be stated or omitted. A board string and a semicolon before the moves set the start.
    A game that assumes the mirrored start keeps its squares and begins from `MIRRORED_START`,
    and `notify` is told so.
    """
    if len(text) > MAX_CHARACTERS:
        raise NotationError(f"A game may have at most {MAX_CHARACTERS:,} characters.")
    body = _without_title(text)
    setup, _, rest = body.partition(";")
    if resembles_board(setup):
        return replay(_moves(rest), parse_board(setup), unheard)
    return replay(_moves(body), None, notify or unheard)


def write_transcript(game: Game) -> str:
    """One line that `parse_transcript` reads back, with the start only if it is not implied."""
    implied = game.start == Board() or (game.start == MIRRORED_START and game.moves)
    return game.transcript() if implied else f"{game.start};{game.transcript()}"


def _without_title(text: str) -> str:
    lines = [line for _, line in numbered_lines(text)]
    # Text with no moves in it is kept whole, so that it is refused, not taken for a new game.
    first = next((index for index, line in enumerate(lines) if holds_play(line)), 0)
    return _LABEL.sub("", "\n".join(lines[first:]))


def holds_play(line: str) -> bool:
    """Whether the line is meant as moves or a board, and not as a title."""
    return not is_underline(line) and bool(
        _BEGINS_WITH_MOVE.match(line) or _TWO_SQUARES.search(line) or resembles_board(line)
    )


def is_only_moves(text: str) -> bool:
    """Whether `text` has nothing in it but moves, their numbers and separators."""
    return not any(token["unreadable"] for token in _TOKEN.finditer(text))


def _moves(text: str) -> list[Move]:
    moves: list[Move] = []
    for token in _TOKEN.finditer(text):
        if token["unreadable"]:
            raise NotationError(
                f"Move {len(moves) + 1}: {token[0]!r} is not a square from a1 to h8."
            )
        if token["move"]:
            moves.append(parse_move("".join(token[0].split())))
    if not moves and text.strip():
        raise NotationError(f"There are no moves in {text.strip()[:20]!r}.")
    return moves
