"""All that a person drills, and how it has gone: the stored record, which is also a file.

It is JSON with `format`, `version` and the fields of `DrillRecord`. It holds no schedule, which is
worked out from the days' results. So two records merge by taking all that is in either, less what
the one that imports has removed since.
"""

from collections.abc import Iterable, Mapping
from datetime import date
from enum import Enum

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.errors import ParlourError
from parlour.othello.board import Colour, parse_move
from parlour.othello.drill.cards import Card
from parlour.othello.game import Game
from parlour.support import versioned
from parlour.support.store import MAX_BLOB_BYTES
from parlour.support.translation import _

VERSION = 2
FORMAT = "parlour-othello-drills"

_YEARS = range(1970, 3000)


class Outcome(Enum):
    """A card's day. Where two records differ, the one that is later in this list stands."""

    RIGHT = "right"
    MISSED = "missed"
    CORRECTED = "corrected"
    """Missed, and then answered rightly."""


History = dict[date, Outcome]
Lines = dict[Colour, tuple[str, ...]]
"""The repertoire for each colour, as transcripts from the start: `f5d6c3`."""


class DrillRecord(Struct, frozen=True):
    format: str = FORMAT
    cards: tuple[Card, ...] = ()
    """The repertoire's are not here, since they follow from its lines."""
    lines: Lines = field(default_factory=dict)
    histories: dict[str, History] = field(default_factory=dict)
    """By `Card.key`. A history outlives its card, in case that comes back."""
    removals: dict[str, int] = field(default_factory=dict)
    """How often each of `_keys` has been removed. This orders a removal and a later return
    without trusting two devices' clocks."""

    def __post_init__(self) -> None:
        if self.format != FORMAT:
            raise ValueError(f"its format is not {FORMAT}")
        if any(day.year not in _YEARS for days in self.histories.values() for day in days):
            raise ValueError("an answer's date is impossible")
        for line in (line for lines in self.lines.values() for line in lines):
            try:
                Game.of(parse_move(line[at : at + 2]) for at in range(0, len(line), 2))
            except ParlourError as error:
                raise ValueError(f"a line cannot be played: {str(error).rstrip('.')}") from None

    @property
    def sizes(self) -> dict[str, int]:
        return {
            "position": len(self.cards),
            "line": sum(map(len, self.lines.values())),
            "answer": sum(map(len, self.histories.values())),
        }

    def with_cards(self, cards: Iterable[Card]) -> "DrillRecord":
        """A card that is there already, in any form, stays as it is."""
        by_key: dict[str, Card] = {}
        for card in (*self.cards, *cards):
            by_key.setdefault(card.key, card)
        return replace(self, cards=tuple(by_key.values()))

    def without(self, card: Card) -> "DrillRecord":
        kept = tuple(each for each in self.cards if each.key != card.key)
        return self._noting_removals(replace(self, cards=kept))

    def with_lines(self, lines: Lines) -> "DrillRecord":
        return self._noting_removals(replace(self, lines=lines))

    def with_answer(self, card: Card, day: date, right: bool) -> "DrillRecord":
        history = self.histories.get(card.key, {})
        if not right:
            outcome = Outcome.MISSED
        elif history.get(day, Outcome.RIGHT) is Outcome.RIGHT:
            outcome = Outcome.RIGHT
        else:
            outcome = Outcome.CORRECTED
        return replace(self, histories={**self.histories, card.key: {**history, day: outcome}})

    def merged(self, other: "DrillRecord") -> "DrillRecord":
        """It loses nothing of this record, whatever the other has removed."""
        wanted = self.still_wanted(other)
        lines = {
            colour: tuple(dict.fromkeys(self.lines.get(colour, ()) + wanted.lines.get(colour, ())))
            for colour in self.lines | wanted.lines
        }
        histories = {
            key: _joined(self.histories.get(key, {}), other.histories.get(key, {}))
            for key in self.histories | other.histories
        }
        # What stays here, though the other removed it, must not pass for having been added again.
        only_here = self._keys() - other._keys()
        removals = self.removals | {
            key: count
            for key, count in other.removals.items()
            if key not in only_here and count > self.removals.get(key, 0)
        }
        joined = self.with_cards(wanted.cards)
        return replace(joined, lines=lines, histories=histories, removals=removals)

    def still_wanted(self, other: "DrillRecord") -> "DrillRecord":
        """The other record, less the cards and lines that this one removed later."""
        gone = {key for key, count in self.removals.items() if count > other.removals.get(key, 0)}
        gone -= self._keys()
        lines = {
            colour: tuple(line for line in lines if _line_key(colour, line) not in gone)
            for colour, lines in other.lines.items()
        }
        cards = tuple(card for card in other.cards if card.key not in gone)
        return replace(other, cards=cards, lines=lines)

    def _keys(self) -> set[str]:
        """One for each card, and for each beginning of a line, as an older copy may be shorter."""
        return {card.key for card in self.cards} | {
            _line_key(colour, line[:end])
            for colour, lines in self.lines.items()
            for line in lines
            for end in range(2, len(line) + 1, 2)
        }

    def _noting_removals(self, after: "DrillRecord") -> "DrillRecord":
        counts = {key: self.removals.get(key, 0) + 1 for key in self._keys() - after._keys()}
        return replace(after, removals=self.removals | dict(sorted(counts.items())))


def write_record(record: DrillRecord) -> bytes:
    """Raises `ParlourError` for one that is too large to be read back."""
    return versioned.dump(record, VERSION, indent=2, limit_bytes=MAX_BLOB_BYTES)


def read_record(content: bytes, name: str) -> DrillRecord:
    """Raises `ParlourError`, which calls the file `name`."""
    try:
        return versioned.load(content, DrillRecord, VERSION, FORMAT)
    except versioned.NewerError:
        raise ParlourError(
            _("{name} is from a newer Parlour, so nothing was imported.").format(name=name)
        ) from None
    except versioned.ForeignError:
        raise ParlourError(_("{name} is not a record of drills.").format(name=name)) from None
    except versioned.DamagedError as cause:
        raise ParlourError(
            _("{name} is damaged ({cause}), so nothing was imported.").format(
                name=name, cause=cause
            )
        ) from None


def _line_key(colour: Colour, line: str) -> str:
    return f"{colour.value} {line}"


def _joined(first: Mapping[date, Outcome], second: Mapping[date, Outcome]) -> History:
    days = [*first.items(), *second.items()]
    return dict(sorted(days, key=lambda day: (day[0], list(Outcome).index(day[1]))))
