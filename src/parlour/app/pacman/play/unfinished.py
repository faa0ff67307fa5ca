"""The games that are kept, one blob each. It loads no rules, since the home page reads it."""

import re
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from parlour.errors import ParlourError
from parlour.support import versioned
from parlour.support.store import Store
from parlour.support.translation import _, ngettext

FORMAT_VERSION = 3
PREFIX = "pacman-game"
_NAME = re.compile(rf"{PREFIX}(?:-([0-9a-f]{{16}})|-\d+)?\.json")
"""With no identity in it, it is a name of versions 1 and 2."""
_IDENTITY = re.compile("[0-9a-f]{16}")


class KeptGame(Struct, frozen=True, omit_defaults=True):
    link: str = ""
    """Of its setup, without any code of the player's own. Empty if there is no game."""
    seed: int = 0
    presets: list[tuple[int, str]] = field(default_factory=list)
    assisted: bool = False
    identity: str = ""
    wishes: str = ""
    """Versions 1 and 2 have these four in place of `tape`, with a digit for each decision."""
    turns: str | None = None
    """Version 1 has none, so its ghosts must think again."""
    rolls: str = ""
    ghost_wishes: str = ""
    tape: bytes = b""
    """The same four under zlib, with spaces between."""
    own_code: dict[str, str] = field(default_factory=dict)
    """The setup's `ghosts` and `agent`, where they are not built in."""
    trial: str = ""
    maze: str = ""
    scores: tuple[int, ...] = ()
    level: int = 1
    when: Annotated[datetime, Meta(tz=True)] = datetime.fromtimestamp(0, UTC)
    is_over: bool = False
    is_listed: bool = True
    """Whether a person has scored in it. Any other is reached only by its address."""

    @property
    def address(self) -> str:
        return address_of(self.identity)

    @property
    def summary(self) -> str:
        if not self.scores:
            return _("Your unfinished game")
        points = max(self.scores)
        text = ngettext(
            "{points:,} point, level {level}", "{points:,} points, level {level}", points
        )
        return text.format(points=points, level=self.level)


def address_of(identity: str) -> str:
    return f"pacman/game/{identity}"


def name_of(identity: str) -> str:
    return f"{PREFIX}-{identity}.json"


def latest(store: Store) -> tuple[str, str] | None:
    """A summary of the unfinished game that was played last, and its address."""
    unfinished = (game for game in kept_games(store) if game.is_listed and not game.is_over)
    return next(((game.summary, game.address) for game in unfinished), None)


def kept_games(store: Store) -> list[KeptGame]:
    """The latest first. One that cannot be read is left where it is."""
    games = {game.identity: game for _name, game in _read_all(store, old=True)}
    games |= {game.identity: game for _name, game in _read_all(store, old=False)}
    return sorted(games.values(), key=lambda game: game.when, reverse=True)


def read_game(content: bytes) -> KeptGame:
    """Raises `ParlourError`."""
    try:
        return versioned.load(content, KeptGame, FORMAT_VERSION)
    except versioned.NewerError:
        raise ParlourError(_("This game is from a newer Parlour.")) from None
    except ValueError as error:
        raise ParlourError(_("This game is damaged: {cause}.").format(cause=error)) from error


def copy_old_games(store: Store) -> list[str]:
    """Give each a blob of its own. Returns the old names, to remove once the copies are safe."""
    old = _read_all(store, old=True)
    for _name, game in old:
        with store.locked(PREFIX):
            if store.read(name_of(game.identity)) is None:
                store.write(name_of(game.identity), versioned.dump(game, FORMAT_VERSION))
    return [name for name, _game in old]


def _read_all(store: Store, old: bool) -> list[tuple[str, KeptGame]]:
    games = []
    for name in store.names(PREFIX):
        if (found := _NAME.fullmatch(name)) and old == (found[1] is None):
            with suppress(ParlourError):
                game = read_game(content := store.read(name) or b"")
                identity = found[1] or game.identity
                if not _IDENTITY.fullmatch(identity):  # Every tab must come to the same one.
                    identity = f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"
                games += [(name, replace(game, identity=identity))] if game.link else []
    return games
