"""Growing a book: choosing new positions, and searching the exits that they call for."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from parlour.errors import ParlourError
from parlour.othello.board import Board, Move
from parlour.othello.book.book import (
    MAX_POSITIONS,
    NO_EXIT,
    Book,
    Entry,
    Key,
    key_after,
    latest_first,
    successors,
)
from parlour.othello.engine import Engine
from parlour.othello.game import Game
from parlour.othello.player import Request
from parlour.othello.symmetry import standard_form
from parlour.support.parallel import Workers

_ROUND_POSITIONS = 200
_BATCH_POSITIONS = 20
_MEMORY_MIB = 32
_SIEVES = ((12, 4.0), (6, 1.5))
"""Searches this much shallower than the last drop the moves this many discs behind the best."""
_TENTHS_PER_MOVE = 2
"""What each move costs a line in best-first expansion, so that no line runs away."""


@dataclass(frozen=True)
class Growth:
    """Adds positions up to `moves` moves from the start, searched `depth` deep."""

    book: Book
    moves: int
    depth: int
    workers: Workers

    def rounds(self, games: Iterable[Game], min_games: int, size: int) -> Iterator[tuple[int, int]]:
        """Add what `min_games` of the games reach, then grow best-first to `size` positions.

        After each round the book is whole and can be saved. Yields (done, total).
        """
        entries, keys = self.book.entries, self._along(games, min_games)
        before, size = len(entries), max(size, len(entries) + len(keys))
        if size > MAX_POSITIONS:
            raise ParlourError(f"A book holds at most {MAX_POSITIONS:,} positions.")
        while new := keys[:_ROUND_POSITIONS] or self._best_first(size - len(entries)):
            del keys[:_ROUND_POSITIONS]
            self._add(new)
            yield len(entries) - before, size - before

    def _along(self, games: Iterable[Game], min_games: int) -> list[Key]:
        """The latest first, so that no exit is searched that would then join the book."""
        counts = Counter[Key]()
        for board, count in Counter(
            it for game in games for it in game.boards if self._is_near(it)
        ).items():
            counts[standard_form(board)] += count
        new = {
            key for key, count in counts.items() if count >= min_games
        } - self.book.entries.keys()
        return sorted((key for key in new if not Board(*key).is_over()), key=latest_first)

    def _best_first(self, count: int) -> list[Key]:
        """Where the exits lead that lose the fewest discs on the way from the start."""
        entries, found, seen = self.book.entries, list[Key](), set[Key]()
        frontier = [(0, standard_form(Board()))]
        while frontier and len(found) < min(count, _ROUND_POSITIONS):
            cost, key = heapq.heappop(frontier)
            if key in seen or not self._is_near(Board(*key)) or Board(*key).is_over():
                continue
            seen.add(key)
            if key not in entries:
                found.append(key)
            for choice in self.book.moves(Board(*key)):
                loss = entries[key].score - round(10 * (choice.score or 0))
                heapq.heappush(
                    frontier, (cost + loss + _TENTHS_PER_MOVE, key_after(key, choice.move))
                )
        return found

    def _is_near(self, board: Board) -> bool:
        return Board().empties - board.empties <= self.moves

    def _add(self, keys: list[Key]) -> None:
        """Search their exits, and new ones for the positions whose exits they were."""
        entries, new = self.book.entries, set(keys)
        stale = [
            key
            for key, entry in entries.items()
            if entry.exit_move != NO_EXIT and key_after(key, entry.exit_move) in new
        ]
        tasks = []
        for key in sorted([*keys, *stale], key=latest_first):
            exits = {
                to: move for move, to in successors(key) if to not in entries and to not in new
            }
            tasks.append((key, list(exits.values())))
        batches = [tasks[it:][:_BATCH_POSITIONS] for it in range(0, len(tasks), _BATCH_POSITIONS)]
        for searched in self.workers.map(partial(_search_batch, self.depth), batches):
            entries.update(searched)
        self.book.back_up()


@cache
def _engine(depth: int) -> Engine:
    return Engine(depth=depth + 1, memory_mib=_MEMORY_MIB)


def _search_batch(depth: int, tasks: list[tuple[Key, list[Move]]]) -> dict[Key, Entry]:
    engine = _engine(depth)
    engine.clear()
    return {key: _best_exit(engine, Board(*key), moves, depth) for key, moves in tasks}


def _best_exit(engine: Engine, board: Board, moves: list[Move], depth: int) -> Entry:
    if not moves:
        return Entry(0, NO_EXIT, 0, depth)
    for shortfall, margin in (*_SIEVES, (0, 0.0)):
        scores = {move: _score(engine, board.play(move), depth - shortfall - 1) for move in moves}
        best = max(scores.values())
        moves = [move for move in moves if scores[move] >= best - margin]
    return Entry(0, moves[0], round(10 * best), depth)


def _score(engine: Engine, after: Board, depth: int) -> float:
    if after.is_over():
        return -after.final_margin()
    return -(engine.choose(Game.of(start=after), Request(max_depth=depth)).score or 0)
