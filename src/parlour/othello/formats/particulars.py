"""What typed text says about a game besides its moves: names, a result, remarks."""

import re
from typing import TypeAlias

from parlour.othello.formats.readers import Playback
from parlour.othello.formats.results import parse_result
from parlour.othello.record import GameRecord, Result

Particular: TypeAlias = tuple[str, str]
"""A name and its value. Loose text has the name `ABOVE` or `BELOW`."""

ABOVE, BELOW = "<", ">"

_ATTRIBUTES = {
    **dict.fromkeys(("black", "blackplayer", "blackname", "playerblack", "黒", "黒番"), "black"),
    **dict.fromkeys(("white", "whiteplayer", "whitename", "playerwhite", "白", "白番"), "white"),
    **dict.fromkeys(("event", "tournament", "大会"), "event"),
    **dict.fromkeys(("date", "year", "日付"), "date"),
}
_TAGS = ("round", "site")
_RESULTS = ("result", "winner", "score", "結果")
_NOTES = ("note", "notes", "comment", "comments")
_COUNTS = ("blackdisks", "whitedisks", "blackdiscs", "whitediscs")
_KNOWN = {*_ATTRIBUTES, *_TAGS, *_RESULTS, *_NOTES, *_COUNTS}

_NAMED = re.compile(r"(\w[\w ]{0,20}?)\s*:\s*(.*)")
_MOVES = re.compile(r"(?:[a-h][1-8]\W{0,3}){3}", re.IGNORECASE)
_BARE_LABEL = re.compile(r"(?:(?:game|moves|transcript|棋譜)[\W\d]*)*|\d{1,5}", re.IGNORECASE)
_RESIGNS = re.compile(r"resign(?:s|ed)?|投了", re.IGNORECASE)
# Stricter than a named result, or `0`, `Black`, `Draw line` and the date `12-26` would be results.
_LOOSE_RESULT = re.compile(
    r"(?P<black>\d\d?) ?- ?(?P<white>\d\d?)|1/2-1/2|[bw]\+\w+|(?:black|white) \w.*"
    r"|(?:a )?(?:drawn?|tie)(?:,? (?:by |\d).*)?",
    re.IGNORECASE,
)
_PUNCTUATION = " \t,;:.|/()\"'*•・="


def named_particulars(line: str) -> list[Particular]:
    """What a line such as `Black: Ann` says. Empty for any other line."""
    found = _NAMED.fullmatch(line)
    if not found or _key(found[1]) not in _KNOWN:
        return []
    if _key(found[1]) not in _NOTES and _MOVES.search(found[2]):
        return []
    if _key(found[1]) == "black" and (pair := re.fullmatch(r"(.*?)[.,;]? White: (.*)", found[2])):
        return [("Black", pair[1]), ("White", pair[2].removesuffix("."))]
    return [(found[1], found[2])]


def is_ending(text: str) -> bool:
    """Whether loose text is a result or a resignation."""
    text = text.strip(_PUNCTUATION)
    return bool(_RESIGNS.fullmatch(text) or _loose_result(text))


def has_words(text: str) -> bool:
    """Whether loose text has words that are more than a label such as `Game 2`, or an ending."""
    is_label = _BARE_LABEL.fullmatch(text.strip(_PUNCTUATION))
    return any(map(str.isalpha, text)) and not is_label and not is_ending(text)


def adopt_particulars(record: GameRecord, particulars: list[Particular], notes: Playback) -> None:
    """Put each in its place in `record`. What has no other place becomes a comment in `notes`."""
    counts = sorted((_key(name), value) for name, value in particulars if _key(name) in _COUNTS)
    score = _loose_result("-".join(value for _, value in counts)) if len(counts) == 2 else None
    for name, value in particulars:
        if name in (ABOVE, BELOW):
            _adopt_loose(record, name, value, notes)
        elif value and not (score and _key(name) in _COUNTS and _adopt_result(record, score)):
            _adopt_named(record, name, value, notes)


def _adopt_named(record: GameRecord, name: str, value: str, notes: Playback) -> None:
    key = _key(name)
    if key in _ATTRIBUTES and not getattr(record, _ATTRIBUTES[key]):
        setattr(record, _ATTRIBUTES[key], value)
    elif key in _TAGS and key.title() not in record.tags:
        record.tags[key.title()] = value
    elif key in _NOTES:
        notes.comment(record.root, value)
    # A lone number could be a margin, a count of discs or a code for the winner.
    elif key not in _RESULTS or value.isdigit() or not _adopt_result(record, parse_result(value)):
        notes.comment(record.root, f"{name}: {value}")


def _adopt_loose(record: GameRecord, place: str, text: str, notes: Playback) -> None:
    text = text.strip()
    bare = text.strip(_PUNCTUATION)
    if not re.search(r"\w", bare) or (place == ABOVE and _BARE_LABEL.fullmatch(bare)):
        return
    if _RESIGNS.fullmatch(bare):
        loser = record.game.after_forced_pass().board.turn
        record.stated_result = Result(loser.opponent, None, "resignation")
        return
    parts = [bare, *(part.strip(_PUNCTUATION) for part in re.split(r"[,;\t|]|  | (?=\S+$)", bare))]
    parts = [part for part in parts if part == bare or not part.isalpha()]
    result = next(filter(None, map(_loose_result, parts)), None)
    if not _adopt_result(record, result) or not _loose_result(bare) or len(bare.split()) > 4:
        notes.comment(record.root if place == ABOVE else record.end, text.strip(" \t,;:|"))


def _adopt_result(record: GameRecord, result: Result | None) -> bool:
    """Whether `result` is now the record's. The first one stated stands."""
    record.stated_result = record.stated_result or result
    return result is not None and record.stated_result == result


def _loose_result(text: str) -> Result | None:
    found = _LOOSE_RESULT.fullmatch(text)
    if not found or (found["black"] and int(found["black"]) + int(found["white"]) not in (1, 64)):
        return None
    return parse_result(text)


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
