"""The library of games: what the page, the commands and scripts use."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from parlour.othello.board import Board
from parlour.othello.library import adding, keeping
from parlour.othello.library.findings import GameSummary, Statistics
from parlour.othello.library.importing import ImportReport, import_games
from parlour.othello.library.query import Query
from parlour.othello.library.selection import Selection
from parlour.othello.library.sources import sources_at, sources_of
from parlour.othello.library.stored import LibraryError, StoredGame
from parlour.othello.library.table import Table
from parlour.othello.record import GameRecord
from parlour.othello.symmetry import turn_to_face
from parlour.support.progress import Progress

WTHOR_ADDRESS = "https://www.ffothello.org/informatique/la-base-wthor/"
EMPTY_ADVICE = (
    "The library is empty. WTHOR, a free database of well over 100,000 tournament games, is at "
    f"{WTHOR_ADDRESS}. Put its .wtb, .jou and .trn files in one folder, and import that."
)


class Library:
    """Games in a file, by default the user's own.

    Each call sees the file as it then is, so there is nothing to close, and any threads and
    processes may share a library. Any call may raise `LibraryError`.
    """

    def __init__(self, path: Path | str | None = None) -> None:
        self._path = Path(path) if path else None

    @property
    def path(self) -> Path:
        return self._path or keeping.own_path()

    def add(self, record: GameRecord) -> int:
        """Store a game of one's own, and give its id.

        A game with the same main line, players, date and result is not stored twice: it keeps its
        id and takes this record's tags, which is how a review is saved. It takes this record's
        comments and variations too, unless there are none.
        """
        with self._keeper.changing() as table:
            return adding.add(table, [StoredGame.of(record, is_own=True)], overwrite=True)[0]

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
        self.count()  # A library that cannot be used is better refused before the work.
        return import_games(sources_at(Path(path)), self._store, progress, cancelled)

    def import_files(
        self, files: Mapping[str, bytes], progress: Progress, cancelled: Callable[[], bool]
    ) -> ImportReport:
        """As `import_path`, for the contents of some files by their names."""
        with suppress(LibraryError):  # Storing will say what is wrong, if it still matters.
            self.count()  # A browser begins a job again at its first use, so that must be early.
        return import_games(sources_of(files), self._store, progress, cancelled)

    def select(self, query: Query | None = None) -> Selection:
        return Selection(self._keeper.load(), query or Query())

    def count(self, query: Query | None = None) -> int:
        return len(self.select(query))

    def search(
        self, query: Query | None = None, limit: int = 100, offset: int = 0
    ) -> list[GameSummary]:
        """A page of the matching games, the last added first."""
        return self.select(query).summaries(limit, offset)

    def statistics(self, board: Board, query: Query | None = None) -> Statistics:
        """What the matching games played in this position, with the moves turned to fit `board`."""
        return self.select(query).statistics(board)

    def get(self, game_id: int, facing: Board | None = None) -> GameRecord:
        """The game. If it passes through an image of `facing`, it is turned to show just that."""
        table = self._keeper.load()
        record = table[table.place_of(game_id)].record()
        if facing:
            turn_to_face(record.root, facing)
        return record

    def records(self, query: Query | None = None) -> Iterator[GameRecord]:
        """All the matching games, one at a time, in the order they were added."""
        return map(StoredGame.record, self.select(query))

    def remove(self, game_id: int) -> None:
        """Delete a game, with its tags, comments and variations."""
        with self._keeper.changing() as table:
            table.remove(table.place_of(game_id))

    def remove_all(self) -> None:
        with self._keeper.changing() as table:
            vars(table).update(vars(Table(table.next_id)))

    def packed(self, notes: bool = True, own_games: bool = True) -> tuple[bytes, int]:
        """A small zip for another library to import, and the number of games in it."""
        games = (game for game in self.select() if own_games or not game.is_private)
        table = Table()
        table.extend([it if notes else it._replace(notes="") for it in games], indexed=False)
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            archive.writestr(
                zipfile.ZipInfo("othello.games"), table.to_bytes(), zipfile.ZIP_DEFLATED
            )
        return content.getvalue(), len(table)

    @property
    def _keeper(self) -> keeping.Keeper:
        return keeping.LibraryFile(self._path) if self._path else keeping.own_keeper()

    def _store(self, games: list[StoredGame]) -> int:
        with self._keeper.changing() as table:
            before = len(table)
            adding.add(table, games, overwrite=False)
            return len(table) - before
