"""What every reader does with the moves it finds: start the game, play them, check the result."""

import re
from collections.abc import Callable
from typing import TypeAlias

from parlour.othello.board import (
    PASS,
    Board,
    Colour,
    IllegalMoveError,
    Move,
    NotationError,
    move_name,
)
from parlour.othello.game import Game
from parlour.othello.record import GameRecord, Node

Notify: TypeAlias = Callable[[str], None]
GameReader: TypeAlias = Callable[[Notify], GameRecord]
"""Reads one game of a file when called. Raises `NotationError` or `IllegalMoveError`."""

MAX_GAME_CHARACTERS = 1_000_000
MAX_NESTING = 200
MIRRORED_START = Board(own=Board().other, other=Board().own)
MIRRORED_NOTICE = "This game assumes the mirrored start, with Black on d4 and e5, and is read so."
CUT_OFF = "The game is cut off before its end."
TOO_DEEP = f"Variations may be nested at most {MAX_NESTING} deep."

_PLAY = re.compile(r"(?:[a-h][1-8][\s\d.,]{0,6}){4}|\(;(?:GM|FF)\[", re.IGNORECASE)


def unheard(notice: str) -> None:
    """A `Notify` for when there is nobody to tell."""


def check_between_games(text: str, notify: Notify) -> None:
    """Mention text that is outside every game, unless it is only a game's number."""
    text = text.strip()
    if found := _PLAY.search(text):
        notify(f"{found[0].strip()!r} was passed over: a file can be in only one format.")
    elif re.search(r"\w", text) and not text.rstrip(".").isdigit():
        notify(f"{text[:30]!r} is outside any game, and was passed over.")


def check_length(text: str) -> None:
    if len(text) > MAX_GAME_CHARACTERS:
        raise NotationError(f"A game may have at most {MAX_GAME_CHARACTERS:,} characters.")


def assume_start(root: Node, first_move: Move, notify: Notify) -> None:
    """Mirror the start of a game that states none, if its first move calls for that."""
    if not root.children and root.board == Board() and first_move in MIRRORED_START.legal_moves():
        root.board = MIRRORED_START
        notify(MIRRORED_NOTICE)


def replay(moves: list[Move], start: Board | None, notify: Notify) -> Game:
    """Play from `start`, or the start that the first move calls for. Passes may follow the end."""
    mirrored = start is None and bool(moves) and moves[0] in MIRRORED_START.legal_moves()
    end = max((index + 1 for index, move in enumerate(moves) if move != PASS), default=0)
    game = Game.of(moves[:end], MIRRORED_START if mirrored else start)
    for move in () if game.board.is_over() else moves[end:]:
        game = game.play(move)
    if mirrored:
        notify(MIRRORED_NOTICE)
    return game


def play_as(node: Node, colour: Colour, move: Move) -> Node:
    """`node.add(move)`, for formats that say who moves. A forced pass may have been left out."""
    if colour is not node.board.turn and node.board.must_pass():
        node = node.add(PASS)
    if colour is node.board.turn and (move == PASS or not node.board.must_pass()):
        return node.add(move)
    reason = "the game is over" if node.board.is_over() else f"it is {colour.opponent.value}'s turn"
    action = "pass" if move == PASS else f"play {move_name(move)}"
    raise IllegalMoveError(f"Move {next_number(node)}: {colour.value} cannot {action}: {reason}.")


def next_number(node: Node) -> int:
    """The number of the move after `node`, passes not counted."""
    return node.path()[0].board.empties - node.board.empties + 1


def unreadable_move(node: Node, text: str) -> NotationError:
    return NotationError(f"Move {next_number(node)}: {text[:20]!r} is not a square from a1 to h8.")


def add_comment(node: Node, comment: str, *more: str) -> None:
    """Each call copies the node's whole comment, so give many lines in one call."""
    node.comment = "\n".join(filter(None, (node.comment, comment, *more)))


def check_result(record: GameRecord, notify: Notify) -> None:
    """Say so if the stated winner is not the one on the final board, whose word counts."""
    stated, actual = record.stated_result, record.result
    if stated and actual and stated.winner is not actual.winner:
        notify(f"The stated result ({stated}) is not the final board's ({actual}), which is used.")
