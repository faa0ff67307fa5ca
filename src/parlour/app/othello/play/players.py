"""The players on offer, what they are called, and the jobs in which they think."""

import re
from collections.abc import Mapping

from parlour.app.jobs import Context
from parlour.app.othello.play.clock import TimeControl
from parlour.othello.board import Board, Colour
from parlour.othello.game import Game
from parlour.othello.player import MAX_DEPTH, Choice, Player, Request
from parlour.othello.players.levels import LEVELS
from parlour.othello.players.roster import HUMAN, SPAR, ask, call_if_present, is_human, make_player
from parlour.support.specs import Spec

CLASSIC = "classic"
PRESETS = {
    "Human": HUMAN,
    **{f"Level {number}: {level.name}": f"level:{number}" for number, level in LEVELS.items()},
    "Classic": CLASSIC,
    "Random": "random",
}
"""Specs by their labels."""
CLASSIC_DEPTHS = {f"{CLASSIC}:depth={depth}": depth for depth in range(1, MAX_DEPTH + 1)}
OTHER_PROMPT = """Name a player as on the command line:

    file.py:Class, for a player of your own
    classic:depth=4,heuristic=file.py:Class, for the classic player with a heuristic of your own
    gtp:COMMAND or nboard:COMMAND, for an outside engine
    engine:depth=8, or classic:heuristic=discs,pruning=off
"""

_OWN_PLAYERS = {HUMAN, "level", CLASSIC, "random", "engine"}
_PLAIN_OPTIONS = re.compile(r"\d*|(?:\w++ *= *[\w.]++[, ]*+)++")  # with no path and no class


def runs_only_parlour(spec: str) -> bool:
    """Whether seating `spec` starts no command and imports none of the user's code."""
    parsed = Spec.parse(spec)
    if parsed.name.lower() == SPAR:  # its options are only ever looked up in the library
        return True
    return parsed.name.lower() in _OWN_PLAYERS and bool(_PLAIN_OPTIONS.fullmatch(parsed.argument))


def player_name(spec: str) -> str:
    """What a game's record calls the player."""
    if is_human(spec):
        return "Human"
    if Spec.parse(spec).name.lower() == SPAR:  # or its games would count as the real player's
        return "Parlour sparring partner"
    return f"Parlour {spec.replace(':', ' ', 1)}" if runs_only_parlour(spec) else spec


def label_of(spec: str) -> str:
    """What a card calls a player that is not among those on offer."""
    parsed = Spec.parse(spec)
    if parsed.name.lower() == SPAR:
        options = parsed.argument.removeprefix("player=").replace("=", " ").replace(",", ", ")
        return f"Sparring: {options}"
    return spec


def is_stock_name(name: str) -> bool:
    """Whether it is blank, or what `player_name` calls a person or one of Parlour's players."""
    return name in ("", player_name(HUMAN)) or name.startswith("Parlour ")


def is_classic(spec: str) -> bool:
    return Spec.parse(spec).name.lower() == CLASSIC


def classic_question(game: Game, specs: Mapping[Colour, str], playing: bool) -> tuple[Board, str]:
    """The position and the spec that the classic search tree is about.

    In play, that is the move that a seated classic player is making or has just made. Otherwise
    it is what one would play now: a seated one if there is any, so that its heuristic counts.
    """
    for board in reversed(game.boards[-2:] if playing else game.boards[-1:]):
        if is_classic(specs[board.turn]):
            return board, specs[board.turn]
    return game.board, next(filter(is_classic, specs.values()), CLASSIC)


def seat(spec: str, seed: int | None, context: Context) -> None:
    """A job that makes the player and prepares it, unless its worker has done so."""
    context.cache.get(_Seat, spec, seed).ready(context)


def think(
    spec: str, seed: int | None, game: Game, time_left: TimeControl | None, context: Context
) -> Choice | None:
    """A job that posts None as the search begins, and then each provisional `Choice`.

    It gives None if it was cancelled before that.
    """
    player = context.cache.get(_Seat, spec, seed).ready(context)
    if context.stop.is_set():
        return None
    context.post(None)
    seconds, increment = time_left or (None, 0.0)
    request = Request(context.stop, None, None, seconds, increment, context.post)
    return ask(player, game, request, spec)


class _Seat:
    def __init__(self, spec: str, seed: int | None) -> None:
        self._player, self._prepared = make_player(spec, seed), False

    def ready(self, context: Context) -> Player:
        if not self._prepared:
            call_if_present(self._player, "prepare", context.compiling)
            self._prepared = True
        return self._player

    def close(self) -> None:
        call_if_present(self._player, "close")
