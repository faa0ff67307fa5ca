"""A repertoire as an ordinary file of games."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from parlour.app.jobs import Context
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.formats import write_file, wthor
from parlour.othello.formats.files import content_readers, format_of, read_each
from parlour.othello.interactive import colour_name
from parlour.othello.record import GameRecord
from parlour.othello.repertoire import Repertoire, lines_in, title_of
from parlour.support.translation import _


class Imported(NamedTuple):
    lines: tuple[str, ...]
    remarks: list[str]


def read_lines(colour: Colour, known: Iterable[str], content: bytes, context: Context) -> Imported:
    """A job that finds the lines that are not `known`. It stops as soon as they cannot fit."""
    repertoire = Repertoire(colour, known)
    remarks: list[str] = []
    readers = content_readers(content, wthor.Names, remarks.append)

    def lines() -> Iterator[str]:
        for record in read_each(readers, remarks.append, remarks.append):
            if record.event == title_of(other := colour.opponent):
                refusal = _("This is a repertoire for {colour}: choose {colour} first.")
                raise ParlourError(refusal.format(colour=colour_name(other)))
            if any(node.comment for node in record.root.walk()):
                remarks.append(_("A repertoire keeps moves, so the comments were left out."))
            try:
                yield from lines_in(record)
            except ParlourError as error:
                remarks.append(_("A game was left out. {cause}").format(cause=error))

    games = repertoire.with_lines(lines()).games
    new = tuple(line for line, game in games.items() if not repertoire.holds(game))
    return Imported(new, list(dict.fromkeys(remarks)))


def write_lines(repertoire: Repertoire, notify: Callable[[str], None], path: Path) -> None:
    """A format without variations gets a game for each line."""
    records = [repertoire.record()]
    if format_of(path) not in ("pgn", "sgf"):
        records = list(map(GameRecord.of, repertoire.games.values()))
    write_file(path, records, notify=notify)
