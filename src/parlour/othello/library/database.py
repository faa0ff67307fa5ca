"""The library's SQLite file: its tables, its version and its transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock

from parlour.errors import ParlourError

VERSION = 1
APPLICATION_ID = int.from_bytes(b"Prlr")
WAIT_SECONDS = 60

# `games` has short rows, so that a search can scan it. What is long and rare is in `notes`.
# Ids are never used twice, so one that a window still holds cannot come to mean another game.
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint BLOB NOT NULL UNIQUE,
    origin BLOB UNIQUE,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    event TEXT NOT NULL,
    date TEXT NOT NULL,
    year INTEGER,
    black_words TEXT NOT NULL,
    white_words TEXT NOT NULL,
    event_words TEXT NOT NULL,
    start TEXT,
    squares BLOB NOT NULL,
    finished INTEGER NOT NULL,
    winner INTEGER,
    lead INTEGER,
    reason TEXT NOT NULL
);
CREATE TABLE notes (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    sgf TEXT NOT NULL
);
CREATE TABLE positions (
    bucket INTEGER NOT NULL,
    first_game INTEGER NOT NULL,
    visits BLOB NOT NULL,
    PRIMARY KEY (bucket, first_game)
);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""


class LibraryError(ParlourError):
    """The library's file cannot be used."""


@contextmanager
def transaction(path: Path, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection of its own, whose changes are kept whole or, on any error, not at all.

    Readers see one state throughout and never wait. Writers take turns.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(_address(path), WAIT_SECONDS, isolation_level=None, uri=True)
        with closing(connection):
            connection.row_factory = sqlite3.Row
            _prepare(connection, path)
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
            connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise LibraryError(f"Cannot use the library {path}: {error}.") from error
    except OSError as error:
        raise LibraryError(f"Cannot use the library {path}: {error.strerror}.") from error


@contextmanager
def decoding() -> Iterator[None]:
    """For reading stored values within a `transaction`: SQLite cannot see damage inside one."""
    try:
        yield
    except (ValueError, TypeError, LookupError, ParlourError) as error:
        raise sqlite3.DataError(
            "it is damaged. Move it away, and import your games again"
        ) from error


def _address(path: Path) -> str:
    """Even to read, SQLite makes a log beside the file, unless it is told that nothing changes."""
    path = path.resolve()
    address = "file:" + quote(os.fsencode(path), safe="")
    if not path.exists() or all(os.access(each, os.W_OK) for each in (path, path.parent)):
        return address
    # A log that is already there holds the latest games.
    return address + ("?mode=ro" if Path(f"{path}-wal").exists() else "?mode=ro&immutable=1")


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    if not _pragma(connection, "user_version"):
        # SQLite does not wait for others while it changes its journal's mode.
        with FileLock(f"{path}.lock", timeout=WAIT_SECONDS):
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                connection.executescript(_SCHEMA)
    if _pragma(connection, "application_id") != APPLICATION_ID:
        raise LibraryError(f"{path} is not a library of Parlour's, and was left alone.")
    if _pragma(connection, "user_version") > VERSION:
        raise LibraryError(f"The library {path} needs a newer Parlour, and was left alone.")
    connection.execute("PRAGMA foreign_keys = ON")


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
