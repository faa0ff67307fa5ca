"""Reading a library of version 1, which is an SQLite file."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.board import Board, Colour
from parlour.othello.formats.board_string import parse_board
from parlour.othello.library.stored import LibraryError, StoredGame
from parlour.othello.library.table import Table, damaged
from parlour.othello.record import Result
from parlour.support.documents import expect
from parlour.support.translation import _

_IDENTITY = int.from_bytes(b"Prlr"), 1
_WINNERS = (Colour.BLACK, None, Colour.WHITE)
_START = Board()
_DATE_OF_A_PLAYED_GAME = re.compile(r"\d{4}-\d\d-\d\d")


def read(path: Path) -> Table:
    """All its games, with their ids and notes. Raises `LibraryError`."""
    try:
        with closing(sqlite3.connect(_address(path), uri=True)) as database:
            identity = "SELECT * FROM pragma_application_id, pragma_user_version"
            if database.execute(identity).fetchone() != _IDENTITY:
                raise LibraryError(
                    _("{path} is not a library of Parlour's, and was left alone.").format(path=path)
                )
            database.row_factory = sqlite3.Row
            rows = database.execute("SELECT * FROM games LEFT JOIN notes ON game = id ORDER BY id")
            games = {row["id"]: _game(row) for row in rows}
            (last_id,) = database.execute("SELECT max(seq) FROM sqlite_sequence").fetchone()
        table = Table()
        table.extend(list(games.values()))
    except LibraryError:
        raise
    except (sqlite3.Error, ValueError, TypeError, LookupError, ParlourError) as error:
        raise damaged(path) from error
    table.ids, table.next_id = list(games), (last_id or 0) + 1
    return table


def _address(path: Path) -> str:
    """Even to read, SQLite makes a log beside the file, unless it is told that nothing changes."""
    address = path.resolve().as_uri()
    if not Path(f"{path.resolve()}-wal").exists():
        return f"{address}?mode=ro&immutable=1"
    # The log holds the latest games. If it can, SQLite moves them into the file as it closes.
    return address if os.access(path, os.W_OK) else f"{address}?mode=ro"


def _game(row: sqlite3.Row) -> StoredGame:
    black, white, event, date = (expect(str, row[it]) for it in ("black", "white", "event", "date"))
    result, notes = None, expect(str, row["sgf"] or "")
    if row["winner"] is not None:
        lead = row["lead"] and expect(int, row["lead"])
        result = Result(_WINNERS[row["winner"]], lead, expect(str, row["reason"]))
    start = parse_board(row["start"]) if row["start"] else _START
    # This version does not say which games are the user's, so any that may be is taken to be.
    is_own = bool(_DATE_OF_A_PLAYED_GAME.fullmatch(date))
    origin, squares = int.from_bytes((row["origin"] or b"")[:8]), expect(bytes, row["squares"])
    if len(squares) > start.empties:
        raise ValueError(squares)
    finished = bool(row["finished"])
    return StoredGame(
        black, white, event, date, start, result, finished, notes, is_own, origin, squares
    )
