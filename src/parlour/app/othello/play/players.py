"""The players on offer, what they are called, and the jobs in which they think."""

import re
from collections.abc import Callable, Collection, Mapping

from parlour.app.jobs import Context
from parlour.app.othello.games.stored import TimeControl
from parlour.app.othello.play.outside_engines import OutsideEngine
from parlour.othello.board import Board, Colour
from parlour.othello.game import Game
from parlour.othello.interactive import colour_name
from parlour.othello.player import Choice, Player, Request
from parlour.othello.players.fitting import POINTS_PER_LEVEL
from parlour.othello.players.levels import LEVELS
from parlour.othello.players.roster import (
    FIT,
    HUMAN,
    SPAR,
    ask,
    call_if_present,
    is_human,
    make_player,
)
from parlour.support.specs import Spec
from parlour.support.translation import _

CLASSIC = "classic"
HUMAN_NAME = "Human"
"""In a game's record, which is a file's and so is never translated."""

FRIEND, FRIEND_NAME = "friend", "Friend"
"""The other side of a game that is played by link."""

_SPARRING_NAME = "Parlour sparring partner"
_OWN_PLAYERS = {HUMAN, FIT, "level", CLASSIC, "mcts", "random", "engine"}
_PLAIN_OPTIONS = re.compile(r"\d*|(?:\w++ *= *[\w.]++[, ]*+)++")  # with no path and no class


class Players:
    """A stored game is not the user's word, so by itself it starts no command and no plug-in."""

    def __init__(
        self, engines: Callable[[], list[OutsideEngine]], asked_for: Collection[str] = ()
    ) -> None:
        self._engines, self._asked_for = engines, set(asked_for)

    def allow(self, spec: str) -> None:
        """The user has typed it. Raises `ParlourError` if it cannot be a spec at all."""
        Spec.parse(spec)
        self._asked_for.add(spec)

    def is_allowed(self, spec: str) -> bool:
        return runs_only_parlour(spec) or spec in self._asked_for or bool(self._engine(spec))

    def name_of(self, spec: str) -> str:
        """What a game's record calls the player."""
        if is_human(spec):
            return HUMAN_NAME
        if spec == FRIEND:
            return FRIEND_NAME
        if Spec.parse(spec).name.lower() == SPAR:  # or its games would count as the real player's
            return _SPARRING_NAME
        own = runs_only_parlour(spec) and f"Parlour {spec.replace(':', ' ', 1)}"
        return own or self._engine(spec) or spec

    def _engine(self, spec: str) -> str:
        return next((it.name for it in self._engines() if it.spec() == spec), "")


def runs_only_parlour(spec: str) -> bool:
    """Whether seating `spec` starts no command and imports none of the user's code."""
    parsed = Spec.parse(spec)
    if parsed.name.lower() == SPAR:  # its options are only ever looked up in the library
        return True
    return parsed.name.lower() in _OWN_PLAYERS and bool(_PLAIN_OPTIONS.fullmatch(parsed.argument))


def shown_name(name: str) -> str:
    """One of `Players.name_of` in a player's words. Any other name stays as it is."""
    number = name.removeprefix("Parlour level ")
    if number != name and number.isdecimal() and (level := LEVELS.get(int(number[:3]))):
        return _("Level {number}: {name}").format(number=number, name=_(level.name))
    if depth := re.fullmatch(r"Parlour classic depth=(\d+)", name):
        return _("Classic, depth {depth}").format(depth=depth[1])
    if re.fullmatch(r"Parlour fit( rating=\d+)?", name):
        return _("Your match")
    others = {
        HUMAN_NAME: _("You"),
        FRIEND_NAME: _("Friend"),
        _SPARRING_NAME: _("Sparring partner"),
        "Parlour classic": _("Classic"),
        "Parlour random": _("Random"),
    }
    return others.get(name, name)


def shown_names(black: str, white: str) -> dict[Colour, str]:
    """A side goes by its colour if it has no name, or if two people share the board."""
    if black == white == HUMAN_NAME:
        black = white = ""
    names = zip(Colour, (black, white), strict=True)
    return {colour: shown_name(name) or colour_name(colour) for colour, name in names}


def rating_of(spec: str) -> int | None:
    """Only the levels and the fitting opponent have one."""
    found = re.fullmatch(rf"level:(10|[1-9])|{FIT}:rating=(\d{{1,3}})", spec)
    return found and (int(found[1]) * POINTS_PER_LEVEL if found[1] else int(found[2]))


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
