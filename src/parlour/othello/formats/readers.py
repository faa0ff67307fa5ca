"""What every reader does with the moves it finds: play them, and keep what is said of them."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import TypeAlias

from parlour.othello.board import (
    PASS,
    Board,
    Colour,
    IllegalMoveError,
    Move,
    NotationError,
    out_of_turn,
)
from parlour.othello.game import Game
from parlour.othello.record import GameRecord, Node, Result
from parlour.support.translation import N_, _

Notify: TypeAlias = Callable[[str], None]
GameReader: TypeAlias = Callable[[Notify], GameRecord]
"""Reads one game of a file when called. Raises `NotationError` or `IllegalMoveError`."""

MAX_GAME_CHARACTERS = 1_000_000
MAX_NESTING = 200
MIRRORED_START = Board(own=Board().other, other=Board().own)
MIRRORED_NOTICE = N_(
    "This game assumes the mirrored start, with Black on d4 and e5, and is read so."
)
CUT_OFF = N_("The game is cut off before its end.")
TOO_DEEP = N_("Variations may be nested at most {most} deep.")
COLOURS = {"B": Colour.BLACK, "W": Colour.WHITE}
RESIGNATIONS = ("resign", "resigns", "resigned")
MARK = re.compile(r"[!?]{1,2}|\$\d{1,3}")
FIGURE = re.compile(r"([+-]?)((?:\d{1,9}:){0,2}\d{1,9}(?:\.\d{0,17})?)")

_PLAY = re.compile(r"(?:[a-h][1-8][\s\d.,]{0,6}){4}|\(;(?:GM|FF)\[", re.IGNORECASE)


def unheard(notice: str) -> None:
    """A `Notify` for when there is nobody to tell."""


def check_between_games(text: str, notify: Notify) -> None:
    """Mention text that is outside every game, unless it is only a game's number."""
    text = text.strip()
    if found := _PLAY.search(text):
        notify(
            _("{text!r} was passed over: a file can be in only one format.").format(
                text=found[0].strip()
            )
        )
    elif re.search(r"\w", text) and not text.rstrip(".").isdigit():
        notify(_("{text!r} is outside any game, and was passed over.").format(text=text[:30]))


def check_length(text: str) -> None:
    if len(text) > MAX_GAME_CHARACTERS:
        raise NotationError(
            _("A game may have at most {most:,} characters.").format(most=MAX_GAME_CHARACTERS)
        )


def read_figure(text: str, notify: Notify = unheard) -> Decimal | None:
    """An evaluation, or a time in seconds, which may be written `1:02.5`."""
    if found := FIGURE.fullmatch(text := text.strip()):
        parts = enumerate(reversed(found[2].split(":")))
        size = sum((Decimal(part) * 60**place for place, part in parts), Decimal())
        return -size if found[1] == "-" else size
    if text:
        notify(_("{text!r} is no time or evaluation, and was passed over.").format(text=text[:20]))
    return None


def replay(moves: list[Move], start: Board | None, notify: Notify) -> Game:
    """Play from `start`, or the start that the first move calls for. Passes may follow the end."""
    mirrored = start is None and bool(moves) and moves[0] in MIRRORED_START.legal_moves()
    end = max((index + 1 for index, move in enumerate(moves) if move != PASS), default=0)
    game = Game.of(moves[:end], MIRRORED_START if mirrored else start)
    for move in () if game.board.is_over() else moves[end:]:
        game = game.play(move)
    if mirrored:
        notify(_(MIRRORED_NOTICE))
    return game


def next_number(node: Node) -> int:
    """The number of the move after `node`, passes not counted."""
    return node.path()[0].board.empties - node.board.empties + 1


def unreadable_move(node: Node, text: str) -> NotationError:
    return NotationError.at_move(
        next_number(node), _("{text!r} is not a square from a1 to h8.").format(text=text[:20])
    )


def check_result(record: GameRecord, notify: Notify) -> None:
    """Say so if the stated winner is not the one on the final board, whose word counts."""
    stated, actual = record.stated_result, record.result
    if stated and actual and stated.winner is not actual.winner:
        notify(
            _(
                "The stated result ({stated}) is not the final board's ({actual}), which is used."
            ).format(stated=stated, actual=actual)
        )


class Playback:
    """Gathers what is said along a game's moves, until `finish` puts it in the record."""

    def __init__(self, notify: Notify, has_start: bool = False) -> None:
        self.notify = notify
        self.has_start = has_start  # if not, the first move may call for the mirrored one
        self._comments: defaultdict[Node, list[str]] = defaultdict(list)
        self._results: list[tuple[Node, Result]] = []

    def play(self, node: Node, move: Move, colour: Colour | None = None) -> Node:
        """The node after `move`. Referees close a game with passes, which change nothing."""
        if move == PASS and node.board.is_over():
            return node
        is_first = not (self.has_start or node.parent or node.children)
        if is_first and move in MIRRORED_START.legal_moves():
            node.board = MIRRORED_START
            self.notify(_(MIRRORED_NOTICE))
        if colour is node.board.turn.opponent and node.board.must_pass():
            node = node.add(PASS)  # which the file left out
        board = node.board
        if not colour or (colour is board.turn and (move == PASS or not board.must_pass())):
            return node.add(move)
        reason = out_of_turn(colour, move, board.is_over())
        raise IllegalMoveError.at_move(next_number(node), reason)

    def comment(self, node: Node, text: str) -> None:
        if text:
            self._comments[node].append(text)

    def end(self, node: Node, result: Result) -> None:
        self._results.append((node, result))

    def resign(self, node: Node, colour: Colour) -> None:
        self.end(node, Result(colour.opponent, reason="resignation"))

    def finish(self, record: GameRecord) -> None:
        """Call this once the tags are adopted. A result short of the game's end is a comment."""
        last = record.end
        for node, result in self._results:
            if node is last:
                self._settle(record, result)
            else:
                self.comment(node, str(result))
        for node, comments in self._comments.items():
            node.comment = "\n".join(comments)

    def _settle(self, record: GameRecord, result: Result) -> None:
        stated = record.stated_result or result
        if stated.winner is not result.winner:
            self.notify(
                _(
                    "The moves end with another result ({result}) than the stated ({stated})."
                ).format(result=result, stated=stated)
            )
            return
        lead = result.lead if stated.lead is None else stated.lead
        record.stated_result = replace(stated, lead=lead, reason=stated.reason or result.reason)
