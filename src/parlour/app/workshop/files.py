"""A learner's files, each saved at every change."""

import itertools
import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour.app.links import read_workshop
from parlour.app.workshop.kinds import EXAMPLES, KINDS, Example, guess_kind
from parlour.errors import ParlourError
from parlour.support.documents import Document
from parlour.support.reading import decode
from parlour.support.store import Store

VERSION = 1
MAX_FILE_BYTES = 200_000
_MAX_STEM_CHARACTERS = 40
_ANY_TAB = "1"


class File(Struct, frozen=True):
    kind: str
    code: str
    is_from_link: bool = False
    """Until the visitor first runs it."""

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"there is no kind {self.kind!r}")


class _Saved(Struct, frozen=True):
    files: dict[str, File] = {}
    last_open: dict[str, str] = {}
    """Only the key `_ANY_TAB` is used: a tab's own file is in its address."""


class Files:
    """One is always open. Whatever is brought in gets a new name, and so overwrites nothing."""

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, "workshop.json", VERSION, _Saved, notify)
        self.name = self._document.load().last_open.get(_ANY_TAB, "")
        self.refresh()

    @property
    def current(self) -> File:
        return self.all[self.name]

    def refresh(self) -> None:
        """Take in what other tabs have saved."""
        self._take(self._document.load())

    def show(self, name: str) -> None:
        self.name = name
        self._save({})

    def change(self, name: str, **fields: Any) -> None:
        if name in self.all:
            self._save({name: replace(self.all[name], **fields)})

    def delete(self, name: str) -> None:
        self._save({name: None})

    def start_from(self, example: Example) -> None:
        self._add(example.name, File(example.kind, example.code))

    def open(self, name: str, content: bytes) -> None:
        """Raises `ParlourError` for a file that is too large, or is not Python."""
        _check_size(name, content)
        if not name.lower().endswith((".py", ".txt")) or "\0" in (code := decode(content)):
            raise ParlourError(f"{name} is not a Python file.")
        self._add(name, File(guess_kind(code), code))

    def follow(self, link: str) -> None:
        """A link with no code leads to the latest file of its kind. Raises `ParlourError`."""
        kind, code = read_workshop(link)
        content = code.encode(errors="replace")
        _check_size("The code in the link", content)
        if code:
            self._add(f"shared_{kind}.py", File(kind, decode(content, "utf-8"), is_from_link=True))
        elif names := [name for name, file in self.all.items() if file.kind == kind]:
            self.show(names[-1])
        else:
            self.start_from(next(each for each in EXAMPLES if each.kind == kind))

    def _take(self, saved: _Saved) -> None:
        self.all: dict[str, File] = saved.files
        if not self.all:
            self.start_from(EXAMPLES[0])
        elif self.name not in self.all:
            self.name = list(self.all)[-1]

    def _add(self, name: str, new: File) -> None:
        for known, file in self.all.items():
            if (file.kind, file.code) == (new.kind, new.code):
                return self.show(known)
        # A name that is safe in a command, and in a list of ghosts.
        stem = re.sub(r"\W+", "_", name.rpartition(".")[0])[:_MAX_STEM_CHARACTERS].strip("_")
        endings = itertools.chain([""], (f"_{number}" for number in itertools.count(2)))
        names = (f"{stem or new.kind}{ending}.py" for ending in endings)
        self.name = next(each for each in names if each not in self.all)
        return self._save({self.name: new})

    def _save(self, changes: dict[str, File | None]) -> None:
        last_open = {_ANY_TAB: self.name}

        def change(saved: _Saved) -> _Saved:
            files = {name: file for name, file in {**saved.files, **changes}.items() if file}
            return _Saved(files, saved.last_open | last_open)

        self._take(self._document.update(change))


def _check_size(name: str, content: bytes) -> None:
    if len(content) > MAX_FILE_BYTES:
        raise ParlourError(f"{name} is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
