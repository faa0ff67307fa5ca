"""Turning the sessions that were stored, one for each window, into My games."""

import hashlib
import time
from collections.abc import Callable, Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.stored import (
    OLD_PREFIX,
    VERSION,
    Match,
    Place,
    Seconds,
    Stored,
    TimeControl,
    name_of,
    unreadable,
)
from parlour.app.othello.play.players import runs_only_parlour
from parlour.errors import ParlourError
from parlour.othello.players.roster import DEFAULT_OPPONENT, HUMAN
from parlour.support import versioned
from parlour.support.store import Store

_LAST_VERSION = 2


class _Game(Struct):
    sgf: str
    line: str
    ply: Annotated[int, Meta(ge=0)]
    own: bool


class _Session(Struct):
    games: Annotated[list[_Game], Meta(min_length=1)]
    """The one on the board is last."""
    players: tuple[str, str]
    playing: bool
    time_control: TimeControl | None
    seconds_left: tuple[Seconds, Seconds] | None
    coached: bool = False
    white_time_control: TimeControl | None = None


def migrate(
    store: Store, notify: Callable[[str], None], keep_settings: Callable[[Match, bool], object]
) -> list[str]:
    """Give the sessions' names, to be removed once what this wrote has arrived.

    A game's id comes from its content, so doing this twice, or in two tabs, adds nothing.
    `keep_settings` is given the players and clocks, and whether the coach was on.
    """
    done = []
    for name in (it for it in store.names(OLD_PREFIX) if it.endswith(".json")):
        try:
            session = versioned.load(store.read(name) or b"", _Session, _LAST_VERSION)
            games = dict(_games(session))
        except (ValueError, ParlourError, versioned.NewerError) as error:
            notify(str(unreadable(store.describe(name), error)))
            continue
        try:
            for game_id, stored in games.items():
                if store.read(name_of(game_id)) is None:
                    store.write(name_of(game_id), versioned.dump(stored, VERSION))
        except ParlourError as error:
            notify(str(error))
            continue
        keep_settings(_match(session), session.coached)
        done.append(name)
    return done


def _match(session: _Session) -> Match:
    black = session.time_control
    timing = black and (black, session.white_time_control or black)
    return Match(session.players, timing, session.seconds_left)


def _games(session: _Session) -> Iterator[tuple[str, Stored]]:
    for age, old in enumerate(reversed(session.games)):
        place, match = Place(old.line, old.ply), _match(session)
        stored = Stored(old.sgf, None, place, match, False, 1, time.time() - age)
        game = MyGame.of("", stored)
        if age:
            match = Match.of(_player(game.record.black), _player(game.record.white))
        is_played = old.own or (session.playing and not age)
        game.match = replace(match, place=place) if is_played else None
        if listing := game.listing():
            digest = hashlib.sha256(versioned.encode([old, game.match])).hexdigest()
            yield digest[:16], replace(stored, sgf=game.sgf(), listing=listing, match=game.match)


def _player(name: str) -> str:
    """A session kept only the names of those who played its earlier games."""
    spec = name.removeprefix("Parlour ").replace(" ", ":", 1)
    if name.startswith("Parlour "):
        return spec if runs_only_parlour(spec) else DEFAULT_OPPONENT
    return HUMAN
