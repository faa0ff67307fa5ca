"""The games of one file, with a row to list each by."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from parlour.othello.formats import Reading
from parlour.othello.record import GameRecord

HEADINGS = ("", "Black", "White", "Result", "Event", "Date", "Moves")
FILTER_PROMPT = "Filter by player, event, year or opening moves"

_OPENING_CHARACTERS = 16


@dataclass(frozen=True, slots=True)
class Collection:
    reading: Reading
    rows: list[tuple[str, ...]]
    """Under `HEADINGS`. The first cell is the game's number, from 1."""

    @classmethod
    def of(cls, reading: Reading) -> Self:
        """Slow for thousands of games, so it is for a background job."""
        return cls(reading, [_row(*each) for each in enumerate(reading.records, 1)])

    @property
    def summary(self) -> str:
        reading = self.reading
        return f"Games read: {len(reading.records):,}. Problems: {len(reading.problems):,}."

    @property
    def remarks(self) -> str:
        return "\n".join(self.reading.problems + self.reading.notices)

    def record_of(self, row: Sequence[str]) -> GameRecord:
        return self.reading.records[int(row[0]) - 1].copy()

    def matching(self, text: str) -> list[tuple[str, ...]]:
        """The rows that hold every word of `text`."""
        words = text.casefold().split()
        return [
            row for row in self.rows if all(word in " ".join(row[1:]).casefold() for word in words)
        ]


def _row(number: int, record: GameRecord) -> tuple[str, ...]:
    moves = record.game.transcript()[:_OPENING_CHARACTERS] or f"{record.start.empties} empty"
    result = str(record.result or "")
    return (str(number), record.black, record.white, result, record.event, record.date, moves)
