"""A book, and looking a position up in it.

A position's moves either lead to another position of the book, or leave it. Of those that leave,
the best has been searched: it is the position's exit. So a position is worth the best of its exit
and its moves within the book, and no value in the book contradicts another.
"""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from parlour.othello.board import Board, Move
from parlour.othello.book.entries import NO_EXIT, Entry, Key, read_entries, write_entries
from parlour.othello.player import Choice
from parlour.othello.symmetry import standard_form

SHIPPED_BOOK = Path(__file__).with_name("openings.book")
VARIETY_DISCS = 1.0
"""The book's values cannot tell moves this close apart, so any of them may be played."""


@dataclass
class Book:
    entries: Mapping[Key, Entry] = field(default_factory=dict)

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


def key_after(key: Key, move: Move) -> Key:
    return standard_form(Board(*key).play(move))


def save_book(book: Book, path: Path) -> None:
    write_entries(book.entries, path)


def load_book(path: Path) -> Book:
    """Raises `ParlourError` for anything but a whole book of a known version."""
    return Book(read_entries(path))


@functools.cache
def shipped_book() -> Book:
    return load_book(SHIPPED_BOOK)
