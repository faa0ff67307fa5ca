"""The files that an import covers: a file itself, or those in a folder or a zip."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePath, PurePosixPath

from parlour.errors import ParlourError
from parlour.othello.formats import wthor
from parlour.othello.formats.files import MAX_FILE_BYTES
from parlour.support.archives import is_hidden, open_zip, unpack
from parlour.support.reading import read_bytes
from parlour.support.translation import _

MAX_FILES = 50_000
MAX_UNPACKED_BYTES = 256 << 20
MAX_COMPRESSION = 100  # real games shrink less than tenfold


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
        raise ParlourError(
            _("Cannot read {path}: {reason}.").format(
                path=error.filename or path, reason=error.strerror
            )
        ) from error


def sources_of(files: Mapping[str, bytes]) -> list[Source]:
    """Files that the user chose together, by their names. WTHOR's names serve the others."""
    contents = {PurePosixPath(name): content for name, content in sorted(files.items())}
    names_in = _names_finder(list(contents), contents.__getitem__, wthor.Names)
    chosen = list(filter(_may_hold_games, contents)) or list(contents)
    read = contents.__getitem__
    return [
        Source(it, len(read(it)), partial(read, it), partial(names_in, it.parent), chosen=True)
        for it in chosen
    ]


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def sources_in_zip(source: Source, content: bytes) -> list[Source]:
    """The files in a zip, which are unpacked only in memory. Raises `ParlourError`."""
    archive = open_zip(content, MAX_FILES, MAX_UNPACKED_BYTES, MAX_COMPRESSION)
    members = {
        path: member
        for member in sorted(archive.infolist(), key=lambda member: member.filename)
        if not member.filename.endswith("/")
        and not any(map(is_hidden, (path := PurePosixPath(member.filename.lstrip("/"))).parts))
    }

    def read(path: PurePosixPath) -> bytes:
        return unpack(archive, members[path], MAX_FILE_BYTES)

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
            raise ParlourError(
                _("{folder} holds more than the limit of {most:,} files.").format(
                    folder=folder, most=MAX_FILES
                )
            )
    return sorted(files)


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not is_hidden(name)]
        files = (Path(parent, name) for name in names if not is_hidden(name))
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


def _read(path: Path) -> bytes:
    return read_bytes(path, MAX_FILE_BYTES)


def _may_hold_games(path: PurePath) -> bool:
    return path.suffix.lower() not in wthor.NAME_SUFFIXES
