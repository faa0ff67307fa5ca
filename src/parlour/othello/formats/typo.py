"""Saving what can be saved of a game that has a bad move late in it."""

import re

from parlour.errors import ParlourError
from parlour.othello.board import MoveError
from parlour.othello.formats.files import Reading, read_games, text_readers
from parlour.othello.formats.readers import unheard
from parlour.support.translation import _

MIN_GOOD_MOVES = 4
"""With fewer, the text is more likely no game at all than a game with a typo."""

_MAX_CHARACTERS = 20_000
_MAX_CUTS = 200
_MOVE_END = re.compile(r"(?<=[a-h][1-8])|(?<=[BW]\[[a-h]{2})", re.IGNORECASE)
# What ends a game that is cut after a move: in typed text, PGN, SGF and GGF.
_ENDINGS = ("", " *", "])", "];)")


def read_up_to_typo(text: str) -> Reading:
    """As `read_games`, but a lone game with a bad move is read as far as that, with a notice."""
    reading = read_games(text)
    if reading.records or len(reading.problems) != 1 or len(text) > _MAX_CHARACTERS:
        return reading
    bad = _refusal(text)
    if not bad or (good := bad.move_number - 1) < MIN_GOOD_MOVES:
        return reading
    cuts = [found.start() for found in _MOVE_END.finditer(text)]
    for cut in cuts[good - 1 : _MAX_CUTS]:
        if part := _first_moves(text[:cut], good):
            rest = " ".join(text[cut:].split())[:16]
            notice = _(
                "Only the first {count} moves were loaded, up to {move}. "
                "Then comes {rest!r}, with a bad move {number}: {reason}"
            ).format(
                count=good, move=text[cut - 2 : cut], rest=rest, number=good + 1, reason=bad.reason
            )
            part.notices.insert(0, notice)
            return part
    return reading


def _refusal(text: str) -> MoveError | None:
    try:
        text_readers(text, unheard)[0](unheard)
    except ParlourError as error:
        return error if isinstance(error, MoveError) else None
    return None


def _first_moves(text: str, count: int) -> Reading | None:
    for ending in _ENDINGS:
        try:
            reading = read_games(text + ending)
        except ParlourError:
            continue
        if [len(record.game.transcript()) // 2 for record in reading.records] == [count]:
            reading.records[0].stated_result = None  # it is of the whole game
            return reading
    return None
