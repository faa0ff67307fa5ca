"""Othello: rules, players and tools."""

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
from parlour.othello.formats.position import parse_position
from parlour.othello.game import Game
from parlour.othello.player import Choice, Player, Request
from parlour.othello.players import ask, make_player
from parlour.othello.review import Review, Reviewer, review_game

__all__ = [
    "PASS",
    "Board",
    "Choice",
    "ClassicPlayer",
    "Colour",
    "Engine",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Player",
    "Request",
    "Review",
    "Reviewer",
    "ask",
    "make_player",
    "move_name",
    "parse_move",
    "parse_position",
    "review_game",
]
