"""Which games are wanted."""

from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import TypeVar, cast

from parlour.othello.board import Board, Colour
from parlour.othello.library import masks
from parlour.othello.library.positions import games_through
from parlour.othello.library.stored import LibraryError, fold
from parlour.othello.library.table import Field, Table
from parlour.othello.record import year_of
from parlour.support.translation import _

MAX_SEARCH_WORDS = 20

_Value = TypeVar("_Value", str, int, Board)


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


def matching(table: Table, query: Query) -> int:
    """The mask of the games that match."""
    games = table.remembered(_described, replace(query, position=None))
    for position in _each(query.position):
        games &= sum(games_through(table, position).values())
    return games


def _described(table: Table, query: Query) -> int:
    games = everything = masks.everything(len(table))
    names = {Colour.BLACK: table.black, Colour.WHITE: table.white}

    def saying(field: Field[str], text: str) -> int:
        if not (words := _words(text)):
            return everything
        return field.where(lambda value: all(map(fold(value).__contains__, words)))

    def met(player: str, opponent: str, colour: Colour | None) -> int:
        sides = [colour] if colour else list(Colour)
        found = (saying(names[it], player) & saying(names[it.opponent], opponent) for it in sides)
        return reduce(or_, found)

    player, *others = _each(query.player) or ("",)
    if query.colour and not (_words(player) or _words(query.opponent)):
        raise LibraryError(_("Name the player who had that colour."))
    games &= met(player, query.opponent, query.colour) & saying(table.event, query.event)
    for other in others:
        games &= met(other, "", None)
    for word in _words(query.text):
        games &= reduce(
            or_, (saying(it, word) for it in (*names.values(), table.event, table.date))
        )
    if query.since is not None and query.until is not None and query.since > query.until:
        refusal = _("The years run backwards, from {since} to {until}.")
        raise LibraryError(refusal.format(since=query.since, until=query.until))
    if _each(query.year) or (query.since, query.until) != (None, None):
        games &= table.date.where(lambda date: _is_wanted(year_of(date), query))
    return games


def _is_wanted(year: int | None, query: Query) -> bool:
    return (
        year is not None
        and year in (_each(query.year) or [year])
        and (query.since is None or year >= query.since)
        and (query.until is None or year <= query.until)
    )


def _each(wanted: _Value | tuple[_Value, ...] | None) -> tuple[_Value, ...]:
    if wanted is None:
        return ()
    return wanted if type(wanted) is tuple else (cast("_Value", wanted),)


def _words(text: str) -> list[str]:
    words = fold(text).replace(",", " ").split()
    if len(words) > MAX_SEARCH_WORDS:
        refusal = _("A search may have at most {limit} words.")
        raise LibraryError(refusal.format(limit=MAX_SEARCH_WORDS))
    return words
