"""The games that are kept, one blob each. It loads no rules, since the home page reads it."""

import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from parlour.errors import ParlourError
from parlour.support import versioned
from parlour.support.store import Store
from parlour.support.translation import _, ngettext

FORMAT_VERSION = 3
PREFIX = "pacman-game"
_NAME = re.compile(rf"{PREFIX}(?:-([\w-]+))?\.json")
_OLD_NAME = re.compile(rf"{PREFIX}(-\d{{1,9}})?\.json")
"""Versions 1 and 2 had one blob for the desktop, and one for each tab."""


class KeptGame(Struct, frozen=True, omit_defaults=True):
    link: str = ""
    """Of its setup, without any code of the player's own. Empty if there is no game."""
    seed: int = 0
    presets: list[tuple[int, str]] = field(default_factory=list)
    assisted: bool = False
    identity: str = ""
    """That of its high score."""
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
    def summary(self) -> str:
        if not self.scores:
            return _("Your unfinished game")
        points = max(self.scores)
        text = ngettext(
            "{points:,} point, level {level}", "{points:,} points, level {level}", points
        )
        return text.format(points=points, level=self.level)


def address_of(key: str) -> str:
    return f"pacman/game/{key}"


def name_of(key: str) -> str:
    return f"{PREFIX}-{key}.json"


def latest(store: Store) -> tuple[str, str] | None:
    """A summary of the unfinished game that was played last, and its address."""
    for key, game in kept_games(store).items():
        if game.is_listed and not game.is_over:
            return game.summary, address_of(key)
    return None


def kept_games(store: Store) -> dict[str, KeptGame]:
    """By their keys, the latest first. One that cannot be read is left where it is."""
    games = [(key, game) for _name, key, game in _read_all(store, store.names(PREFIX))]
    newest = dict(sorted(games, key=lambda entry: entry[1].when))
    return dict(sorted(newest.items(), key=lambda entry: entry[1].when, reverse=True))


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
    old = list(_read_all(store, filter(_OLD_NAME.fullmatch, store.names(PREFIX))))
    for _name, key, game in old:
        with store.locked(PREFIX):
            if store.read(name_of(key)) is None:
                store.write(name_of(key), versioned.dump(game, FORMAT_VERSION))
    return [name for name, _key, _game in old]


def _read_all(store: Store, names: Iterable[str]) -> Iterator[tuple[str, str, KeptGame]]:
    """Each one's name and key. An old one's is a checksum, so that every tab finds the same."""
    for name in names:
        with suppress(ParlourError):
            content, found = store.read(name), _NAME.fullmatch(name)
            if content and found and (game := read_game(content)).link:
                checksum = f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"
                yield name, checksum if _OLD_NAME.fullmatch(name) else found[1], game
