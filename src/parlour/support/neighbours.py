"""Keeping apart the modules beside each plug-in, so that two authors may both have a `util.py`.

Python has one table of modules and one search path. So one folder's share of them is in place at
a time, and is exchanged when code from another folder is about to run.
"""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import ModuleType

exchanging = threading.RLock()
"""While it is held, no other thread can put another folder in place."""

_in_place: "Neighbours | None" = None


class Neighbours:
    """What the code in one folder has imported from it. Get it from `neighbours_in`."""

    def __init__(self, folder: Path) -> None:
        self.working_directory: str | None = None
        """Where its code has moved to, if anywhere."""
        self.edits = 0
        """How often its modules have been forgotten."""
        self._folder, self._fresh_at = folder, time.time()
        self._entries = [str(folder)]
        self._modules: dict[str, ModuleType] = {}
        self._outer_path: list[str] = []
        self._path: list[str] = []
        self._module_count = 0
        self._strangers = set(sys.modules)  # what the program had imported stays the program's

    def bring_in(self) -> None:
        global _in_place
        if _in_place is self:
            return
        with exchanging:
            put_neighbours_away()
            self._outer_path, here = sys.path[:], ("", working_directory())
            # After the libraries, so that a user's `random.py` cannot replace one that we need.
            libraries = [entry for entry in sys.path if entry not in here]
            self._path = [*libraries, *self._entries, *(e for e in sys.path if e in here)]
            sys.path[:] = self._path
            sys.modules.update(self._modules)
            self._module_count = len(sys.modules)
            _in_place = self

    def forget_if_edited(self) -> None:
        """If a module's file has changed, have them all imported anew, as some may use it."""
        with exchanging:
            modules = self._own_modules() if _in_place is self else self._modules
            if edited := [each for each in modules.values() if self._is_edited(each)]:
                put_neighbours_away()
                self._modules, self._fresh_at, self.edits = {}, time.time(), self.edits + 1
            for module in edited:
                with suppress(OSError):  # Its bytecode is dated only to the second.
                    Path(vars(module).get("__cached__") or "").unlink()

    def _is_edited(self, module: ModuleType) -> bool:
        try:
            return self._fresh_at < Path(vars(module)["__file__"]).stat().st_mtime <= time.time()
        except (OSError, KeyError, TypeError):  # It need not have a file.
            return False

    def _put_away(self) -> None:
        if sys.path != self._path:
            added = [entry for entry in sys.path if entry not in self._path]
            own = [entry for entry in added if Path(entry).resolve().is_relative_to(self._folder)]
            self._entries = [*own, *self._entries]
            self._outer_path += [entry for entry in added if entry not in own]
        sys.path[:] = self._outer_path
        if len(sys.modules) != self._module_count:
            self._modules = self._own_modules()
        for name in self._modules:
            sys.modules.pop(name, None)

    def _own_modules(self) -> dict[str, ModuleType]:
        modules, homes = sys.modules.copy(), {Path(entry).resolve() for entry in self._entries}
        own = {
            name
            for name in modules.keys() - self._strangers
            if "." not in name and any(home in homes for home in _homes(modules[name]))
        }
        return {name: each for name, each in modules.items() if name.partition(".")[0] in own}


@cache
def neighbours_in(folder: Path) -> Neighbours:
    with exchanging:
        put_neighbours_away()  # or another folder's modules would pass for the program's
        return Neighbours(folder)


def put_neighbours_away() -> None:
    """Do this before starting a process that inherits the search path."""
    global _in_place
    with exchanging:
        if _in_place:
            _in_place._put_away()
        _in_place = None


@contextmanager
def staying_put() -> Iterator[str | None]:
    """Give the working directory, and return to it afterwards if a user's code has left it."""
    home = working_directory()
    try:
        yield home
    finally:
        if home and working_directory() != home:
            os.chdir(home)


def working_directory() -> str | None:
    """None if it has been deleted."""
    try:
        return os.getcwd()  # noqa: PTH109 (as the search path spells it)
    except OSError:
        return None


def _homes(module: ModuleType) -> list[Path]:
    """The entries of the search path in which a top-level module or package was found."""
    spec = getattr(module, "__spec__", None)
    places = spec and (spec.submodule_search_locations or (spec.has_location and [spec.origin]))
    return [Path(place).parent.resolve() for place in places or ()]
