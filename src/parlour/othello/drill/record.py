"""All that a person drills, and how it has gone: the stored record, which is also a file.

It is JSON with `format`, `version` and the fields of `DrillRecord`. It holds no schedule, which is
worked out from the days' results. So two records merge by taking all that is in either.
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

VERSION = 1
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
        return replace(self, cards=tuple(each for each in self.cards if each.key != card.key))

    def with_lines(self, lines: Lines) -> "DrillRecord":
        return replace(self, lines=lines)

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
        lines = {
            colour: tuple(dict.fromkeys(self.lines.get(colour, ()) + other.lines.get(colour, ())))
            for colour in self.lines | other.lines
        }
        histories = {
            key: _joined(self.histories.get(key, {}), other.histories.get(key, {}))
            for key in self.histories | other.histories
        }
        return replace(self.with_cards(other.cards), lines=lines, histories=histories)


def write_record(record: DrillRecord) -> bytes:
    return versioned.dump(record, VERSION, indent=2)


def read_record(content: bytes, name: str) -> DrillRecord:
    """Raises `ParlourError`, which calls the file `name`."""
    try:
        return versioned.load(content, DrillRecord, VERSION, FORMAT)
    except versioned.NewerError:
        raise ParlourError(f"{name} is from a newer Parlour, so nothing was imported.") from None
    except versioned.ForeignError:
        raise ParlourError(f"{name} is not a record of drills.") from None
    except versioned.DamagedError as cause:
        raise ParlourError(f"{name} is damaged ({cause}), so nothing was imported.") from None


def _joined(first: Mapping[date, Outcome], second: Mapping[date, Outcome]) -> History:
    days = [*first.items(), *second.items()]
    return dict(sorted(days, key=lambda day: (day[0], list(Outcome).index(day[1]))))
