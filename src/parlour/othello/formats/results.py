"""A game's result as people and programs write it: `36-28`, `0-1`, `W+R`, `Black wins on time`."""

import re

from parlour.othello.board import Colour
from parlour.othello.record import Result

_REASONS = {"resign": "resignation", "time": "time", "agree": "agreement"}
_POINTS = {"1-0": Colour.BLACK, "0-1": Colour.WHITE}
_DISCS = re.compile(r"(\d\d?)[-:](\d\d?)")
_DRAW = re.compile(r"(?:0|=|1/2-1/2|\u00bd-\u00bd|0\.5-0\.5|jigo)$|(?:a )?(?:drawn?|tied?)\b")
_SHORT = re.compile(r"([bw])(?:lack|hite)?(?: ?\+ ?(?:(\d\d?)(?:\.0*)?|([a-z]).*)?)?")
_WORDS = re.compile(
    r"([bw])(?:lack|hite)? (?:has )?"
    r"(?:(wins?|won)|loses|lost|resigns|resigned|forfeit(?:s|ed)|timed out|ran out of time)\b(.*)"
)
_LEAD = re.compile(r"(?:by |\+)(\d\d?)\b")


def parse_result(text: str) -> Result | None:
    """The result that all of `text` states, or None. Black comes first in `36-28` and `1-0`."""
    text = " ".join(text.lower().split()).strip(".!()")
    text = re.sub(r" ?[-\u2013\u2014] ?", "-", text)
    reason = next((reason for stem, reason in _REASONS.items() if stem in text), "")
    if text in _POINTS:
        return Result(_POINTS[text])
    if _DRAW.match(text):
        return Result.of(0, reason)
    if discs := _DISCS.fullmatch(text):
        black, white = int(discs[1]), int(discs[2])
        return Result.of(black - white) if 0 < black + white <= 64 else None
    if short := _SHORT.fullmatch(text):
        reason = {"r": "resignation", "t": "time"}.get(short[3], "")
        return _won(_colour(short[1]), int(short[2]) if short[2] else None, reason)
    if words := _WORDS.fullmatch(text):
        named = _colour(words[1])
        return _won(named if words[2] else named.opponent, _lead(words[3]), reason)
    return None


def _colour(initial: str) -> Colour:
    return Colour.BLACK if initial == "b" else Colour.WHITE


def _lead(text: str) -> int | None:
    if (discs := _DISCS.search(text)) and discs[0] not in _POINTS:
        return abs(int(discs[1]) - int(discs[2])) or None
    return int(found[1]) if (found := _LEAD.search(text)) else None


def _won(winner: Colour, lead: int | None, reason: str) -> Result:
    return Result.of(0) if lead == 0 else Result(winner, lead and min(lead, 64), reason)
