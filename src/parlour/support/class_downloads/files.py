"""The files in folders, zips and zips within zips, as one list. Each is read only when wanted."""

import re
import shutil
import tempfile
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from parlour.errors import ParlourError
from parlour.support.archives import ZIP_ERRORS, is_hidden, unpack

MAX_INNER_ZIP_BYTES = 1 << 30
MAX_INNER_ZIP_FILES = 20_000
MAX_COMPRESSION = 100
MAX_DEPTH = 20
MAX_ZIP_DEPTH = 3

_CLUTTER = {"__pycache__", "venv", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}
_ENVIRONMENT_SIGN = "pyvenv.cfg"
_ENVIRONMENT_PARTS = {_ENVIRONMENT_SIGN, "bin", "include", "lib", "lib64", "scripts", "share"}
"""A virtual environment may have any name, and may even be the folder that holds the work."""
_UTF8_FLAG = 0x800


@dataclass(frozen=True)
class File:
    path: str
    """With a `/` after each folder or zip. An empty or unreadable one stands for itself."""
    size: int = 0
    reader: Callable[[], bytes] = bytes
    problem: str = ""
    """Why it cannot be read."""
    on_disk: Path | None = None
    """Unless it is in a zip."""
    upload: tuple[int, ...] = ()
    """Greater for a later upload, where the platform says."""

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    def read(self, limit_bytes: int) -> bytes:
        """Raises `ParlourError`, whose message has no path in it."""
        if self.problem:
            raise ParlourError(self.problem)
        if self.size > limit_bytes:
            raise ParlourError(f"The file is larger than the limit of {limit_bytes:,} bytes.")
        try:
            return self.reader()
        except OSError as error:
            raise ParlourError(_unreadable(error)) from error


@contextmanager
def open_files(path: Path) -> Iterator[list[File]]:
    """Those in a folder or zip, or the one Python file. They can be read until the block ends."""
    if not path.exists():
        raise ParlourError(f"There is no folder or zip {path}.")
    with closing(_OpenZips()) as zips:
        if path.is_dir():
            found = list(_in_folder(path, "", zips))
        elif re.search(r"(?i)\.(py|txt|ipynb)$", path.name):
            found = [_on_disk(path, path.name)]
        else:
            found = _in_zip((path,), "", zips)
        filled = {f"{parent}/" for each in found for parent in PurePosixPath(each.path).parents}
        yield [each for each in found if each.path not in filled]


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """A name that leads out of the folder, or that this system does not allow, is not written."""
    for name, content in files.items():
        with suppress(ValueError):
            path = (folder / name).resolve()
            if path.is_relative_to(folder.resolve()) and len(path.name.encode()) < 256:
                with suppress(FileExistsError, IsADirectoryError, NotADirectoryError):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content.encode() if isinstance(content, str) else content)


_Route = tuple[Path, *tuple[zipfile.ZipInfo, ...]]
"""A zip on the disk, then each zip within the last."""


class _OpenZips:
    """Only those on one route are open, so a large class needs no more memory than a small one."""

    def __init__(self) -> None:
        self._open: list[tuple[_Route, zipfile.ZipFile, ExitStack]] = []

    def archive(self, route: _Route) -> zipfile.ZipFile:
        for known, archive, _ in self._open:
            if known == route:
                return archive
        path, *members = route
        outer = self.archive((path, *members[:-1])) if members else None
        self.close(len(members))
        with ExitStack() as stack:
            if outer:  # Seeking within a packed member would unpack it again each time.
                copy = stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(stack.enter_context(outer.open(members[-1])), copy)
            archive = stack.enter_context(zipfile.ZipFile(copy if outer else path))
            self._open.append((route, archive, stack.pop_all()))
        return archive

    def read(self, route: _Route, member: zipfile.ZipInfo) -> bytes:
        return unpack(self.archive(route), member, member.file_size)

    def close(self, kept: int = 0) -> None:
        while len(self._open) > kept:
            self._open.pop()[2].close()


