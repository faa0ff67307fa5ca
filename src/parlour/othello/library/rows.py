"""Games as the library's rows: putting them in without repeats, and getting them out."""

import hashlib
import json
import sqlite3
import unicodedata
from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from parlour.othello.board import PASS, Board
from parlour.othello.formats import sgf, wthor
from parlour.othello.formats.board_string import parse_board
from parlour.othello.game import Game
from parlour.othello.library import bulk, index, notes
from parlour.othello.library.database import decoding
from parlour.othello.library.images import MOVE_IMAGES
from parlour.othello.record import GameRecord, Result
from parlour.othello.symmetry import board_image
from parlour.support.documents import expect

_START = Board()
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


@dataclass(frozen=True, slots=True)
class GameSummary:
    """A line in a list of games. An unfinished game may still have a stated `result`."""

    id: int
    black: str
    white: str
    event: str
    date: str
    year: int | None
    result: Result | None
    finished: bool

    def fields(self) -> dict[str, object]:
        """For programs."""
        return asdict(self) | {
            "result": self.result and str(self.result),
            "black_margin": self.result and self.result.black_margin,
        }


@dataclass(frozen=True, slots=True)
class DraftRow:
    """A legal game on its way in. `sgf` is the whole record, if the other fields are not."""

    black: str
    white: str
    event: str
    date: str
    year: int | None
    start: Board
    squares: bytes
    finished: bool
    result: Result | None
    sgf: str | None = None
    origin: bytes | None = None  # tells a WTHOR game from all others, with or without its names
    nameless: bool = False  # whether WTHOR's file of players was missing

    @classmethod
    def of(cls, record: GameRecord) -> "DraftRow":
        return cls(
            _storable(record.black),
            _storable(record.white),
            _storable(record.event),
            _storable(record.date),
            record.year,
            record.start,
            bytes(move for move in record.game.moves if move != PASS),
            record.finished,
            record.result,
            _storable(sgf.write_record(record)) if _has_notes(record) else None,
        )

    @classmethod
    def of_wthor(cls, entry: wthor.Entry, final_margin: int | None, nameless: bool) -> "DraftRow":
        """`final_margin` is Black's, or None if the game is unfinished."""
        return cls(
            entry.black,
            entry.white,
            entry.event,
            str(entry.year or ""),
            entry.year or None,
            _START,
            entry.squares,
            final_margin is not None,
            entry.result if final_margin is None else Result.of(final_margin),
            origin=_digest(entry.year.to_bytes(2) + entry.stored),
            nameless=nameless,
        )

    def fingerprint(self) -> bytes:
        """What makes two games the same: their moves, players, date and result."""
        if self.origin and self.nameless:
            return self.origin
        start = (self.start.own, self.start.other, self.start.turn.value)
        players = (fold(self.black), fold(self.white))
        result = _result_columns(self.result)
        particulars = json.dumps([*start, *players, self.date, *result])
        return _digest(particulars.encode() + self.squares)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The text as searches compare it: without case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", _storable(text)).casefold().translate(_PLAIN_LETTERS)
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def visits_of(drafts: list[DraftRow]) -> index.Visits:
    replays = bulk.replay([draft.start for draft in drafts], [draft.squares for draft in drafts])
    return index.visits_of(replays, [draft.result for draft in drafts])


def insert(connection: sqlite3.Connection, draft: DraftRow, overwrite: bool) -> tuple[int, bool]:
    """The game's id, and whether it is new. The caller indexes the positions of new games.

    A known game gains the draft's notes. Where both have some, `overwrite` lets the draft's win;
    without it they are merged, and a turned or mirrored copy is known too.
    """
    fingerprint = draft.fingerprint()
    found = connection.execute(
        "SELECT id, origin FROM games WHERE fingerprint = ? OR origin = ?",
        (fingerprint, draft.origin),
    ).fetchone()
    text = draft.sgf
    if found is None and not overwrite and (image := _stored_image(connection, draft)):
        found, symmetry = image
        text = text and notes.turned(text, symmetry)
    elif found and found["origin"] and draft.origin and not draft.nameless:
        _fill_in_names(connection, found["id"], draft, fingerprint)
    if found is None:
        game_id = _insert_new(connection, draft, fingerprint)
    else:
        game_id = found["id"]
        _fill_in_event(connection, game_id, draft.event)
    if text:
        notes.keep(connection, game_id, text, overwrite)
    return game_id, found is None


