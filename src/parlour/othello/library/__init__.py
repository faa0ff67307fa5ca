"""A library of games, searchable by player, year, event and position."""

from parlour.othello.library.findings import GameSummary, MoveStatistics, Statistics, Tally
from parlour.othello.library.importing import ImportReport
from parlour.othello.library.library import EMPTY_ADVICE, Library
from parlour.othello.library.query import Query
from parlour.othello.library.stored import LibraryError
from parlour.othello.opening_names import opening_name

__all__ = [
    "EMPTY_ADVICE",
    "GameSummary",
    "ImportReport",
    "Library",
    "LibraryError",
    "MoveStatistics",
    "Query",
    "Statistics",
    "Tally",
    "opening_name",
]
