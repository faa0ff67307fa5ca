"""Where the application keeps small named blobs: in the data folder, in memory, or in a page."""

import itertools
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Protocol

from parlour.errors import ParlourError
from parlour.support.reading import read_bytes
from parlour.support.storage import data_folder, write_atomically
from parlour.support.translation import _
from parlour.support.versioned import MAX_BYTES

MAX_BLOB_BYTES = MAX_BYTES
LOCK_WAIT_SECONDS = 2


class Store(Protocol):
    """Blobs that several running copies may share. Trouble raises `ParlourError`."""

    @property
    def trouble(self) -> str:
        """Why something that was written is not saved, from a store whose page keeps saying so."""
        return ""

    def describe(self, name: str) -> str:
        """What to call the blob in a message."""

    def read(self, name: str) -> bytes | None:
        """None if there is no such blob."""

    def write(self, name: str, content: bytes) -> None:
        """Replace the blob in one step."""

    def remove(self, name: str) -> None: ...

    def names(self, prefix: str = "") -> list[str]:
        """Those that begin so, in order."""

    def locked(self, name: str) -> AbstractContextManager[object]:
        """Keep other copies waiting while this one reads, changes and writes the blob."""

    def set_aside(self, name: str) -> str:
        """Move a damaged blob to an unused name, and return that name."""


class FolderStore(Store):
    """A file for each blob, in `folder` or else the data folder."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()

    def describe(self, name: str) -> str:
        return str(self.folder / name)

    def read(self, name: str) -> bytes | None:
        try:
            return read_bytes(self.folder / name, MAX_BLOB_BYTES)
        except ParlourError as error:
            if isinstance(error.__cause__, FileNotFoundError):
                return None
            raise

    def write(self, name: str, content: bytes) -> None:
        write_atomically(self.folder / name, content, MAX_BLOB_BYTES)

    def remove(self, name: str) -> None:
        try:
            (self.folder / name).unlink(missing_ok=True)
        except OSError as error:
            raise ParlourError(
                _("Cannot remove {path}: {reason}.").format(
                    path=self.folder / name, reason=error.strerror
                )
            ) from error

    def names(self, prefix: str = "") -> list[str]:
        files = next((files for _folder, _folders, files in os.walk(self.folder)), ())
        return sorted(it for it in files if it.startswith(prefix) and not it.startswith("."))

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        from filelock import FileLock

        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / f".{name}.lock", LOCK_WAIT_SECONDS):
                yield
        except OSError as error:
            reason = error.strerror or _("another copy of Parlour is holding it")
            raise ParlourError(
                _("Cannot write {path}: {reason}.").format(path=self.folder / name, reason=reason)
            ) from error

    def set_aside(self, name: str) -> str:
        aside = unused_name(name, lambda each: (self.folder / each).exists())
        try:
            (self.folder / name).rename(self.folder / aside)
        except OSError as error:
            raise ParlourError(
                _("Cannot write {path}: {reason}.").format(
                    path=self.folder / name, reason=error.strerror
                )
            ) from error
        return aside


class MemoryStore(Store):
    """Blobs for one thread, which last as long as this object."""

    def __init__(self) -> None:
        self.blobs: dict[str, bytes] = {}

    def describe(self, name: str) -> str:
        return name

    def read(self, name: str) -> bytes | None:
        return self.blobs.get(name)

    def write(self, name: str, content: bytes) -> None:
        self.blobs[name] = content

    def remove(self, name: str) -> None:
        self.blobs.pop(name, None)

    def names(self, prefix: str = "") -> list[str]:
        return sorted(name for name in self.blobs if name.startswith(prefix))

    def locked(self, name: str) -> AbstractContextManager[object]:
        return nullcontext()

    def set_aside(self, name: str) -> str:
        aside = unused_name(name, self.blobs.__contains__)
        self.write(aside, self.blobs[name])
        self.remove(name)
        return aside


def unused_name(name: str, is_taken: Callable[[str], bool]) -> str:
    """The name under which a store sets a damaged blob aside."""
    names = (f"{name}.damaged-{number}" for number in itertools.count(1))
    return next(itertools.filterfalse(is_taken, names))
