"""Games as the library's rows: putting them in without repeats, and getting them out."""

import hashlib
import json
import sqlite3
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from parlour.othello.board import PASS, Board
from parlour.othello.formats import sgf, wthor
from parlour.othello.formats.board_string import parse_board
from parlour.othello.formats.properties import parse_tree
from parlour.othello.formats.readers import unheard
from parlour.othello.game import Game
from parlour.othello.library import bulk, index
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
    nameless: bool = False  # whether WTHOR's file of players was missing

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
    def of_wthor(cls, entry: wthor.Entry, final_margin: int | None, nameless: bool) -> "Draft":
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


def visits_of(drafts: list[Draft]) -> index.Visits:
    replays = bulk.replay([draft.start for draft in drafts], [draft.squares for draft in drafts])
    return index.visits_of(replays, [draft.result for draft in drafts])


def insert(connection: sqlite3.Connection, draft: Draft, overwrite: bool) -> tuple[int, bool]:
    """The game's id, and whether it is new. The caller indexes the positions of new games.

    A known game gains the draft's notes. Where both have some, `overwrite` lets the draft's win.
    """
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
        _keep_notes(connection, game_id, draft.sgf, overwrite)
    return game_id, found is None


def summary_of(row: sqlite3.Row) -> GameSummary:
    particulars = {name: row[name] for name in ("id", "black", "white", "event", "date", "year")}
    return GameSummary(**particulars, result=_result(row), finished=bool(row["finished"]))


def record_of(row: sqlite3.Row) -> GameRecord:
    """The game in a row of `games` joined with `notes`."""
    if row["sgf"] is None:
        start = parse_board(row["start"]) if row["start"] else _START
        record = GameRecord.of(Game.of(row["squares"], start))
    else:
        record = _read_notes(row["sgf"])
    record.black, record.white = row["black"], row["white"]
    record.event, record.date, record.stated_result = row["event"], row["date"], _result(row)
    return record


def _insert_new(connection: sqlite3.Connection, draft: Draft, fingerprint: bytes) -> int:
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


def _keep_notes(connection: sqlite3.Connection, game_id: int, text: str, overwrite: bool) -> None:
    stored = connection.execute("SELECT sgf FROM notes WHERE game = ?", (game_id,)).fetchone()
    if stored and stored["sgf"] != text:
        old, new = _read_notes(stored["sgf"]), _read_notes(text)
        kept, other = (new, old) if overwrite else (old, new)
        kept.tags = other.tags | kept.tags
        kept.imposed_moves = kept.imposed_moves or other.imposed_moves
        if other.annotated and not kept.annotated:
            kept.root = other.root
        text = sgf.write_record(kept)
    connection.execute("REPLACE INTO notes (game, sgf) VALUES (?, ?)", (game_id, text))


def _read_notes(text: str) -> GameRecord:
    return sgf.read_record(parse_tree(text), unheard)


def _fill_in_names(
    connection: sqlite3.Connection, game_id: int, draft: Draft, fingerprint: bytes
) -> None:
    """Complete a WTHOR game that was first imported without its name files."""
    if not draft.nameless:
        connection.execute(
            "UPDATE OR IGNORE games SET black = ?, white = ?, black_words = ?, white_words = ?, "
            "fingerprint = ? WHERE id = ? AND black = '' AND white = ''",
            (draft.black, draft.white, fold(draft.black), fold(draft.white), fingerprint, game_id),
        )
    connection.execute(
        "UPDATE games SET event = ?, event_words = ? WHERE id = ? AND event = ''",
        (draft.event, fold(draft.event), game_id),
    )


def _result_columns(result: Result | None) -> tuple[int | None, int | None, str]:
    if result is None:
        return None, None, ""
    return index.WINNERS.index(result.winner), result.lead, result.reason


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
