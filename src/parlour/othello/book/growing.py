"""Growing a book: choosing positions to add or to search deeper, and backing their values up."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.book.book import Book, key_after
from parlour.othello.book.entries import MAX_POSITIONS, NO_EXIT, Key
from parlour.othello.book.exits import CLOSE_TENTHS, Task, search_exits
from parlour.othello.book.links import Links
from parlour.othello.game import Game
from parlour.othello.symmetry import standard_form
from parlour.support.parallel import Workers

_ROUND_SHARE = 50
"""A round takes one position in so many, so that backing up and saving stay a small part of it."""
_BATCH_POSITIONS = 50
_TENTHS_PER_MOVE = 1
"""What each move costs a line, beside the discs that it loses, so that no line runs away."""
_START = standard_form(Board())


class Growth:
    """Adds positions up to `moves` moves from the start to `book`, searched `depth` deep."""

    def __init__(self, book: Book, moves: int, depth: int, workers: Workers) -> None:
        self._entries = book.entries = dict(book.entries)
        self._moves, self._depth, self._workers = moves, depth, workers
        self._links = Links(self._entries)

    def rounds(
        self, games: Iterable[Game], min_games: int, size: int, deepen: bool = False
    ) -> Iterator[tuple[int, int]]:
        """Add what `min_games` of the games reach, then the cheapest lines up to `size` positions.

        With `deepen`, then search again the shallower exits that matter, cheapest line first.
        After each round the book is whole and can be saved. Yields (done, total).
        """
        entries, keys = self._entries, self._along(games, min_games)
        before, size = len(entries), max(size, len(entries) + len(keys))
        if size > MAX_POSITIONS:
            raise ParlourError(f"A book holds at most {MAX_POSITIONS:,} positions.")
        count = max(_BATCH_POSITIONS, size // _ROUND_SHARE)
        while new := keys[:count] or self._cheapest_beyond(min(count, size - len(entries))):
            del keys[:count]
            self._add(new)
            yield len(entries) - before, size - before
        done = len(entries) - before
        while deepen and (shallow := self._shallow()):
            self._search(shallow[:count], thorough=True)
            yield done + len(shallow[:count]), done + len(shallow)
            done += len(shallow[:count])

    def _along(self, games: Iterable[Game], min_games: int) -> list[Key]:
        """The latest first, so that no exit is searched that would then join the book."""
        counts = Counter[Key]()
        for board, count in Counter(
            it for game in games for it in game.boards if self._may_hold(it)
        ).items():
            counts[standard_form(board)] += count
        new = (key for key, count in counts.items() if count >= min_games)
        new = (key for key in new if key not in self._entries and not Board(*key).is_over())
        return sorted(new, key=lambda key: (Board(*key).empties, key))

    def _may_hold(self, board: Board) -> bool:
        return Board().empties - board.empties <= self._moves

    def _exit_costs(self) -> dict[Key, float]:
        """The least that a line loses, by both sides, from the start through each exit."""
        entries, costs, exits = self._entries, defaultdict(lambda: math.inf, {_START: 0.0}), {}
        for key in reversed(self._links.latest_first):
            entry = entries[key]
            cost = costs[key] + _TENTHS_PER_MOVE + entry.score
            for after in self._links.within[key].values():
                costs[after] = min(costs[after], cost + entries[after].score)
            if entry.exit_move != NO_EXIT:
                exits[key] = cost - entry.exit_score
        return exits

    def _cheapest_beyond(self, count: int) -> list[Key]:
        """Where the exits of the cheapest lines lead."""
        if count and _START not in self._entries:
            return [_START]
        waiting, found = [(cost, key) for key, cost in self._exit_costs().items()], set[Key]()
        heapq.heapify(waiting)
        while waiting and len(found) < count:
            _, key = heapq.heappop(waiting)
            after = key_after(key, self._entries[key].exit_move)
            if self._may_hold(Board(*after)) and not Board(*after).is_over():
                found.add(after)
        return sorted(found)

    def _shallow(self) -> list[Key]:
        costs = self._exit_costs()
        keys = (
            key
            for key in costs
            if (entry := self._entries[key]).depth < self._depth
            and entry.exit_score >= entry.score - CLOSE_TENTHS
        )
        return sorted(keys, key=costs.__getitem__)

    def _add(self, keys: list[Key]) -> None:
        """Search their exits, and new ones for the positions whose exits they were."""
        self._links.add(keys)
        within = self._links.within
        stale = [key for key, entry in self._entries.items() if entry.exit_move in within[key]]
        self._search([*keys, *stale])

    def _search(self, keys: list[Key], thorough: bool = False) -> None:
        # Sorted keys put like positions side by side, where they share the table.
        tasks = [
            Task(key, [*self._links.within[key]], None if thorough else self._rival(key))
            for key in sorted(keys)
        ]
        batches = (tasks[it:][:_BATCH_POSITIONS] for it in range(0, len(tasks), _BATCH_POSITIONS))
        for searched in self._workers.map(partial(search_exits, self._depth), batches):
            self._entries.update(searched)
        self._back_up()

    def _rival(self, key: Key) -> int | None:
        """What the position is thought to be worth without its next exit."""
        return self._entries[key].score if key in self._entries else self._best_within(key)

    def _best_within(self, key: Key) -> int | None:
        entries, following = self._entries, self._links.within[key].values()
        return max((-entries[it].score for it in following if it in entries), default=None)

    def _back_up(self) -> None:
        """Give every position its value by negamax."""
        for key in self._links.latest_first:
            entry, score = self._entries[key], self._best_within(key)
            if score is None or (entry.exit_move != NO_EXIT and entry.exit_score > score):
                score = entry.exit_score
            if score != entry.score:
                self._entries[key] = entry._replace(score=score)