@decoding()
def summary_of(row: sqlite3.Row) -> GameSummary:
    black, white, event, date = _texts(row)
    year, finished = _number(row["year"]), bool(row["finished"])
    return GameSummary(row["id"], black, white, event, date, year, _result(row), finished)


@decoding()
def record_of(row: sqlite3.Row) -> GameRecord:
    """The game in a row of `games` joined with `notes`."""
    if row["sgf"] is None:
        start = parse_board(row["start"]) if row["start"] else _START
        record = GameRecord.of(Game.of(expect(bytes, row["squares"]), start))
    else:
        record = notes.read(row["sgf"])
    record.black, record.white, record.event, record.date = _texts(row)
    record.stated_result = _result(row)
    return record


def _stored_image(
    connection: sqlite3.Connection, draft: DraftRow
) -> tuple[sqlite3.Row, int] | None:
    """The row of the same game on a turned board, and the symmetry that takes the draft there.

    Without a player's name, nothing says that two such games are one.
    """
    if not (draft.black or draft.white) or draft.origin:  # WTHOR's games all face one way
        return None
    for symmetry, start in enumerate(_images(draft.start)):
        squares = MOVE_IMAGES[symmetry, list(draft.squares)].tobytes()
        fingerprint = replace(draft, start=start, squares=squares).fingerprint()
        found = connection.execute("SELECT id FROM games WHERE fingerprint = ?", (fingerprint,))
        if row := found.fetchone():
            return row, symmetry
    return None


@lru_cache(maxsize=1)
def _images(start: Board) -> list[Board]:
    return [board_image(start, symmetry) for symmetry in range(len(MOVE_IMAGES))]


def _insert_new(connection: sqlite3.Connection, draft: DraftRow, fingerprint: bytes) -> int:
    names = (draft.black, draft.white, draft.event)
    values = (
        fingerprint,
        draft.origin,
        *names,
        draft.date,
        draft.year,
        *map(fold, names),
        None if draft.start == _START else str(draft.start),
        draft.squares,
        draft.finished,
        *_result_columns(draft.result),
    )
    cursor = connection.execute(f"INSERT INTO games VALUES (NULL{', ?' * len(values)})", values)
    return cursor.lastrowid or 0


def _fill_in_names(
    connection: sqlite3.Connection, game_id: int, draft: DraftRow, fingerprint: bytes
) -> None:
    """Complete a WTHOR game that was first imported without its name files."""
    connection.execute(
        "UPDATE OR IGNORE games SET black = ?, white = ?, black_words = ?, white_words = ?, "
        "fingerprint = ? WHERE id = ? AND black = '' AND white = ''",
        (draft.black, draft.white, fold(draft.black), fold(draft.white), fingerprint, game_id),
    )


def _fill_in_event(connection: sqlite3.Connection, game_id: int, event: str) -> None:
    connection.execute(
        "UPDATE games SET event = ?, event_words = ? WHERE id = ? AND event = ''",
        (event, fold(event), game_id),
    )


def _result_columns(result: Result | None) -> tuple[int | None, int | None, str]:
    if result is None:
        return None, None, ""
    return index.WINNERS.index(result.winner), result.lead, result.reason


def _result(row: sqlite3.Row) -> Result | None:
    if row["winner"] is None:
        return None
    return Result(index.WINNERS[row["winner"]], _number(row["lead"]), expect(str, row["reason"]))


def _texts(row: sqlite3.Row) -> list[str]:
    return [expect(str, row[name]) for name in ("black", "white", "event", "date")]


def _number(value: object) -> int | None:
    return None if value is None else expect(int, value)


def _has_notes(record: GameRecord) -> bool:
    return bool(record.annotated or record.tags or record.imposed_moves or record.end.move == PASS)


def _storable(text: str) -> str:
    """Without the half characters that a command line in the wrong encoding can bring."""
    return text.encode(errors="replace").decode()


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=16).digest()
