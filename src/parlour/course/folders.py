"""Folders and zips, and zips within them, as one tree. Nothing is unpacked to disk."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from parlour.errors import ParlourError
from parlour.support.archives import is_hidden, open_zip, unpack
from parlour.support.reading import read_bytes

MAX_FILES = 20_000
MAX_ZIP_BYTES = 256 << 20
MAX_COMPRESSION = 100
MAX_DEPTH = 12
MAX_ZIP_DEPTH = 3

_CLUTTER = {"__pycache__", "venv", "site-packages", "node_modules"}

Reader = Callable[[int], bytes]
"""Gives a file's content. Raises `ParlourError` if it is larger than that many bytes."""


@dataclass
class Folder:
    files: dict[str, Reader] = field(default_factory=dict)
    folders: dict[str, "Folder"] = field(default_factory=dict)
    """Zips among them keep their suffix."""
    problem: str = ""
    """Why it could not be read."""

    def levels(self) -> Iterator[list["Folder"]]:
        """Itself, then the folders in it, then those in them."""
        level = [self]
        while level:
            yield level
            level = [inner for folder in level for inner in folder.folders.values()]


def is_zip_name(name: str) -> bool:
    return name.lower().endswith(".zip")


def read_tree(path: Path, depth: int = 0) -> Folder:
    """A folder or a zip. Links are followed only to a class's members, not within their work."""
    if not path.is_dir():
        return _read_zip(path.name, partial(read_bytes, path), 1)
    folder = Folder()
    try:
        for entry in sorted(path.iterdir()):
            if _is_clutter(entry.name) or (entry.is_symlink() and depth):
                continue
            if entry.is_file() and not is_zip_name(entry.name):
                folder.files[entry.name] = partial(read_bytes, entry)
            elif (entry.is_file() or entry.is_dir()) and depth < MAX_DEPTH:
                folder.folders[entry.name] = read_tree(entry, depth + 1)
    except OSError as error:
        return Folder(problem=f"Cannot read {path}: {error.strerror}.")
    return folder


def _read_zip(name: str, read: Reader, depth: int) -> Folder:
    root = Folder()
    try:
        if depth > MAX_ZIP_DEPTH:
            raise ParlourError(f"Zips may lie at most {MAX_ZIP_DEPTH} deep.")
        # Each inner zip gets a smaller share, or nesting would multiply the limit.
        limit_bytes = MAX_ZIP_BYTES >> 3 * (depth - 1)
        archive = open_zip(read(limit_bytes), MAX_FILES, limit_bytes, MAX_COMPRESSION // depth)
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            *parents, last = parts = [
                p for p in re.split(r"[/\\]", member.filename) if p != "."
            ] or [""]
            if ".." in parts or re.match(r"[/\\].|[A-Za-z]:[/\\]", member.filename):
                raise ParlourError(f"The path {member.filename!r} leads out of the zip.")
            if any(map(_is_clutter, parts)) or len(parents) > MAX_DEPTH:
                continue
            folder, reader = root, partial(unpack, archive, member)
            for parent in filter(None, parents):
                folder = folder.folders.setdefault(parent, Folder())
            if is_zip_name(last):
                folder.folders[last] = _read_zip(last, reader, depth + 1)
            elif last:
                folder.files[last] = reader
    except ParlourError as error:
        return Folder(problem=f"{name}: {error}")
    return root


def _is_clutter(name: str) -> bool:
    return is_hidden(name) or name in _CLUTTER
