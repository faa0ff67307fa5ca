"""High scores: a table for each maze, preset and difficulty."""

import hashlib
from collections.abc import Callable
from datetime import datetime

from msgspec import Struct, field

from parlour.pacman import Maze
from parlour.support.documents import Document
from parlour.support.store import Store

FORMAT_VERSION = 1
TABLE_LENGTH = 10


class Score(Struct, frozen=True):
    points: int
    level: int
    when: datetime


class _Saved(Struct, frozen=True):
    tables: dict[str, list[Score]] = field(default_factory=dict)


def table_name(maze: Maze, ghosts: str, difficulty: str) -> str:
    """A maze is known by its drawing: renaming its file keeps its scores, and editing does not."""
    drawing = "\n".join(line.rstrip() for line in maze.text.strip().splitlines())
    return f"{hashlib.sha256(drawing.encode()).hexdigest()[:16]} {ghosts} {difficulty}"


class HighScores:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, "pacman-scores.json", FORMAT_VERSION, _Saved, notify)

    def table(self, name: str) -> list[Score]:
        """Best first."""
        return _ranked(self._document.load().tables.get(name, []))

    def add(self, name: str, score: Score) -> int | None:
        """Enter a score, and return its place from 1 if it made the table. Ties go to the older."""

        def entered(saved: _Saved) -> _Saved:
            return _Saved({**saved.tables, name: _ranked([*saved.tables.get(name, []), score])})

        table = self._document.update(entered).tables[name]
        return table.index(score) + 1 if score in table else None


def _ranked(scores: list[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: -score.points)[:TABLE_LENGTH]
