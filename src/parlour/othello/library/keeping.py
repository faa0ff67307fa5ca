"""Where a library's table is kept: in a file, unless a host says otherwise."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from parlour.errors import ParlourError
from parlour.othello.library.stored import LibraryError
from parlour.othello.library.table import HEADER, Table
from parlour.support.storage import data_folder, write_atomically
from parlour.support.translation import _

WAIT_SECONDS = 120

_SQLITE = b"SQLite format 3"


class Keeper(Protocol):
    """Trouble raises `LibraryError`."""

    def load(self) -> Table:
        """The games as they now are. Nobody may change this table."""

    def changing(self) -> AbstractContextManager[Table]:
        """A table whose changes are kept whole or, on any error, not at all. Writers take turns."""


class LibraryFile:
    """It is replaced in one step, so readers never wait. Until it exists, `earlier` stands in."""

    def __init__(self, path: Path, earlier: Path | None = None) -> None:
        self._path, self._earlier = path, earlier or path

    def load(self) -> Table:
        with self._reporting():
            if self._header().startswith(_SQLITE):
                with suppress(LibraryError), self.changing():
                    pass  # If it cannot be stored in today's format, it is read as it is.
            return self._table()

    @contextmanager
    def changing(self) -> Iterator[Table]:
        from filelock import FileLock  # here, since a browser lacks it

        with self._reporting():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self._path.resolve()}.lock", WAIT_SECONDS):
                yield (table := self._table().copy())
                self._write(table)

    @property
    def _source(self) -> Path:
        return self._path if self._path.exists() else self._earlier

    def _header(self) -> bytes:
        with suppress(FileNotFoundError), self._source.open("rb") as stream:
            return stream.read(HEADER.size)
        return b""

    def _table(self) -> Table:
        header = self._header()
        return _read(self._source, header, self._source.stat().st_mtime_ns) if header else Table()

    def _write(self, table: Table) -> None:
        if self._path.exists():
            self._path.open("ab").close()  # Replacing a file would not respect its being read-only.
            if self._header().startswith(_SQLITE):
                copies = (Path(f"{self._path}.original-{number}") for number in range(1, 1000))
                shutil.copy2(self._path, next(it for it in copies if not it.exists()))
        try:
            write_atomically(self._path, table.to_bytes())
        except ParlourError as error:
            raise LibraryError(str(error)) from error

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            reason = error.strerror or _("another copy of Parlour is holding it")
            raise LibraryError(
                _("Cannot use the library {path}: {reason}.").format(path=self._path, reason=reason)
            ) from error


def own_path() -> Path:
    return data_folder() / "library" / "othello.games"


def _own_file() -> Keeper:
    return LibraryFile(own_path(), data_folder() / "othello-library.sqlite")


own_keeper: Callable[[], Keeper] = _own_file
"""That of the user's own library. A host without files puts another here."""


@lru_cache(maxsize=2)
def _read(path: Path, header: bytes, changed_ns: int) -> Table:
    """The header holds a checksum, so no change of the file can leave a stale table here."""
    content = path.read_bytes()
    if content.startswith(_SQLITE):
        from parlour.othello.library import version_1  # here, since a browser lacks SQLite

        return version_1.read(path)
    return Table.from_bytes(content, str(path))
