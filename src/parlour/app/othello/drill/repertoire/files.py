"""A repertoire as an ordinary file of games."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from parlour.app.jobs import Context
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.formats import write_file, wthor
from parlour.othello.formats.files import content_readers, format_of, read_each
from parlour.othello.record import GameRecord
from parlour.othello.repertoire import Repertoire, lines_in, title_of

EXPORTS = {"PGN": "pgn", "SGF": "sgf", "list": "txt"}
"""Suffixes by their labels."""


class Imported(NamedTuple):
    lines: tuple[str, ...]
    remarks: list[str]


def read_lines(
    colour: Colour, known: Iterable[str], read: Callable[[], bytes], context: Context
) -> Imported:
    """A job that finds the lines that are not `known`. It stops as soon as they cannot fit."""
    repertoire = Repertoire(colour, known)
    remarks: list[str] = []
    readers = content_readers(read(), wthor.Names, remarks.append)

    def lines() -> Iterator[str]:
        for record in read_each(readers, remarks.append, remarks.append):
            if record.event == title_of(other := colour.opponent):
                raise ParlourError(f"This is a {title_of(other)}: choose {other.value} first.")
            if any(node.comment for node in record.root.walk()):
                remarks.append("A repertoire keeps moves, so the comments were left out.")
            try:
                yield from lines_in(record)
            except ParlourError as error:
                remarks.append(f"A game was left out. {error}")

    games = repertoire.with_lines(lines()).games
    new = tuple(line for line, game in games.items() if not repertoire.holds(game))
    return Imported(new, list(dict.fromkeys(remarks)))


def write_lines(repertoire: Repertoire, path: Path) -> str:
    """Give what there is to say of it. A format without variations gets a game for each line."""
    records = [repertoire.record()]
    if format_of(path) not in ("pgn", "sgf"):
        records = list(map(GameRecord.of, repertoire.games.values()))
    remarks = [f"Saved {path.name}."]
    write_file(path, records, notify=remarks.append)
    return " ".join(remarks)
