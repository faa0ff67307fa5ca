"""The rules under which a learner's code runs, which are the same in the page and the command.

They stop slips and shortcuts, not a determined attacker.
"""

import io
import os
import random
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, chdir, contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any, TextIO

from parlour.course.importing import NOT_A_SOLUTION, Importer, is_within
from parlour.support.class_downloads.files import write_files
from parlour.support.printing import NoKeyboard

CPU_SECONDS = 10
MAX_PRINTED_BYTES = 50_000

Files = Mapping[str, str | bytes]
"""A learner's code and data, by path."""

_PARLOUR = Path(__file__).resolve().parents[1]
_FORBIDDEN = {
    *("subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"),
    *("os.kill", "os.killpg", "socket.connect", "socket.bind", "os.link", "os.symlink"),
}
_PATHS_CHANGED = {"os.rename": 2} | dict.fromkeys(
    ("os.remove", "os.mkdir", "os.rmdir", "os.truncate", "os.chmod"), 1
)
"""How many of the event's first details are paths."""

_watched: Path | None = None
"""The learner's folder, while their code is running."""


@contextmanager
def scratch_folder(files: Files) -> Iterator[Path]:
    """A copy for one exercise, which its code may read and write."""
    with tempfile.TemporaryDirectory(prefix="parlour-", ignore_cleanup_errors=True) as name:
        write_files(Path(name), files)
        yield Path(name).resolve()


@contextmanager
def working_in(folder: Path, file: Path) -> Iterator[None]:
    """Set Python up as if `file` were being run where it lies, and put all back afterwards."""
    homes = {each.parent for each in folder.rglob("*.py")}
    homes = {home.parent if (home / "__init__.py").exists() else home for home in homes}
    places = [file.parent, *sorted({folder, *homes} - {folder.parent}, key=lambda it: it.parts)]
    importer = Importer(folder)
    with ExitStack() as stack:
        stack.enter_context(chdir(file.parent))
        sink: Any = _Printout(sys.stdout)
        printout = io.TextIOWrapper(sink, "utf-8", "replace", "\n", write_through=True)
        stack.enter_context(redirect_stdout(printout))
        stack.enter_context(redirect_stderr(printout))
        stack.callback(random.setstate, random.getstate())
        stack.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        stack.callback(importer.forget)
        for name, value in {
            "path": [*sys.path, *map(str, places)],
            "meta_path": [importer, *sys.meta_path],
            "stdin": NoKeyboard(),
            "dont_write_bytecode": True,
        }.items():
            stack.callback(setattr, sys, name, getattr(sys, name))
            setattr(sys, name, value)
        random.seed(0)  # so that marking again gives the same marks
        yield


@contextmanager
def watching(folder: Path | None) -> Iterator[None]:
    """Refuse what a learner's code may not do. With None, allow it again, for the judge."""
    global _watched
    _start_watching()
    before, _watched = _watched, folder
    try:
        yield
    finally:
        _watched = before


@cache
def _start_watching() -> None:
    sys.addaudithook(_check_event)  # Python has no way to remove one.


def _check_event(event: str, details: tuple[Any, ...]) -> None:
    if _watched is None:
        return
    if event in _FORBIDDEN:
        raise PermissionError(f"a solution may not use {event}")
    changed = _PATHS_CHANGED.get(event, 0)
    if event == "open":
        if is_within(details[0], _PARLOUR):
            raise PermissionError(NOT_A_SOLUTION)
        changed = 1 if details[2] & (os.O_WRONLY | os.O_RDWR) else 0
    for path in details[:changed]:
        if not (isinstance(path, int) or path == os.devnull or is_within(path, _watched)):
            raise PermissionError("a solution may not write files outside its own folder")


class _Printout(io.RawIOBase):
    """Cuts printing short, so that a forgotten `print` costs neither marks nor much time."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._spare_bytes = stream, MAX_PRINTED_BYTES

    def write(self, content: Any) -> int:
        if self._spare_bytes > 0:
            self._stream.write(bytes(content[: self._spare_bytes]).decode(errors="replace"))
            self._spare_bytes -= len(content)
            if self._spare_bytes <= 0:
                self._stream.write(f"\n[Printing is cut after {MAX_PRINTED_BYTES:,} bytes.]\n")
        return len(content)

    def writable(self) -> bool:
        return True
