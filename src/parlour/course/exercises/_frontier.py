"""Naming a search's slip, by whether its order of expansion is one that the slip would give.

The order is replayed against a frontier that is kept wrongly. Any way of breaking ties fits.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import Literal

from parlour.course.exercise import NO_SLIP, Wrong
from parlour.course.exercises._mazes import Floor
from parlour.pacman.grid import Tile

ASKS_AGAIN = "It asks about a tile several times running. Ask once, and keep the answer."

_CALLS_FOR_A_TILE = 2

Rank = Callable[[float, Tile, Tile], float]
"""Of a tile that joins the frontier, from its parent's rank, the parent and the tile."""
Joins = Literal["always", "once", "until expanded", "if better"]


@dataclass(frozen=True)
class Frontier:
    """The lowest rank leaves first."""

    rank: Rank
    joins: Joins = "always"
    skips_expanded: bool = True


def oldest_first(rank: float, parent: Tile, tile: Tile) -> float:
    return rank + 1


def newest_first(rank: float, parent: Tile, tile: Tile) -> float:
    return rank - 1


def ranked_by(rank: Rank) -> list[Frontier]:
    return [Frontier(rank), Frontier(rank, "once")]


def never_skipping(rank: Rank) -> list[Frontier]:
    ways: tuple[Joins, ...] = "always", "until expanded", "if better"
    return [Frontier(rank, joins, skips_expanded=False) for joins in ways]


class _EnoughSeen(Wrong):
    pass


class Trace:
    """The tiles that a search expands, each of which it reports to its argument."""

    def __init__(
        self, floor: Floor, start: Tile, search: Callable[[Callable[[Tile], None]], object]
    ) -> None:
        self._floor, self._start = floor, start
        self.order: list[Tile] = []
        self.has_ended = False
        with suppress(_EnoughSeen):
            search(self._record)
            self.has_ended = True

    def _record(self, tile: Tile) -> None:
        if len(self.order) > _CALLS_FOR_A_TILE * len(self._floor.tiles):
            raise _EnoughSeen("", "")
        self.order.append(tile)

    def slips(
        self, right: Frontier, wrong: Mapping[str, list[Frontier]], goals: Collection[Tile] = ()
    ) -> Iterator[str]:
        """Those that fit. Given `goals`, the search may end only when one is due to leave."""
        for slip, frontiers in {NO_SLIP: [right], **wrong}.items():
            if any(self.fits(each, self.order, goals) for each in frontiers):
                yield slip
        if self.fits(right, [tile for tile, _ in groupby(self.order)], goals):
            yield ASKS_AGAIN

    def fits(self, frontier: Frontier, order: list[Tile], goals: Collection[Tile] = ()) -> bool:
        waiting, best, expanded = [(0.0, self._start)], {self._start: 0.0}, set[Tile]()
        for tile in order:
            rank = min(waiting, default=(inf,))[0]
            if (rank, tile) not in waiting:
                return False
            waiting.remove((rank, tile))
            expanded.add(tile)
            for near in self._floor.neighbours(tile):
                new = frontier.rank(rank, tile, near)
                if {
                    "always": True,
                    "once": near not in best,
                    "until expanded": near not in expanded,
                    "if better": new < best.get(near, inf),
                }[frontier.joins]:
                    waiting.append((new, near))
                    best[near] = new
            if frontier.skips_expanded:
                waiting = [entry for entry in waiting if entry[1] not in expanded]
        if not (goals and waiting and self.has_ended) or expanded & set(goals):
            return True
        return any((min(waiting)[0], goal) in waiting for goal in goals)
