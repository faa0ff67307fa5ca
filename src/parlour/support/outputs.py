"""The one rule for a file that a user names for output: writing it loses nothing.

Call `check_outputs` before the work, and `write_output` or `write_report` after it.
"""

import errno
import filecmp
import hashlib
import itertools
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from parlour.errors import ParlourError
from parlour.support.printing import notice
from parlour.support.storage import cache_folder, write_atomically

Notify = Callable[[str], None]


def check_outputs(*outputs: Path | None, inputs: Iterable[Path | str | None] = ()) -> None:
    """Refuse an output that cannot be written, is named twice, or is one of the inputs.

    None stands for an option that was not given. An input need not be a file's name.
    """
    named = [path for path in outputs if path]
    sources = [source for source in inputs if source]
    for number, path in enumerate(named):
        with _refusing(f"Cannot write {path}"):
            _check_writable(path)
        if _is_stream(path):
            continue
        if any(_is_same_file(path, source) for source in sources):
            raise ParlourError(
                f"{path} is the file being read, which this would replace: "
                "give the output a file of its own."
            )
        if any(_is_same_file(path, other) for other in named[:number]):
            raise ParlourError(f"{path} is named for two outputs: each needs a file of its own.")


def write_output(
    path: Path,
    content: bytes | str,
    notify: Notify = notice,
    may_replace: Callable[[Path], bool] | None = None,
) -> None:
    """Write atomically, first keeping what was there as `NAME.original-N` and telling `notify`.

    Nothing is kept of a file that `content` repeats or extends, or of one that `may_replace`.
    """
    content = _as_bytes(content)
    check_outputs(path)
    with _refusing(f"Cannot keep what {path} holds, so it was left alone"):
        is_spare = not path.is_file() or _begins(content, path)
        if not (is_spare or (may_replace and may_replace(path))):
            notify(f"{path} held something else, which is kept as {_keep_original(path)}.")
    write_atomically(path, content)


def write_report(path: Path, content: bytes | str, kind: str, notify: Notify = notice) -> None:
    """As `write_output`, for a report or picture, which replaces an earlier one of its `kind`.

    That one is known by its checksum, so a report that somebody has edited is kept, as is a
    page or picture from another program.
    """
    content = _as_bytes(content)

    def is_earlier_report(old: Path) -> bool:
        with old.open("rb") as stream:
            return _receipt(kind, hashlib.file_digest(stream, "sha256").hexdigest()).exists()

    write_output(path, content, notify, is_earlier_report)
    with suppress(OSError):  # Without its receipt, a report is merely kept next time.
        receipt = _receipt(kind, hashlib.sha256(content).hexdigest())
        receipt.parent.mkdir(parents=True, exist_ok=True)
        receipt.touch()


@contextmanager
def sole_writer(path: Path, notify: Notify = notice) -> Iterator[None]:
    """Read, change and write the file within this. Another run that does so waits its turn."""
    from filelock import FileLock, Timeout

    check_outputs(path)
    real = path.resolve()
    lock = FileLock(real.with_name(f".{real.name}.lock"))
    with _refusing(f"Cannot write {path}"):
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            notify(f"Another run is writing {path}. This one will start once that ends.")
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _receipt(kind: str, checksum: str) -> Path:
    return cache_folder() / "reports" / kind / checksum


def _as_bytes(content: bytes | str) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


@contextmanager
def _refusing(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ParlourError(f"{what}: {error.strerror}.") from error


def _check_writable(path: Path) -> None:
    with suppress(FileNotFoundError):
        path.stat()  # fails for a name that is too long, a loop of links or a file as a folder
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    if not _is_stream(path):
        folder = next(each for each in path.resolve().parents if each.exists())
        tempfile.TemporaryFile(dir=folder).close()


def _is_stream(path: Path) -> bool:
    return path.exists() and not path.is_file()


def _is_same_file(path: Path, other: Path | str) -> bool:
    try:
        return path.samefile(other)
    except (OSError, ValueError):  # One is not there yet, or is a game rather than a name.
        return isinstance(other, Path) and os.path.realpath(path) == os.path.realpath(other)


def _begins(content: bytes, path: Path) -> bool:
    """Whether the file is empty, is the content, or is whole lines from its start."""
    with path.open("rb") as stream:
        old = stream.read(len(content) + 1)
    return old in (b"", content) or (old.endswith(b"\n") and content.startswith(old))


def _keep_original(path: Path) -> Path:
    path = path.resolve() if path.is_symlink() else path
    for number in itertools.count(1):
        copy = path.with_name(f"{path.name}.original-{number}")
        try:
            copy.touch(0o600, exist_ok=False)  # claims the name, and hides a private file's copy
        except FileExistsError:
            if copy.is_file() and not copy.samefile(path) and filecmp.cmp(path, copy, False):
                break
        else:
            shutil.copy2(path, copy)
            break
    return copy
