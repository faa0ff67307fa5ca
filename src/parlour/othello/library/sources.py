"""The files that an import covers: a file itself, or those in a folder or a zip."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePath, PurePosixPath

from parlour.errors import ParlourError
from parlour.othello.formats import wthor
from parlour.othello.formats.files import MAX_FILE_BYTES
from parlour.support.reading import read_bytes

MAX_FILES = 50_000
MAX_UNPACKED_BYTES = 256 << 20
MAX_COMPRESSION = 100  # real games shrink less than tenfold

_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


@dataclass(frozen=True, slots=True)
class Source:
    """A file to import. `chosen` tells one that the user named from one that was come across."""

    path: PurePath
    size_bytes: int
    read: Callable[[], bytes]
    names: Callable[[], wthor.Names]
    chosen: bool = False


def sources_at(path: Path) -> list[Source]:
    """The file, or the files in the folder and those below it. Raises `ParlourError`."""
    try:
        if not path.is_dir():
            names = partial(wthor.names_beside, path)
            return [Source(path, path.stat().st_size, partial(_read, path), names, chosen=True)]
        files = _files_under(path)
        names_in = _names_finder(files, _read, wthor.Names)
        return [
            Source(file, file.stat().st_size, partial(_read, file), partial(names_in, file.parent))
            for file in files
            if _may_hold_games(file)
        ]
    except OSError as error:
        raise ParlourError(f"Cannot read {error.filename or path}: {error.strerror}.") from error


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def sources_in_zip(source: Source, content: bytes) -> list[Source]:
    """The files in a zip, which are unpacked only in memory. Raises `ParlourError`."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except _ZIP_ERRORS as error:
        raise ParlourError("The zip is damaged or cut off.") from error
    _check_sizes(archive.infolist(), len(content))
    members = {
        path: member
        for member in sorted(archive.infolist(), key=lambda member: member.filename)
        if not member.filename.endswith("/")
        and not any(map(_is_hidden, (path := PurePosixPath(member.filename.lstrip("/"))).parts))
    }

    def read(path: PurePosixPath) -> bytes:
        return _unpack(archive, members[path])

    names_in = _names_finder(list(members), read, source.names)
    return [
        Source(
            source.path / path,
            member.file_size,
            partial(read, path),
            partial(names_in, path.parent),
        )
        for path, member in members.items()
        if _may_hold_games(path)
    ]


def _files_under(folder: Path) -> list[Path]:
    files = []
    for file in _walk(folder):
        files.append(file)
        if len(files) > MAX_FILES:
            raise ParlourError(f"{folder} holds more than the limit of {MAX_FILES:,} files.")
    return sorted(files)


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not _is_hidden(name)]
        files = (Path(parent, name) for name in names if not _is_hidden(name))
        yield from filter(Path.is_file, files)


def _names_finder(
    files: list[wthor.File], read: Callable[[wthor.File], bytes], outer: Callable[[], wthor.Names]
) -> Callable[[PurePath], wthor.Names]:
    """WTHOR's names for a folder: its own, or else any among `files`, or else `outer`'s."""
    name_files = [file for file in files if not _may_hold_games(file)]

    @cache
    def names_in(folder: PurePath) -> wthor.Names:
        near = wthor.find_names(sorted(name_files, key=lambda file: file.parent != folder), read)
        far = outer()
        return wthor.Names(near.players or far.players, near.tournaments or far.tournaments)

    return names_in


def _check_sizes(members: list[zipfile.ZipInfo], packed_bytes: int) -> None:
    if len(members) > MAX_FILES:
        raise ParlourError(f"The zip holds more than the limit of {MAX_FILES:,} files.")
    limit_bytes = min(MAX_UNPACKED_BYTES, (1 << 20) + MAX_COMPRESSION * packed_bytes)
    if sum(member.file_size for member in members) > limit_bytes:
        raise ParlourError(f"The zip would unpack to more than its limit of {limit_bytes:,} bytes.")


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.file_size > MAX_FILE_BYTES:
        raise ParlourError(f"The file is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
    # Python cannot unpack the other methods a bounded piece at a time.
    if member.flag_bits & 1 or member.compress_type not in (0, zipfile.ZIP_DEFLATED):
        raise ParlourError("The file has a password or a rare compression: unpack it first.")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except _ZIP_ERRORS as error:
        raise ParlourError("The file is damaged within the zip.") from error


def _read(path: Path) -> bytes:
    return read_bytes(path, MAX_FILE_BYTES)


def _may_hold_games(path: PurePath) -> bool:
    return path.suffix.lower() not in wthor.NAME_SUFFIXES


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name == "__MACOSX"
