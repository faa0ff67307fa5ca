"""High scores: a table for each maze, preset and difficulty."""

import hashlib
import unicodedata
from collections.abc import Callable
from datetime import datetime
from string import ascii_uppercase, digits

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.errors import ParlourError
from parlour.pacman import Maze
from parlour.support.documents import Document
from parlour.support.store import Store
from parlour.support.translation import _

FORMAT_VERSION = 3
TABLE_LENGTH = 10
INITIALS_LENGTH, INITIALS = 3, ascii_uppercase + digits


class Score(Struct, frozen=True):
    points: int
    level: int
    when: datetime
    initials: str = ""
    game: str = ""
    """Tells one game from another, so that one left and resumed has a single entry."""
    maze: str = ""
    """Its name, from version 3 on."""


class _Saved(Struct, frozen=True):
    tables: dict[str, list[Score]] = field(default_factory=dict)
    last_initials: str = ""


def table_name(maze: Maze, ghosts: str, difficulty: str) -> str:
    return f"{maze_checksum(maze.text)} {ghosts} {difficulty}"


def maze_checksum(text: str) -> str:
    """A maze is known by its drawing: renaming its file keeps its scores, and editing does not."""
    drawing = "\n".join(line.rstrip() for line in text.strip().splitlines())
    return hashlib.sha256(drawing.encode()).hexdigest()[:16]


class HighScores:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, "pacman-scores.json", FORMAT_VERSION, _Saved, notify)

    @property
    def last_initials(self) -> str:
        return self._document.load().last_initials

    @property
    def tables(self) -> dict[str, list[Score]]:
        """By their names. Each has its best first."""
        return {name: _ranked(it) for name, it in self._document.load().tables.items() if it}

    def table(self, name: str) -> list[Score]:
        return self.tables.get(name, [])

    def add(self, name: str, score: Score) -> None:
        """A game keeps its best score, and its initials. Ties go to the older."""

        def entered(saved: _Saved) -> _Saved:
            table, new = list(saved.tables.get(name, [])), score
            for old in [each for each in table if score.game and each.game == score.game]:
                if old.points >= score.points:
                    return saved
                table.remove(old)
                new = replace(score, initials=old.initials)
            return replace(saved, tables={**saved.tables, name: _ranked([*table, new])})

        if entered(saved := self._document.load()) != saved:
            self._document.update(entered)

    def sign(self, name: str, game: str, typed: str) -> None:
        """Put initials to the score of that game, and offer them next time."""
        letters = unicodedata.normalize("NFKC", typed).upper()  # A Japanese keyboard's are wide.
        initials = "".join(letters.replace(".", " ").split())
        if len(initials) > INITIALS_LENGTH or not set(initials) <= set(INITIALS):
            raise ParlourError(_("Initials are up to three of the letters A to Z, or digits."))

        def signed(saved: _Saved) -> _Saved:
            table = [
                replace(score, initials=initials) if game and score.game == game else score
                for score in saved.tables.get(name, [])
            ]
            return _Saved({**saved.tables, name: table}, initials)

        self._document.update(signed)


def _ranked(scores: list[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: -score.points)[:TABLE_LENGTH]
