"""High scores: a table for each maze, preset and difficulty."""

import hashlib
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import NamedTuple

from parlour.pacman import Maze
from parlour.support.documents import Document, Fields, expect

FORMAT_VERSION = 1
TABLE_LENGTH = 10


class Score(NamedTuple):
    points: int
    level: int
    when: datetime


_Tables = Mapping[str, list[Score]]


def table_name(maze: Maze, ghosts: str, difficulty: str) -> str:
    """A maze is known by its drawing: renaming its file keeps its scores, and editing does not."""
    drawing = "\n".join(line.rstrip() for line in maze.text.strip().splitlines())
    return f"{hashlib.sha256(drawing.encode()).hexdigest()[:16]} {ghosts} {difficulty}"


class HighScores:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._document = Document("pacman-scores.json", FORMAT_VERSION, _parse, _dump, notify)

    def table(self, name: str) -> list[Score]:
        """Best first."""
        return self._document.load().get(name, [])

    def add(self, name: str, score: Score) -> int | None:
        """Enter a score, and return its place from 1 if it made the table. Ties go to the older."""

        def entered(tables: _Tables) -> _Tables:
            return {**tables, name: _ranked([*tables.get(name, []), score])}

        table = self._document.update(entered)[name]
        return table.index(score) + 1 if score in table else None


def _ranked(scores: list[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: -score.points)[:TABLE_LENGTH]


def _parse(fields: Fields) -> _Tables:
    return {
        name: _ranked([_parse_score(row) for row in expect(list, rows)])
        for name, rows in expect(dict, fields.get("tables", {})).items()
    }


def _parse_score(row: Fields) -> Score:
    when = datetime.fromisoformat(row["when"])
    return Score(expect(int, row["points"]), expect(int, row["level"]), when)


def _dump(tables: _Tables) -> Fields:
    return {
        "tables": {
            name: [{**score._asdict(), "when": score.when.isoformat()} for score in scores]
            for name, scores in tables.items()
        }
    }
