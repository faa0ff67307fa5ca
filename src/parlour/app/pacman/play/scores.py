"""High scores: a table for each maze, preset and difficulty."""

import hashlib
from collections.abc import Callable
from datetime import datetime
from string import ascii_uppercase, digits

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.pacman import Maze
from parlour.support.documents import Document
from parlour.support.store import Store

FORMAT_VERSION = 2
TABLE_LENGTH = 10
INITIALS_LENGTH, BLANK = 3, " "
INITIALS = ascii_uppercase + digits + BLANK


class Score(Struct, frozen=True):
    points: int
    level: int
    when: datetime
    initials: str = ""
    game: str = ""
    """Tells one game from another, so that one left and resumed has a single entry."""


class _Saved(Struct, frozen=True):
    tables: dict[str, list[Score]] = field(default_factory=dict)
    last_initials: str = ""


def table_name(maze: Maze, ghosts: str, difficulty: str) -> str:
    """A maze is known by its drawing: renaming its file keeps its scores, and editing does not."""
    drawing = "\n".join(line.rstrip() for line in maze.text.strip().splitlines())
    return f"{hashlib.sha256(drawing.encode()).hexdigest()[:16]} {ghosts} {difficulty}"


class HighScores:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, "pacman-scores.json", FORMAT_VERSION, _Saved, notify)

    @property
    def last_initials(self) -> str:
        return self._document.load().last_initials

    def table(self, name: str) -> list[Score]:
        """Best first."""
        return _ranked(self._document.load().tables.get(name, []))

    def add(self, name: str, score: Score) -> int | None:
        """Enter a score, and return its place from 1 if it made the table. Ties go to the older."""

        def entered(saved: _Saved) -> _Saved:
            table = saved.tables.get(name, [])
            others = [each for each in table if not score.game or each.game != score.game]
            return replace(saved, tables={**saved.tables, name: _ranked([*others, score])})

        table = self._document.update(entered).tables[name]
        return table.index(score) + 1 if score in table else None

    def sign(self, name: str, game: str, initials: str) -> None:
        """Put initials to the score of that game, and offer them next time."""

        def signed(saved: _Saved) -> _Saved:
            table = [
                replace(score, initials=initials) if game and score.game == game else score
                for score in saved.tables.get(name, [])
            ]
            return _Saved({**saved.tables, name: table}, initials)

        self._document.update(signed)


def _ranked(scores: list[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: -score.points)[:TABLE_LENGTH]
