"""The players on offer, what they are called, and which of them may be restored unasked."""

import re
from collections.abc import Mapping

from parlour.othello.board import Board, Colour
from parlour.othello.game import Game
from parlour.othello.players.levels import LEVELS
from parlour.othello.players.roster import HUMAN, is_human
from parlour.support.specs import Spec

CLASSIC = "classic"
PRESETS = {
    "Human": HUMAN,
    **{f"Level {number}: {level.name}": f"level:{number}" for number, level in LEVELS.items()},
    "Classic": CLASSIC,
    "Random": "random",
}
"""Specs by their labels."""

_OWN_PLAYERS = {HUMAN, "level", CLASSIC, "random", "engine"}
_PLAIN_OPTIONS = re.compile(r"\d*|(?:\w++ *= *[\w.]++[, ]*+)++")  # with no path and no class


def runs_only_parlour(spec: str) -> bool:
    """Whether seating `spec` starts no command and imports none of the user's code."""
    parsed = Spec.parse(spec)
    return parsed.name.lower() in _OWN_PLAYERS and bool(_PLAIN_OPTIONS.fullmatch(parsed.argument))


def player_name(spec: str) -> str:
    """What a game's record calls the player."""
    if is_human(spec):
        return "Human"
    return f"Parlour {spec.replace(':', ' ', 1)}" if runs_only_parlour(spec) else spec


def is_classic(spec: str) -> bool:
    return Spec.parse(spec).name.lower() == CLASSIC


def classic_question(game: Game, specs: Mapping[Colour, str], playing: bool) -> tuple[Board, str]:
    """The position and the spec that "Why this move?" is about.

    In play, that is the move that a seated classic player is making or has just made. Otherwise
    it is what one would play now: a seated one if there is any, so that its heuristic counts.
    """
    for board in reversed(game.boards[-2:] if playing else game.boards[-1:]):
        if is_classic(specs[board.turn]):
            return board, specs[board.turn]
    return game.board, next(filter(is_classic, specs.values()), CLASSIC)
