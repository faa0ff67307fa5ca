"""Transcripts: a game as its squares in order, `f5d6c3`."""

import re
import unicodedata
from collections.abc import Callable

from parlour.othello.board import (
    PASS,
    Board,
    Colour,
    IllegalMoveError,
    Move,
    NotationError,
    parse_move,
)
from parlour.othello.formats.board_string import find_board, parse_board, resembles_board
from parlour.othello.formats.readers import MIRRORED_START, Notify, replay, unheard
from parlour.othello.formats.typed_text import (
    PASS_WORD,
    SCORE,
    SQUARE,
    check_typed_length,
    numbered_lines,
)
from parlour.othello.game import Game
from parlour.support.translation import _

_MOVE = rf"(?P<square>[a-h]\s?[1-8])|{PASS_WORD}|(?<!-)--(?![->])"
_SEPARATOR = r"""[\s,;:./|()\[\]"'>→・+-]"""
_COLOUR = r"(?:(?P<black>black|黒|●)|(?P<white>white|白|○))[ \t:]{0,9}"
_TOKEN = re.compile(
    rf"(?:{_COLOUR})?(?P<move>{_MOVE})(?:[!?]{{1,2}}|\*)?"
    r"|\d{1,3}(?=[.):])"  # a move number
    r"|\b\d{1,3}\b"  # a bare move number, or half of a result such as 33-31
    rf"|{_SEPARATOR}"
    r"|(?P<unreadable>\S{1,10})",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r'''\([^()]*+\)|\[[^\[\]]*+\]|"[^"]*+"''')
_WORD_LABEL = re.compile(r"^[a-z]{3,}[a-z ]*\d*:", re.IGNORECASE)  # "Moves:", "Game 2:"
_SQUARE_LABEL = re.compile(r"(?:(?![a-h][1-8]).){0,40}\b[a-h][1-8] ?:", re.IGNORECASE)


def parse_transcript(text: str, notify: Callable[[str], None] | None = None) -> Game:
    """Read one game. Raises `NotationError` or `IllegalMoveError`, naming the move.

    Case, separators, move numbers, marks such as `!?`, comments and a label do not matter.
    Forced passes and the movers' colours may be stated or omitted. A board string and a semicolon
    before the moves set the start.
    A game that assumes the mirrored start keeps its squares and begins from `MIRRORED_START`,
    and `notify` is told so.
    """
    check_typed_length(text)
    body = "\n".join(line for _, line in numbered_lines(text))
    body = _WORD_LABEL.sub("", body[len(square_label(body)) :])
    setup, _semicolon, rest = body.partition(";")
    if resembles_board(setup) or find_board(setup):
        if score := SCORE.search(rest):
            raise NotationError(_("{text!r} is a score, not a move.").format(text=score[0][:20]))
        return play_moves(rest, parse_board(setup), unheard)
    return play_moves(body, None, notify or unheard)


def write_transcript(game: Game) -> str:
    """One line that `parse_transcript` reads back, with the start only if it is not implied."""
    implied = game.start == Board() or (game.start == MIRRORED_START and game.moves)
    return game.transcript() if implied else f"{game.start};{game.transcript()}"


def square_label(line: str) -> str:
    """A label that ends like a square, as in `C4: e3 f6`. In `f5:d6:c3`, colons only part moves."""
    found = _SQUARE_LABEL.match(line)
    rest = line[found.end() :].partition("\n")[0] if found else ""
    return (
        found[0] if found and SQUARE.search(rest) and not re.search(r"[a-hA-H]\d ?:", rest) else ""
    )


def is_only_moves(text: str) -> bool:
    """Whether `text` has nothing in it but moves, their numbers and separators."""
    return not any(token["unreadable"] for token in _TOKEN.finditer(text))


def play_moves(text: str, start: Board | None, notify: Notify) -> Game:
    """From `start`, or else from the one that the first move calls for."""
    tokens = _move_tokens(text)
    moves = [parse_move("".join((token["square"] or "pass").split())) for token in tokens]
    game = replay(moves, start, notify)
    stated = (token for token, move in zip(tokens, moves, strict=True) if move != PASS)
    boards = (board for board, move in zip(game.boards, game.moves, strict=False) if move != PASS)
    for number, (token, board) in enumerate(zip(stated, boards, strict=True), 1):
        if token["white" if board.turn is Colour.BLACK else "black"]:
            reason = _("{text!r} is on {colour}'s turn.").format(
                text=token[0], colour=_(board.turn.value)
            )
            raise IllegalMoveError.at_move(number, reason)
    return game


def read_squares(text: str) -> list[Move]:
    """The squares that a transcript names, whether or not they can be played."""
    check_typed_length(text)
    squares = (token["square"] for token in _move_tokens(unicodedata.normalize("NFKC", text)))
    return [parse_move("".join(square.split())) for square in squares if square]


def _move_tokens(text: str) -> list[re.Match[str]]:
    aside = _aside(text)
    tokens: list[re.Match[str]] = []
    for token in _TOKEN.finditer(text):
        if aside and token.start() >= aside.start():
            raise NotationError.at_move(
                len(tokens) + 1,
                _(
                    "{text!r} is set apart, so it may be a variation or a name. Take away its "
                    "brackets or quotes, or put # before it."
                ).format(text=aside[0][:20]),
            )
        if token["unreadable"]:
            raise NotationError.at_move(
                len(tokens) + 1, _("{text!r} is not a square from a1 to h8.").format(text=token[0])
            )
        if token["move"]:
            tokens.append(token)
    if not tokens and text.strip():
        raise NotationError(_("There are no moves in {text!r}.").format(text=text.strip()[:20]))
    return tokens


def _aside(text: str) -> re.Match[str] | None:
    """The first brackets or quotes with a square inside, if there are also squares outside any."""
    if not SQUARE.search(_BRACKETED.sub(" ", text)):
        return None
    return next((found for found in _BRACKETED.finditer(text) if SQUARE.search(found[0])), None)
