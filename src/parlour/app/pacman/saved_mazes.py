"""The player's own mazes, and the drawings that have not been saved among them yet."""

import zlib
from collections.abc import Callable
from itertools import chain, count
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from parlour.errors import ParlourError
from parlour.pacman import Maze, load_maze
from parlour.pacman.maze.symbols import MAX_SIDE_TILES
from parlour.pacman.maze.text import find_maze_text, parse_maze
from parlour.support.documents import Document
from parlour.support.store import Store
from parlour.support.translation import _

FORMAT_VERSION = 2
MAX_SAVED_CHARACTERS, MAX_DRAFTS = 2_000_000, 30
"""Together they keep the file within what a store will read."""
OWN = "mine:"
"""Goes before the name of such a maze, in the settings and after `--maze`."""

_SIDE = Meta(min_length=1, max_length=MAX_SIDE_TILES)


class Draft(Struct, frozen=True):
    name: str
    rows: Annotated[tuple[Annotated[str, _SIDE], ...], _SIDE]
    identity: str = ""
    """Version 1 has none."""

    @property
    def key(self) -> str:
        return self.identity or f"{zlib.crc32(repr((self.name, self.rows)).encode()):08x}"


class _Saved(Struct, frozen=True):
    mazes: dict[str, str] = field(default_factory=dict)
    """The text of each, by name."""
    drafts: tuple[Draft, ...] = ()
    """The latest first."""


class SavedMazes:
    """Each change touches one entry, so two tabs never undo each other's work."""

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, "pacman-own-mazes.json", FORMAT_VERSION, _Saved, notify)

    @property
    def mazes(self) -> dict[str, str]:
        return self._document.load().mazes

    @property
    def drafts(self) -> tuple[Draft, ...]:
        return self._document.load().drafts

    def load(self, source: str) -> Maze:
        """As `load_maze`, which also knows `mine:NAME`."""
        return parse_maze(*self.find_text(source)) if source.startswith(OWN) else load_maze(source)

    def find_text(self, source: str) -> tuple[str, str]:
        """The text and the name of what `load` would load."""
        if not source.startswith(OWN):
            return find_maze_text(source)
        name = source.removeprefix(OWN)
        if (text := self.mazes.get(name)) is None:
            raise ParlourError(_("You have saved no maze called “{name}”.").format(name=name))
        return text, name

    def put(self, name: str, text: str) -> None:
        """Raises `ParlourError` if there is no room."""
        if (
            sum(len(n + each) for n, each in (self.mazes | {name: text}).items())
            > MAX_SAVED_CHARACTERS
        ):
            raise ParlourError(_("Your list of mazes is full. Delete one, or save this as a file."))
        self._document.update(lambda saved: replace(saved, mazes=saved.mazes | {name: text}))

    def add(self, name: str, text: str) -> str:
        """Under that name or, if another maze has it, a numbered one. Returns its source."""
        mazes, names = self.mazes, chain([name], (f"{name} {number}" for number in count(2)))
        name = next(each for each in names if mazes.get(each, text) == text)
        self.put(name, text)
        return OWN + name

    def remove(self, name: str) -> None:
        def without(saved: _Saved) -> _Saved:
            return replace(saved, mazes={n: text for n, text in saved.mazes.items() if n != name})

        self._document.update(without)

    def require_room_for_draft(self) -> None:
        if len(self.drafts) >= MAX_DRAFTS:
            refusal = _("You have {count} unsaved drawings. Save or discard one first.")
            raise ParlourError(refusal.format(count=MAX_DRAFTS))

    def swap_draft(self, old: Draft | None, new: Draft | None) -> None:
        def swapped(saved: _Saved) -> _Saved:
            others = tuple(draft for draft in saved.drafts if draft not in (old, new))
            return replace(saved, drafts=(new, *others) if new else others)

        if old != new:
            self._document.update(swapped)
