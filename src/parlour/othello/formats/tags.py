"""A record's particulars as named text, which GGF, SGF and PGN each store in their own way."""

import re
from collections import defaultdict
from collections.abc import Iterable

from parlour.othello.board import Colour, NotationError
from parlour.othello.formats.readers import Notify
from parlour.othello.formats.results import parse_result
from parlour.othello.record import GameRecord, Result
from parlour.support.translation import _

XOT_MOVES = 8

_NAME = re.compile(r"\w+", re.ASCII)
_UNKNOWN = re.compile(r"\?[?.]*")
_BLANK = re.compile(r"[?.*0]*")
_NO_RESULT = ("", "*", "?", "-", "unknown")
_WORDS_IN_A_RESULT = 5
_OUTCOME = re.compile(r"(Black|White|Draw)(?: by ([0-5]?\d|6[0-4]))?(?:, (\w+))?")


def tags_of(record: GameRecord, result_as_written: Result | None) -> dict[str, str]:
    """All that is known of the game but its moves.

    `result_as_written` is what the format's own result will be read back as. Where that loses
    something, such as the margin of a resigned game, an `Outcome` tag keeps the whole.
    """
    for name in record.tags:
        if not _NAME.fullmatch(name):
            raise NotationError(
                _("The tag {text!r} may have only letters, digits and _.").format(text=name[:20])
            )
    own = {"Event": record.event, "Date": record.date, "Black": record.black, "White": record.white}
    if record.imposed_moves == XOT_MOVES and "Variant" not in record.tags:
        own["Variant"] = "xot"
    elif record.imposed_moves:
        own["ImposedMoves"] = str(record.imposed_moves)
    if (result := record.result) and result != result_as_written:
        own["Outcome"] = _outcome(result)
    known = {name: value for name, value in own.items() if value}
    return known | record.tags | known


def gather_tags(pairs: Iterable[tuple[str, str]], notify: Notify) -> dict[str, str]:
    """A repeated tag has its first value that says something. The next is kept as `Name_2`."""
    values: defaultdict[str, list[str]] = defaultdict(list)
    for name, value in pairs:
        values[name].append(value)
    tags = {}
    for name, given in values.items():
        first, *others = dict.fromkeys(it for it in given if not _BLANK.fullmatch(it)) or given[:1]
        tags[name] = first
        tags |= {f"{name}_{number}": other for number, other in enumerate(others, 2)}
        if others and name in ("Black", "White", "Result", "FEN"):
            notify(
                _("{name} is given more than once: {text!r} is used.").format(
                    name=name, text=first[:30]
                )
            )
    return tags


def result_in_words(text: str, tags: dict[str, str]) -> Result | None:
    """As `parse_result`, but a player's name may stand for the colour."""
    named = [colour for colour in Colour if text.startswith(f"{tags.get(colour.value)} ")]
    if len(named) == 1:
        text = named[0].value + text.removeprefix(tags[named[0].value])
    return parse_result(text)


def read_result(text: str, tags: dict[str, str], notify: Notify) -> Result | None:
    """The result that `text` states. What says more, or something else, is kept in `tags`."""
    result = result_in_words(text, tags)
    if result is None and text.strip().lower() not in _NO_RESULT:
        notify(
            _("The result {text!r} is not understood, so it is kept as text.").format(
                text=text[:30]
            )
        )
        tags["ResultText"] = text
    elif len(text.split()) > _WORDS_IN_A_RESULT:
        tags["ResultText"] = text
    return result


def adopt_tags(record: GameRecord, tags: dict[str, str], result: Result | None) -> None:
    """Fill in `record` from what `tags_of` gave, or what another program wrote."""
    record.tags = tags = dict(tags)
    record.black, record.white, record.event, record.date = (
        "" if _UNKNOWN.fullmatch(value := tags.pop(name, "")) else value
        for name in ("Black", "White", "Event", "Date")
    )
    if tags.get("Variant", "").lower() == "xot":
        del tags["Variant"]
        record.imposed_moves = XOT_MOVES
    if re.fullmatch(r"\d\d?", tags.get("ImposedMoves", "")):
        record.imposed_moves = int(tags.pop("ImposedMoves"))
    record.stated_result = result
    if found := _OUTCOME.fullmatch(tags.get("Outcome", "")):
        del tags["Outcome"]
        winner = None if found[1] == "Draw" else Colour(found[1])
        record.stated_result = Result(winner, int(found[2]) if found[2] else None, found[3] or "")


def _outcome(result: Result) -> str:
    winner = result.winner.value if result.winner else "Draw"
    lead = "" if result.lead is None else f" by {result.lead}"
    return winner + lead + (f", {result.reason}" if result.reason else "")
