"""Othello: rules, players and tools. The names in `__all__` are the public API.

To read the code, begin with `board.py` for the rules, and then `classic.py` for alpha-beta.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from parlour.errors import ParlourError
from parlour.othello.board import (
    PASS,
    Board,
    Colour,
    IllegalMoveError,
    Move,
    NotationError,
    move_name,
    parse_move,
)
from parlour.othello.classic import ClassicPlayer
from parlour.othello.engine import Engine
from parlour.othello.formats import read_file, read_games, write_file, write_games
from parlour.othello.formats.files import Reading
from parlour.othello.formats.position import parse_position
from parlour.othello.game import Game
from parlour.othello.notebook import show_in_notebooks as _show_in_notebooks
from parlour.othello.opening_names import opening_name
from parlour.othello.player import Choice, Player, Request
from parlour.othello.players.roster import ask, make_player
from parlour.othello.record import GameRecord, Node, Result
from parlour.othello.review import MoveReview, Phase, Review, Totals, Verdict, review_game
from parlour.support.plugins import StrategyError
from parlour.support.specs import SpecError

if TYPE_CHECKING:
    from parlour.othello.library import (
        GameSummary,
        ImportReport,
        Library,
        LibraryError,
        MoveStatistics,
        Query,
        Statistics,
        Tally,
    )
    from parlour.othello.match.simple import MatchResult, play_match

_show_in_notebooks()

__all__ = [
    "PASS",
    "Board",
    "Choice",
    "ClassicPlayer",
    "Colour",
    "Engine",
    "Game",
    "GameRecord",
    "GameSummary",
    "IllegalMoveError",
    "ImportReport",
    "Library",
    "LibraryError",
    "MatchResult",
    "Move",
    "MoveReview",
    "MoveStatistics",
    "Node",
    "NotationError",
    "ParlourError",
    "Phase",
    "Player",
    "Query",
    "Reading",
    "Request",
    "Result",
    "Review",
    "SpecError",
    "Statistics",
    "StrategyError",
    "Tally",
    "Totals",
    "Verdict",
    "ask",
    "make_player",
    "move_name",
    "opening_name",
    "parse_move",
    "parse_position",
    "play_match",
    "read_file",
    "read_games",
    "review_game",
    "write_file",
    "write_games",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """These load on first use: NumPy and the matches would slow every start."""
        if name in ("MatchResult", "play_match"):
            return getattr(import_module("parlour.othello.match.simple"), name)
        if name in __all__:
            return getattr(import_module("parlour.othello.library"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
