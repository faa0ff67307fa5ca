"""What the screens ask of the archive. Each is done in a job, and is given the library first."""

from dataclasses import replace
from typing import NamedTuple

from parlour.othello.board import Board, Colour
from parlour.othello.book.book import shipped_book
from parlour.othello.library import GameSummary, Library, Query, Statistics
from parlour.othello.library.opponent import Profile, profile_of

_LISTED_PLAYERS = 3


class Found(NamedTuple):
    stored: int
    """How many games there are in all."""
    matches: int
    games: list[GameSummary]
    """The last added."""


def search(library: Library, query: Query, limit: int) -> tuple[Found, list[tuple[str, int]]]:
    """Also the busiest players that the query may mean, each with a number of games."""
    players = []
    if name := str(query.player or query.text).strip():
        among = replace(query, player=name, text=query.text if query.player else "")
        black, white = (library.select(replace(among, colour=it)).names(it) for it in Colour)
        players = (black + white).most_common(_LISTED_PLAYERS)
    return _found(library, query, limit), players


def position(library: Library, query: Query, board: Board, limit: int) -> tuple[Found, Statistics]:
    return _found(library, replace(query, position=board), limit), library.statistics(board, query)


def report(library: Library, query: Query) -> Profile:
    return profile_of(library, replace(query, colour=None), shipped_book())


def _found(library: Library, query: Query, limit: int) -> Found:
    games = library.select(query)
    return Found(library.count(), len(games), games.summaries(limit))
