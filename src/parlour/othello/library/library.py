"""The library of games: what the windows, the commands and scripts use."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, cast

from parlour.othello.board import Board
from parlour.othello.library import importing, index, rows
from parlour.othello.library.database import LibraryError, transaction
from parlour.othello.library.importing import ImportReport
from parlour.othello.library.index import Statistics
from parlour.othello.library.rows import DraftRow, GameSummary
from parlour.othello.record import GameRecord
from parlour.othello.symmetry import turn_to_face
from parlour.support.progress import Progress
from parlour.support.storage import data_folder

EMPTY_ADVICE = (
    "The library is empty. WTHOR, a free database of well over 100,000 tournament games, is at "
    "https://www.ffothello.org/informatique/la-base-wthor/. Put its .wtb, .jou and .trn files in "
    "one folder, and import that."
)
MAX_SEARCH_WORDS = 20

_Value = TypeVar("_Value", str, int, Board)
_WHOLE_GAMES = "SELECT * FROM games LEFT JOIN notes ON game = id"


@dataclass(frozen=True, slots=True)
class Query:
    """Which games are wanted: those that meet every condition given.

    Each word of `player` must be part of one player's name, and each word of `event` part of the
    event's. Each word of `text` may be in either name, the event or the date. Case and accents
    do not matter. `position` is matched across symmetries and transpositions.

    A tuple asks for all of its players or positions, or for any of its years.
    """

    player: str | tuple[str, ...] = ""
    year: int | tuple[int, ...] | None = None
    event: str = ""
    text: str = ""
    position: Board | tuple[Board, ...] | None = None


class Library:
    """Games in an SQLite file, by default the user's own.

    Each call opens the file afresh, so there is nothing to close, and any threads and processes
    may share a library. Any call may raise `LibraryError`.
    """

    def __init__(self, path: Path | str | None = None) -> None:
        self.path = Path(path) if path else data_folder() / "othello-library.sqlite"

    def add(self, record: GameRecord) -> int:
        """Store a game, and give its id.

        A game with the same main line, players, date and result is not stored twice: it keeps its
        id and takes this record's tags, which is how a review is saved. It takes this record's
        comments and variations too, unless there are none.
        """
        return self._store([DraftRow.of(record)], overwrite=True)[0][0]

    def import_path(
        self,
        path: Path | str,
        progress: Progress = lambda done, total: None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> ImportReport:
        """Add the games in a file, folder or zip. Raises `ParlourError` if there is no such path.

        `progress` hears (done, total), and `cancelled` is asked between games. What was stored
        before a cancel or a crash stays, and importing again adds only the rest. A game that is
        already stored gains the comments and variations that it lacks.
        """

        def store(drafts: list[DraftRow]) -> int:
            return sum(is_new for _, is_new in self._store(drafts, overwrite=False))

        return importing.import_games(Path(path), store, progress, cancelled)

    def count(self, query: Query | None = None) -> int:
        with transaction(self.path) as connection:
            condition, values = _condition(connection, query or Query())
            return int(
                connection.execute(f"SELECT count(*) FROM games {condition}", values).fetchone()[0]
            )

    def search(
        self, query: Query | None = None, limit: int = 100, offset: int = 0
    ) -> list[GameSummary]:
        """A page of the matching games, the last added first."""
        with transaction(self.path) as connection:
            condition, values = _condition(connection, query or Query(), needed=offset + limit)
            found = connection.execute(
                f"SELECT * FROM games {condition} ORDER BY id DESC LIMIT ? OFFSET ?",
                [*values, _in_range(limit), _in_range(offset)],
            )
            return list(map(rows.summary_of, found))

    def statistics(self, board: Board) -> Statistics:
        """What was played in this position, with the moves turned to fit `board`."""
        with transaction(self.path) as connection:
            return index.statistics(connection, board)

    def get(self, game_id: int, facing: Board | None = None) -> GameRecord:
        """The game. If it passes through an image of `facing`, it is turned to show just that."""
        with transaction(self.path) as connection:
            record = rows.record_of(_row(connection, game_id))
        if facing:
            turn_to_face(record.root, facing)
        return record

    def records(self, query: Query | None = None) -> Iterator[GameRecord]:
        """All the matching games, one at a time, in the order they were added."""
        with transaction(self.path) as connection:
            condition, values = _condition(connection, query or Query())
            found = connection.execute(f"{_WHOLE_GAMES} {condition} ORDER BY id", values)
            yield from map(rows.record_of, found)

    def remove(self, game_id: int) -> None:
        """Delete a game, with its tags, comments and variations."""
        with transaction(self.path, writing=True) as connection:
            draft = DraftRow.of(rows.record_of(_row(connection, game_id)))
            index.remove(connection, game_id, rows.visits_of([draft]))
            connection.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def _store(self, drafts: list[DraftRow], overwrite: bool) -> list[tuple[int, bool]]:
        visits = rows.visits_of(drafts)  # before the transaction, so that others wait less
        with transaction(self.path, writing=True) as connection:
            stored = [rows.insert(connection, draft, overwrite) for draft in drafts]
            index.add(connection, visits, [game_id if new else 0 for game_id, new in stored])
        return stored


def _row(connection: sqlite3.Connection, game_id: int) -> sqlite3.Row:
    found = connection.execute(f"{_WHOLE_GAMES} WHERE id = ?", (_in_range(game_id),))
    row: sqlite3.Row | None = found.fetchone()
    if row is None:
        raise LibraryError(f"The library has no game {game_id}.")
    return row


def _condition(
    connection: sqlite3.Connection, query: Query, needed: int | None = None
) -> tuple[str, list[object]]:
    """A WHERE clause and its values. Only the newest `needed` games are certain to match it."""
    tests: list[str] = []
    values: list[object] = []
    for text, columns in (
        *((player, ("black_words", "white_words")) for player in _each(query.player)),
        (query.event, ("event_words",)),
        (query.text, ("black_words || ' ' || white_words || ' ' || event_words || ' ' || date",)),
    ):
        if words := _words(text):
            each = (" AND ".join([f"instr({column}, ?)"] * len(words)) for column in columns)
            tests.append(f"({' OR '.join(each)})")
            values += words * len(columns)
    if years := _each(query.year):
        tests.append(f"year IN ({', '.join('?' * len(years))})")
        values += map(_in_range, years)
    positions = _each(query.position)
    for position in positions:
        ids = index.games_through(connection, position, None if tests or positions[1:] else needed)
        tests.append("id IN (SELECT value FROM json_each(?))")
        values.append(json.dumps(ids))
    return (f"WHERE {' AND '.join(tests)}" if tests else ""), values


def _each(wanted: _Value | tuple[_Value, ...] | None) -> tuple[_Value, ...]:
    if wanted is None:
        return ()
    return wanted if type(wanted) is tuple else (cast("_Value", wanted),)


def _words(text: str) -> list[str]:
    words = rows.fold(text).replace(",", " ").split()
    if len(words) > MAX_SEARCH_WORDS:
        raise LibraryError(f"A search may have at most {MAX_SEARCH_WORDS} words.")
    return words


def _in_range(number: int) -> int:
    """SQLite's integers have 64 bits."""
    return max(0, min(number, (1 << 63) - 1))
