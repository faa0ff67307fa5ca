"""What a book holds for each position, and its file.

A file is a header and one zlib stream of rows, each a `Key` and an `Entry`, in order of key. In
version 2 the stream has the first byte of every row, then the second, and so on. That compresses
better, and a row is found by bisection with nothing parsed beforehand. Version 1 has whole
little-endian rows.
"""

import bisect
import struct
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello.board import PASS, Move
from parlour.support.reading import read_bytes
from parlour.support.storage import write_atomically

VERSION = 2
MAX_POSITIONS = 2_000_000
NO_EXIT = PASS + 1

_HEADER = struct.Struct("<12sH")
_SIGNATURE = b"Parlour book"
_KEY, _ROW, _VERSION_1_ROW = map(struct.Struct, (">QQ", ">QQhBhB", "<QQhBhB"))
_MAX_BYTES = MAX_POSITIONS * _ROW.size

Key = tuple[int, int]
"""The mover's discs and the opponent's, in their `standard_form`."""


class Entry(NamedTuple):
    """Scores are in tenths of a disc, for the side to move."""

    score: int
    exit_move: Move
    """In the position's standard form. `NO_EXIT` if every move stays in the book."""
    exit_score: int
    depth: int
    """How deep the exit was searched."""


class _Columns(Mapping[Key, Entry]):
    """The entries of a version 2 stream, read in place."""

    def __init__(self, stream: bytes) -> None:
        self._stream, self._count = stream, len(stream) // _ROW.size

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Key]:
        return (_KEY.unpack_from(self._row(number)) for number in range(self._count))

    def __getitem__(self, key: Key) -> Entry:
        wanted = _KEY.pack(*key)
        number = bisect.bisect_left(range(self._count), wanted, key=self._row)
        if number == self._count or not (row := self._row(number)).startswith(wanted):
            raise KeyError(key)
        return Entry(*_ROW.unpack(row)[2:])

    def _row(self, number: int) -> bytes:
        return self._stream[number :: self._count]


def write_entries(entries: Mapping[Key, Entry], path: Path) -> None:
    if len(entries) > MAX_POSITIONS:  # or it could not be read back
        raise ParlourError(f"A book holds at most {MAX_POSITIONS:,} positions.")
    rows = b"".join(sorted(_ROW.pack(*key, *entry) for key, entry in entries.items()))
    stream = b"".join(rows[column :: _ROW.size] for column in range(_ROW.size))
    write_atomically(path, _HEADER.pack(_SIGNATURE, VERSION) + zlib.compress(stream))


def read_entries(path: Path) -> Mapping[Key, Entry]:
    """Raises `ParlourError` for anything but a whole book of a known version."""
    content, inflater = read_bytes(path, _MAX_BYTES), zlib.decompressobj()
    try:
        signature, version = _HEADER.unpack_from(content)
        if signature == _SIGNATURE and version > VERSION:
            raise ParlourError(f"{path} is a book from a newer Parlour.")
        stream = inflater.decompress(content[_HEADER.size :], _MAX_BYTES)
        if signature == _SIGNATURE and inflater.eof and len(stream) % _ROW.size == 0:
            if version == VERSION:
                return _Columns(stream)
            rows = _VERSION_1_ROW.iter_unpack(stream)
            return {(own, other): Entry(*entry) for own, other, *entry in rows}
    except (struct.error, zlib.error):
        pass
    raise ParlourError(f"{path} is not a Parlour book, or is damaged.")
