"""The messages of every page, whose other end is script/view.js. A device declares its own."""

from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.views.channel import Effects, Events


class Upload(NamedTuple):
    name: str
    content: bytes


class TabEffects(Effects):
    def page(self, name: str) -> None:
        """Swap the last page's devices and styles for this one's."""

    def tree(self, number: int, nodes: list[Any]) -> None: ...
    def title(self, text: str) -> None: ...
    def language(self, code: str) -> None: ...
    def shortcuts(self, keys: list[str]) -> None: ...

    def animate(self, is_wanted: bool) -> None:
        """Tick for every frame, and not just twenty times a second."""

    def address(self, fragment: str, is_new: bool) -> None:
        """Change the address bar, where `is_new` makes a step for Back."""

    def visit(self, fragment: str) -> None:
        """As if a link had been followed."""


class TabEvents(Events):
    tick: Callable[[float], object]
    """The seconds since some moment."""
    handle: Callable[[int, int, list[Any]], object]
    """The number of a tree, that of a handler in it, and what the handler takes."""
    navigated: Callable[[str], object]
    notice: Callable[[str], object]
    hidden: Callable[[bool], object]
    shortcut: Callable[[str], object]
    pasted: Callable[[str], object]
    dropped: Callable[[list[Upload]], object]


class FileEffects(Effects):
    def choose_files(self, suffixes: list[str], many: bool) -> None: ...
    def download(self, name: str, content: bytes) -> None: ...


class FileEvents(Events):
    chosen: Callable[[list[Upload]], object]
    too_large: Callable[[str, int], object]
    """A file's name, and the limit in MiB."""
    unreadable: Callable[[str], object]


class SharingEffects(Effects):
    def copy(self, text: str) -> None: ...
    def copy_picture(self, png: bytes) -> None: ...

    def share(self, text: str) -> None:
        """By a phone's share sheet, or else the clipboard."""


class SharingEvents(Events):
    copied: Callable[[bool], object]
    """Whether the browser allowed it."""