def _in_folder(folder: Path, prefix: str, zips: _OpenZips) -> Iterator[File]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        yield File(prefix, problem=_unreadable(error))
        return
    if prefix:
        yield File(prefix)
    is_environment = folder / _ENVIRONMENT_SIGN in entries
    for entry in entries:
        path = prefix + unicodedata.normalize("NFC", entry.name)
        if _is_clutter(entry.name) or (is_environment and entry.name.lower() in _ENVIRONMENT_PARTS):
            continue
        if prefix and entry.is_symlink():  # A class's members may be links, but not their work.
            yield File(path, problem="It is a link.")
        elif entry.is_dir() and path.count("/") >= MAX_DEPTH:
            yield File(f"{path}/", problem=f"Folders may lie at most {MAX_DEPTH} deep.")
        elif entry.is_dir():
            yield from _in_folder(entry, f"{path}/", zips)
        elif not entry.is_file():
            yield File(path, problem="It is not an ordinary file.")
        elif is_zip(path):
            yield from _in_zip((entry,), f"{path}/", zips)
        else:
            yield _on_disk(entry, path)


def _on_disk(file: Path, path: str) -> File:
    return File(path, file.stat().st_size, file.read_bytes, on_disk=file)


def _in_zip(route: _Route, prefix: str, zips: _OpenZips) -> list[File]:
    limit = MAX_INNER_ZIP_FILES if len(route) > 1 else None
    try:
        found = list(islice(_members(route, prefix, zips), limit and limit + 1))
    except RuntimeError:
        return [File(prefix, problem="The zip has a password or a rare compression.")]
    except ZIP_ERRORS:
        return [File(prefix, problem="The zip is damaged or cut off, or is no zip.")]
    if limit and len(found) > limit:
        return [File(prefix, problem=f"The zip holds more than the limit of {limit:,} files.")]
    return found or [File(prefix)]


def _members(route: _Route, prefix: str, zips: _OpenZips) -> Iterator[File]:
    members = _by_name(zips.archive(route))
    environments = tuple(
        f"{name.removesuffix(_ENVIRONMENT_SIGN)}{part}/".lower()
        for name in members
        if name.rpartition("/")[2] == _ENVIRONMENT_SIGN
        for part in _ENVIRONMENT_PARTS
    )
    for name, member in sorted(members.items()):
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if not parts or any(map(_is_clutter, parts)) or f"{name}/".lower().startswith(environments):
            continue
        path = prefix + "/".join(part for part in parts if part != "..")
        most_bytes = min(MAX_INNER_ZIP_BYTES, (1 << 20) + MAX_COMPRESSION * member.compress_size)
        if ".." in parts:
            yield File(path, problem="Its path leads out of the zip.")
        elif len(parts) > MAX_DEPTH:
            yield File(path, problem=f"Folders may lie at most {MAX_DEPTH} deep.")
        elif name.endswith("/"):
            yield File(f"{path}/")
        elif not is_zip(name):
            yield File(path, member.file_size, partial(zips.read, route, member))
        elif len(route) == MAX_ZIP_DEPTH:
            yield File(f"{path}/", problem=f"Zips may lie at most {MAX_ZIP_DEPTH} deep.")
        elif member.file_size > most_bytes:
            yield File(f"{path}/", problem=f"The zip is past its limit of {most_bytes:,} bytes.")
        else:
            yield from _in_zip((*route, member), f"{path}/", zips)


def _by_name(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Macs and Windows write names in their own encodings, without saying which."""
    import chardet

    members = archive.infolist()
    unsaid = {m: m.orig_filename.encode("cp437") for m in members if not m.flag_bits & _UTF8_FLAG}
    sample = b"\n".join(name for name in unsaid.values() if not name.isascii())
    found = sample and chardet.detect(sample, include_encodings=("utf-8", "cp932", "cp850"))
    encoding = (found and found["encoding"]) or "utf-8"
    names = (unsaid[m].decode(encoding, "replace") if m in unsaid else m.filename for m in members)
    tidied = (unicodedata.normalize("NFC", name).replace("\\", "/") for name in names)
    return dict(zip(tidied, members, strict=True))


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_clutter(name: str) -> bool:
    return is_hidden(name) or name in _CLUTTER


def _unreadable(error: OSError) -> str:
    return f"It cannot be read: {error.strerror}."
