"""Which games are wanted, and the SQL that finds them."""

import json
import sqlite3
from dataclasses import dataclass
from typing import TypeVar, cast

import numpy as np

from parlour.othello.board import Board, Colour
from parlour.othello.library import index, rows
from parlour.othello.library.database import LibraryError

MAX_SEARCH_WORDS = 20

_Value = TypeVar("_Value", str, int, Board)
_NAMES = {Colour.BLACK: "black_words", Colour.WHITE: "white_words"}
_ALL_TEXT = ("black_words", "white_words", "event_words", "date")


@dataclass(frozen=True, slots=True)
class Query:
    """Which games are wanted: those that meet every condition given.

    Each word of `player` must be part of one player's name, and each word of `event` part of the
    event's. Each word of `text` may be in either name, the event or the date. Case and accents
    do not matter. `position` is matched across symmetries and transpositions.

    A tuple asks for all of its players or positions, or for any of its years.

    The first `player` had `colour`, and `opponent` had the other side. The years `since` and
    `until` are included.
    """

    player: str | tuple[str, ...] = ""
    year: int | tuple[int, ...] | None = None
    event: str = ""
    text: str = ""
    position: Board | tuple[Board, ...] | None = None
    colour: Colour | None = None
    opponent: str = ""
    since: int | None = None
    until: int | None = None


def matching_ids(connection: sqlite3.Connection, query: Query) -> index.Ids | None:
    """The games that match, or None if the query asks for nothing."""
    condition, values = where(connection, query)
    if not condition:
        return None
    # One string is read several times faster than a row for each game.
    (listed,) = connection.execute(
        f"SELECT group_concat(id) FROM games {condition}", values
    ).fetchone()
    return np.fromstring(listed or "", np.uint32, sep=",")


def where(
    connection: sqlite3.Connection, query: Query, needed: int | None = None
) -> tuple[str, list[object]]:
    """A WHERE clause and its values. Only the newest `needed` games are certain to match it."""
    tests: list[str] = []
    values: list[object] = []

    def holds(column: str, text: str) -> str:
        values.extend(words := _words(text))
        return " AND ".join([f"instr({column}, ?)"] * len(words)) or "1"

    def met(player: str, opponent: str, colour: Colour | None) -> str:
        return " OR ".join(
            f"{holds(_NAMES[side], player)} AND {holds(_NAMES[side.opponent], opponent)}"
            for side in ([colour] if colour else Colour)
        )

    player, *others = _each(query.player) or ("",)
    if _words(player) or _words(query.opponent):
        tests.append(f"({met(player, query.opponent, query.colour)})")
    elif query.colour:
        raise LibraryError("Name the player who had that colour.")
    tests += (f"({met(other, '', None)})" for other in others)
    if _words(query.event):
        tests.append(holds("event_words", query.event))
    for word in _words(query.text):
        tests.append(f"({' OR '.join(holds(column, word) for column in _ALL_TEXT)})")
    if query.since is not None and query.until is not None and query.since > query.until:
        raise LibraryError(f"The years run backwards, from {query.since} to {query.until}.")
    for test, year in (("year >= ?", query.since), ("year <= ?", query.until)):
        if year is not None:
            tests.append(test)
            values.append(in_range(year))
    if years := _each(query.year):
        tests.append(f"year IN ({', '.join('?' * len(years))})")
        values += map(in_range, years)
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


def in_range(number: int) -> int:
    """SQLite's integers have 64 bits."""
    return max(0, min(number, (1 << 63) - 1))
