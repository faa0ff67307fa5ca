"""Turning the sessions that were stored, one for each window, into My games."""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.stored import (
    VERSION,
    Match,
    Place,
    Seconds,
    Stored,
    TimeControl,
    name_of,
    old_sessions_in,
    unreadable,
)
from parlour.app.othello.play.players import runs_only_parlour
from parlour.app.othello.play.setup import Setup
from parlour.app.othello.preferences import Preferences
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.players.roster import DEFAULT_OPPONENT, HUMAN
from parlour.support import versioned
from parlour.support.store import Store
from parlour.support.translation import _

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


def migrate(store: Store, preferences: Preferences, notify: Callable[[str], None]) -> list[str]:
    """Give the sessions' names, to be removed once what this wrote has arrived."""
    done = []
    for name in old_sessions_in(store):
        try:
            session = copy_games(store, name)
        except ParlourError as error:
            notify(str(error))
        except ValueError as error:
            words = _("{name} was damaged ({cause}), so it is set aside as {aside}.")
            with suppress(ParlourError):  # The store says why.
                notify(words.format(name=name, cause=error, aside=store.set_aside(name)))
        else:
            black, white = session.players
            colour, opponent = (Colour.BLACK, white) if black == HUMAN else (Colour.WHITE, black)
            setup = Setup(opponent, colour, _match(session).timing)
            preferences.change(coached=session.coached, setup=setup)
            done.append(name)
    return done


def copy_games(store: Store, name: str) -> _Session:
    """Raises `ValueError` if the session is damaged, and `ParlourError` for any other trouble.

    A game's id comes from its content, so doing this twice, or in two tabs, adds nothing.
    """
    content = store.read(name) or b""
    try:
        session = versioned.load(content, _Session, _LAST_VERSION)
        games = dict(_games(session))
    except versioned.NewerError as error:
        raise unreadable(store.describe(name), error) from None
    except ParlourError as error:
        raise ValueError(error) from None
    for game_id, stored in games.items():
        if store.read(name_of(game_id)) is None:
            store.write(name_of(game_id), versioned.dump(stored, VERSION))
    return session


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
