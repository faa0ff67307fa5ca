"""A book, its file, and looking a position up in it.

A position's moves either lead to another position of the book, or leave it. Of those that leave,
the best has been searched: it is the position's exit. So a position is worth the best of its exit
and its moves within the book, and no value in the book contradicts another.
"""

import functools
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello.board import PASS, Board, Move
from parlour.othello.player import Choice
from parlour.othello.symmetry import standard_form
from parlour.support.reading import read_bytes
from parlour.support.storage import write_atomically

VERSION = 1
SHIPPED_BOOK = Path(__file__).with_name("openings.book")
MAX_POSITIONS = 2_000_000
NO_EXIT = PASS + 1

_HEADER = struct.Struct("<12sH")
_SIGNATURE = b"Parlour book"
_ROW = struct.Struct("<QQhBhB")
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


@dataclass
class Book:
    entries: dict[Key, Entry] = field(default_factory=dict)

    def moves(self, board: Board) -> list[Choice]:
        """The moves that the book has a value for, best first; none outside the book."""
        key = standard_form(board)
        if (entry := self.entries.get(key)) is None:
            return []
        exit_key = None if entry.exit_move == NO_EXIT else key_after(key, entry.exit_move)
        choices = []
        for move in board.legal_moves():
            after = standard_form(board.play(move))
            if after in self.entries or after == exit_key:
                score = entry.exit_score if after == exit_key else -self.entries[after].score
                choices.append(Choice(move, score / 10, entry.depth, line=(move,), book=True))
        return sorted(choices, key=lambda choice: -(choice.score or 0))

    def overlay(self, board: Board, ranking: list[Choice]) -> list[Choice]:
        """A search's scores, with the book's where it has them.

        The book has found that no other move beats its exit, so none may score more here.
        """
        known = self.moves(board)
        if not known:
            return ranking
        lines = {choice.move: choice.line for choice in ranking}
        ceiling = self.entries[standard_form(board)].exit_score / 10
        others = [it for it in ranking if it.move not in {each.move for each in known}]
        choices = [replace(it, line=lines.get(it.move, it.line)) for it in known]
        choices += [replace(it, score=min(it.score or 0, ceiling)) for it in others]
        return sorted(choices, key=lambda choice: -(choice.score or 0))

    def back_up(self) -> None:
        """Give every position its value by negamax."""
        for key in sorted(self.entries, key=latest_first):
            entry = self.entries[key]
            scores = [-self.entries[it].score for _, it in successors(key) if it in self.entries]
            scores += [entry.exit_score] * (entry.exit_move != NO_EXIT)
            self.entries[key] = entry._replace(score=max(scores))


def latest_first(key: Key) -> tuple[int, bool, Key]:
    """Sorts each position after all those that can follow it."""
    return Board(*key).empties, Board(*key).must_pass(), key


def successors(key: Key) -> Iterator[tuple[Move, Key]]:
    return ((move, key_after(key, move)) for move in Board(*key).legal_moves())


def key_after(key: Key, move: Move) -> Key:
    return standard_form(Board(*key).play(move))


def save_book(book: Book, path: Path) -> None:
    rows = b"".join(_ROW.pack(*key, *entry) for key, entry in sorted(book.entries.items()))
    write_atomically(path, _HEADER.pack(_SIGNATURE, VERSION) + zlib.compress(rows, 9))


def load_book(path: Path) -> Book:
    """Raises `ParlourError` for anything but a whole book of a known version."""
    content, inflater = read_bytes(path, _MAX_BYTES), zlib.decompressobj()
    try:
        signature, version = _HEADER.unpack_from(content)
        if signature == _SIGNATURE and version > VERSION:
            raise ParlourError(f"{path} is a book from a newer Parlour.")
        rows = _ROW.iter_unpack(inflater.decompress(content[_HEADER.size :], _MAX_BYTES))
        if signature == _SIGNATURE and inflater.eof:
            return Book({(own, other): Entry(*entry) for own, other, *entry in rows})
    except (struct.error, zlib.error):
        pass
    raise ParlourError(f"{path} is not a Parlour book, or is damaged.")


@functools.cache
def shipped_book() -> Book:
    return load_book(SHIPPED_BOOK)
