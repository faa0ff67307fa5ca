"""The local host's store: the data folder, watched for what other tabs and commands do to it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from parlour.errors import ParlourError
from parlour.support.store import FolderStore
from parlour.support.translation import _

_WATCH_SECONDS = 0.5


class WatchedFolder(FolderStore):
    is_saving = False

    def __init__(self) -> None:
        super().__init__()
        self._failures: dict[str, str] = {}
        self._stamps, self._next_look = self._look(), 0.0

    @property
    def trouble(self) -> str:
        reason = next(iter(self._failures.values()), "")
        return reason and _("Your latest work is not saved. {reason}").format(reason=reason)

    def changes(self) -> list[str]:
        if time.monotonic() < self._next_look:
            return []
        before, self._stamps = self._stamps, self._look()
        self._next_look = time.monotonic() + _WATCH_SECONDS
        return sorted({name for name, _stamp in before.items() ^ self._stamps.items()})

    def write(self, name: str, content: bytes) -> None:
        with self._noting_failure(name):
            super().write(name, content)
        self._failures.pop(name, None)
        self._stamps[name] = (self.folder / name).stat().st_mtime_ns

    def remove(self, name: str) -> None:
        super().remove(name)
        self._failures.pop(name, None)
        self._stamps.pop(name, None)

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        with self._noting_failure(name), super().locked(name):
            yield

    @contextmanager
    def _noting_failure(self, name: str) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            if isinstance(error.__cause__, OSError):
                self._failures[name] = str(error)
            raise

    def _look(self) -> dict[str, int]:
        stamps = {}
        for name in self.names():
            with suppress(OSError):  # It has just gone.
                stamps[name] = os.stat(f"{self.folder}/{name}").st_mtime_ns  # noqa: PTH116
        return stamps
