"""Saving what can be saved of a game that has a bad move late in it."""

import re

from parlour.errors import ParlourError
from parlour.othello.formats.files import Reading, read_games

MIN_GOOD_MOVES = 4
"""With fewer, the text is more likely no game at all than a game with a typo."""

_MAX_CHARACTERS = 20_000
_MAX_CUTS = 200
_BAD_MOVE = re.compile(r"Game 1, move (\d+): (.*)")
_MOVE_END = re.compile(r"(?<=[a-h][1-8])|(?<=[BW]\[[a-h]{2})", re.IGNORECASE)
# What ends a game that is cut after a move: in typed text, PGN, SGF and GGF.
_ENDINGS = ("", " *", "])", "];)")


def read_up_to_typo(text: str) -> Reading:
    """As `read_games`, but a lone game with a bad move is read as far as that, with a notice."""
    reading = read_games(text)
    if reading.records or len(reading.problems) != 1 or len(text) > _MAX_CHARACTERS:
        return reading
    bad = _BAD_MOVE.fullmatch(reading.problems[0])
    if not bad or (good := int(bad[1]) - 1) < MIN_GOOD_MOVES:
        return reading
    cuts = [found.start() for found in _MOVE_END.finditer(text)]
    for cut in cuts[good - 1 : _MAX_CUTS]:
        if part := _first_moves(text[:cut], good):
            rest = " ".join(text[cut:].split())[:16]
            part.notices.insert(
                0,
                f"Only the first {good} moves were loaded, up to {text[cut - 2 : cut]}. "
                f"Then comes {rest!r}, with a bad move {good + 1}: {bad[2]}",
            )
            return part
    return reading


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
