"""Games as the library's rows: putting them in without repeats, and getting them out."""

import hashlib
import json
import sqlite3
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from parlour.othello.board import PASS, Board
from parlour.othello.formats import read_games, sgf, wthor
from parlour.othello.formats.board_string import parse_board
from parlour.othello.game import Game
from parlour.othello.library import bulk, index
from parlour.othello.library.database import LibraryError
from parlour.othello.record import GameRecord, Result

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


@dataclass(frozen=True, slots=True)
class Draft:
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

    @classmethod
    def of(cls, record: GameRecord) -> "Draft":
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
    def of_wthor(cls, entry: wthor.Entry, final_margin: int | None) -> "Draft":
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
        )

    def fingerprint(self) -> bytes:
        """What makes two games the same: their moves, players and date."""
        if self.origin and not (self.black or self.white):
            return self.origin
        start = (self.start.own, self.start.other, self.start.turn.value)
        particulars = json.dumps([*start, fold(self.black), fold(self.white), self.date])
        return _digest(particulars.encode() + self.squares)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The text as searches compare it: without case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", _storable(text)).casefold().translate(_PLAIN_LETTERS)
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def visits_of(drafts: list[Draft]) -> index.Visits:
    replays = bulk.replay([draft.start for draft in drafts], [draft.squares for draft in drafts])
    return index.visits_of(replays, [draft.result for draft in drafts])


def insert(connection: sqlite3.Connection, draft: Draft, replace_notes: bool) -> tuple[int, bool]:
    """The game's id, and whether it is new. The caller indexes the positions of new games."""
    fingerprint = draft.fingerprint()
    found = connection.execute(
        "SELECT id, origin FROM games WHERE fingerprint = ? OR origin = ?",
        (fingerprint, draft.origin),
    ).fetchone()
    if found is None:
        game_id = _insert_new(connection, draft, fingerprint)
    else:
        game_id = found["id"]
        if found["origin"] and draft.origin:
            _fill_in_names(connection, game_id, draft, fingerprint)
    if draft.sgf:
        connection.execute(
            "INSERT INTO notes (game, sgf) VALUES (?, ?) "
            "ON CONFLICT (game) DO UPDATE SET sgf = excluded.sgf WHERE ? OR sgf IS NULL",
            (game_id, draft.sgf, replace_notes),
        )
    return game_id, found is None


def summary_of(row: sqlite3.Row) -> GameSummary:
    particulars = {name: row[name] for name in ("id", "black", "white", "event", "date", "year")}
    return GameSummary(**particulars, result=_result(row), finished=bool(row["finished"]))


def record_of(row: sqlite3.Row) -> GameRecord:
    """The game in a row of `games` joined with `notes`."""
    if row["sgf"] is None:
        start = parse_board(row["start"]) if row["start"] else _START
        record = GameRecord.of(Game.of(row["squares"], start))
    elif (reading := read_games(row["sgf"])).records:
        record = reading.records[0]
    else:
        raise LibraryError(f"Game {row['id']} of the library is damaged. {reading.problems[0]}")
    record.black, record.white = row["black"], row["white"]
    record.event, record.date, record.stated_result = row["event"], row["date"], _result(row)
    return record


def _insert_new(connection: sqlite3.Connection, draft: Draft, fingerprint: bytes) -> int:
    names, result = (draft.black, draft.white, draft.event), draft.result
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
        *((index.WINNERS.index(result.winner), result.lead) if result else (None, None)),
        result.reason if result else "",
    )
    cursor = connection.execute(f"INSERT INTO games VALUES (NULL{', ?' * len(values)})", values)
    return cursor.lastrowid or 0


def _fill_in_names(
    connection: sqlite3.Connection, game_id: int, draft: Draft, fingerprint: bytes
) -> None:
    """Complete a WTHOR game that was first imported without its name files."""
    if draft.black or draft.white:
        connection.execute(
            "UPDATE OR IGNORE games SET black = ?, white = ?, black_words = ?, white_words = ?, "
            "fingerprint = ? WHERE id = ? AND black = '' AND white = ''",
            (draft.black, draft.white, fold(draft.black), fold(draft.white), fingerprint, game_id),
        )
    connection.execute(
        "UPDATE games SET event = ?, event_words = ? WHERE id = ? AND event = ''",
        (draft.event, fold(draft.event), game_id),
    )


def _result(row: sqlite3.Row) -> Result | None:
    if row["winner"] is None:
        return None
    return Result(index.WINNERS[row["winner"]], row["lead"], row["reason"])


def _has_notes(record: GameRecord) -> bool:
    return bool(record.annotated or record.tags or record.imposed_moves or record.end.move == PASS)


def _storable(text: str) -> str:
    """Without the half characters that a command line in the wrong encoding can bring."""
    return text.encode(errors="replace").decode()


def _digest(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=16).digest()
