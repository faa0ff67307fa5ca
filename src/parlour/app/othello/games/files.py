"""Reading games from text and files, in the background."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from parlour.app.jobs import Context, Jobs, Lane
from parlour.othello.formats import Reading, read_file
from parlour.othello.formats.files import MAX_FILE_BYTES, MAX_GAMES_HELD
from parlour.othello.formats.typo import read_up_to_typo
from parlour.othello.record import GameRecord
from parlour.support.reading import read_bytes

_OPENING_CHARACTERS = 16


class Row(NamedTuple):
    record: GameRecord
    moves: str
    text: str
    """All that a search looks in."""


@dataclass(frozen=True, slots=True)
class Collection:
    """The games of a file or a paste."""

    rows: list[Row]
    problems: list[str]
    notices: list[str]

    @property
    def is_several(self) -> bool:
        return len(self.rows) + len(self.problems) > 1

    def matching(self, search: str) -> list[Row]:
        words = search.casefold().split()
        return [row for row in self.rows if all(word in row.text for word in words)]


class GameReader(Lane):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.collection: Collection | None = None
        """The latest with several games, good or bad."""

    def read_text(self, text: str, then: Callable[[Collection], object]) -> None:
        self.start(partial(_read_text, text), partial(self._receive, then))

    def read_files(self, paths: Sequence[Path], then: Callable[[Collection], object]) -> None:
        files = {path: read_bytes(path, MAX_FILE_BYTES) for path in paths}
        self.start(partial(_read_files, files), partial(self._receive, then))

    def _receive(self, then: Callable[[Collection], object], collection: Collection) -> None:
        if collection.is_several:
            self.collection = collection
        then(collection)


def _read_text(text: str, context: Context) -> Collection:
    return _collect([read_up_to_typo(text)])


def _read_files(files: dict[Path, bytes], context: Context) -> Collection:
    """A browser's worker has a disk of its own. WTHOR's names are found beside its games."""
    with TemporaryDirectory() as folder:
        for path, content in files.items():
            Path(folder, path.name).write_bytes(content)
        games = [it for it in files if it.suffix.lower() not in (".jou", ".trn")] or [*files]
        paths = (it if it.exists() else Path(folder, it.name) for it in games)
        return _collect([read_file(path, MAX_GAMES_HELD) for path in paths])


def _collect(readings: list[Reading]) -> Collection:
    return Collection(
        [_row(record) for it in readings for record in it.records],
        [problem for it in readings for problem in it.problems],
        [notice for it in readings for notice in it.notices],
    )


def _row(record: GameRecord) -> Row:
    moves = record.game.transcript()[:_OPENING_CHARACTERS]
    parts = (record.black, record.white, str(record.result or ""), record.event, record.date, moves)
    return Row(record, moves, " ".join(parts).casefold())
