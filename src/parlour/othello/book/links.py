"""Which of a book's positions lead to which, kept up as the book grows."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import PASS, Board, Move
from parlour.othello.book.entries import Key
from parlour.othello.symmetry import hashed_images


class Links:
    """Most moves leave the book, so each is kept only as a hash of where it leads."""

    def __init__(self, keys: Iterable[Key]) -> None:
        self._keys: list[Key] = []
        self._hashes = self._targets = np.zeros(0, np.uint64)
        self._origins = np.zeros((0, 2), np.int32)
        """For each of `_targets`, the number of a position and its move."""
        self.within: dict[Key, dict[Move, Key]] = {}
        """For each position, the moves that stay in the book, and where they lead."""
        self.latest_first: list[Key] = []
        self.add(list(keys))

    def add(self, keys: list[Key]) -> None:
        origins, targets = [], []
        for number, key in enumerate(keys, len(self._keys)):
            board = Board(*key)
            for move in board.legal_moves():
                after = board.play(move)
                origins.append((number, move))
                targets.append((after.own, after.other))
        self._keys += keys
        self._hashes = np.concatenate([self._hashes, _hashed(keys)])
        self._targets = np.concatenate([self._targets, _hashed(targets)])
        self._origins = np.concatenate([self._origins, np.array(origins, np.int32).reshape(-1, 2)])
        self.within.update({key: {} for key in keys})
        self._follow_moves_into(keys, len(targets))

    def _follow_moves_into(self, keys: list[Key], new_moves: int) -> None:
        """Link the new positions' own moves, and the older moves that lead to them."""
        by_hash = dict(zip(self._hashes.tolist(), self._keys, strict=True))
        arrives = np.isin(self._targets, _hashed(keys))
        arrives[len(arrives) - new_moves :] = True
        for (number, move), target in zip(
            self._origins[arrives].tolist(), self._targets[arrives].tolist(), strict=True
        ):
            if target in by_hash:
                self.within[self._keys[number]][move] = by_hash[target]
        self.latest_first = sorted(self._keys, key=self._place_in_game, reverse=True)

    def _place_in_game(self, key: Key) -> tuple[int, bool, Key]:
        """A pass adds no disc, but still comes first."""
        return (key[0] | key[1]).bit_count(), PASS not in self.within[key], key


def _hashed(keys: list[Key]) -> NDArray[np.uint64]:
    own, other = np.array(keys, np.uint64).reshape(-1, 2).T
    return np.asarray(np.min(hashed_images(own, other, False), axis=0))
