"""The library of games: what the windows, the commands and scripts use."""

import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

from parlour.othello.board import Board
from parlour.othello.library import importing, index, rows
from parlour.othello.library.database import LibraryError, transaction
from parlour.othello.library.importing import ImportReport
from parlour.othello.library.index import Statistics
from parlour.othello.library.query import MAX_SEARCH_WORDS as MAX_SEARCH_WORDS
from parlour.othello.library.query import Query, in_range, matching_ids, where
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

_WHOLE_GAMES = "SELECT * FROM games LEFT JOIN notes ON game = id"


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
            condition, values = where(connection, query or Query())
            return int(
                connection.execute(f"SELECT count(*) FROM games {condition}", values).fetchone()[0]
            )

    def search(
        self, query: Query | None = None, limit: int = 100, offset: int = 0
    ) -> list[GameSummary]:
        """A page of the matching games, the last added first."""
        with transaction(self.path) as connection:
            condition, values = where(connection, query or Query(), needed=offset + limit)
            found = connection.execute(
                f"SELECT * FROM games {condition} ORDER BY id DESC LIMIT ? OFFSET ?",
                [*values, in_range(limit), in_range(offset)],
            )
            return list(map(rows.summary_of, found))

    def statistics(self, board: Board, query: Query | None = None) -> Statistics:
        """What the matching games played in this position, with the moves turned to fit `board`."""
        with transaction(self.path) as connection:
            return index.statistics(connection, board, matching_ids(connection, query or Query()))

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
            condition, values = where(connection, query or Query())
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
    found = connection.execute(f"{_WHOLE_GAMES} WHERE id = ?", (in_range(game_id),))
    row: sqlite3.Row | None = found.fetchone()
    if row is None:
        raise LibraryError(f"The library has no game {game_id}.")
    return row
