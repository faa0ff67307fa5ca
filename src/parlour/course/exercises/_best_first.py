"""The judge of breadth-first search, uniform cost and A*.

All three expand a waiting tile of the lowest rank: its cost from the start, plus its guess in A*.
Any tile of that rank will do, so every way of breaking ties passes.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import inf
from random import Random
from typing import Any

from parlour.course.exercise import Frame, Learner, Picture, Wrong
from parlour.course.exercises._mazes import Floor, random_floor
from parlour.course.exercises._routes import (
    Marks,
    least_costs,
    route_slip,
    search_frames,
    walk,
    with_island,
)
from parlour.course.plain import brief
from parlour.pacman.grid import Tile, manhattan_distance

_TWICE = (
    "A tile is marked only when it leaves the queue, or never, so it can be in the queue twice. "
    "Mark it as it goes in (only if all moves cost the same), or skip it when it comes out again."
)
_HASTY = (
    "The goal is tested when it joins the queue, and a cheaper way to it was still waiting. "
    "Test it when it leaves."
)
_STALE = "A tile keeps the first way that was found to it, although a cheaper one came later."
_PASSED_OVER = "A longer way to a tile replaces the first, or a nearer goal is passed over."
_TRIES_FOR_A_TRAP = 60


@dataclass(frozen=True)
class Trip:
    """A way to be found to any of the dots. Without heights, the maze is flat."""

    floor: Floor
    start: Tile
    dots: frozenset[Tile]
    heights: Mapping[Tile, int] = field(default_factory=dict)
    guided: bool = False

    def price(self, tile: Tile, near: Tile) -> int:
        return 1 + self._climb(tile, near) ** 2

    def guess(self, tile: Tile) -> int:
        """Consistent, since a move costs at least 1 plus its climb."""
        if not self.guided:
            return 0
        return min(manhattan_distance(tile, dot) + self._climb(tile, dot) for dot in self.dots)

    def _climb(self, tile: Tile, to: Tile) -> int:
        return max(self.heights.get(to, 0) - self.heights.get(tile, 0), 0)

    @cached_property
    def costs(self) -> dict[Tile, int]:
        beside = self.floor.neighbours
        return least_costs(self.start, lambda at: [(to, self.price(at, to)) for to in beside(at)])

    @cached_property
    def ranks(self) -> dict[Tile, int]:
        return {tile: cost + self.guess(tile) for tile, cost in self.costs.items()}

    @cached_property
    def best(self) -> float:
        return min(self.costs.get(dot, inf) for dot in self.dots)

    def picture(self, marks: Marks | None = None) -> Picture:
        """Marks hide heights, so a hilly maze with marks is drawn twice."""
        ends = {".": self.dots, "P": [self.start]}
        drawn = self.floor.picture({**(marks or {}), **ends})
        if not self.heights:
            return drawn
        levels = {str(h): [t for t in self.heights if self.heights[t] == h] for h in range(4)}
        rows = zip(drawn.text.split("\n"), self.floor.picture(levels).text.split("\n"), strict=True)
        text = "\n".join(f"{left}  {right}" for left, right in rows)
        return Picture(text, "text", f"{drawn.legend}; on the right, the height of each tile")


def hilly_trips(dice: Random, guided: bool) -> Iterator[Trip]:
    """Trips to one dot. Most are traps: the first way that a search sees to it is not the best."""
    for width, height in (5, 3), (5, 5), (7, 5), (7, 7), (9, 7), (11, 9), (15, 11):
        floor = random_floor(dice, width, height, loops=width * height // 8)
        tiles = sorted(floor.tiles)
        for wants_trap in False, True, True, True:
            for _ in range(_TRIES_FOR_A_TRAP if width < 10 else 3):
                start, dot = dice.sample(tiles, 2)
                heights = {tile: dice.randrange(4) for tile in tiles}
                trip = Trip(floor, start, frozenset([dot]), heights, guided)
                if not wants_trap or _is_trap(trip, dot):
                    break
            yield trip
        yield Trip(floor, start, frozenset([start]), heights, guided)
        wider, island = with_island(floor)
        yield Trip(wider, start, frozenset([island]), heights | {island: 0}, guided)


def _is_trap(trip: Trip, dot: Tile) -> bool:
    last_steps = trip.floor.neighbours(dot)
    _, first_cost = min((trip.ranks[t], trip.costs[t] + trip.price(t, dot)) for t in last_steps)
    return first_cost > trip.best


@dataclass(frozen=True)
class Search:
    """One exercise's way of asking for a route."""

    ask: Callable[[Trip, Learner, Callable[[Tile], None]], Any]
    """Calls the learner's function, and reports each tile that it expands to the last argument."""
    rank_name: str
    order_slip: str

    def frames(self, trip: Trip, learner: Learner) -> Iterator[Frame]:
        return search_frames(
            trip.floor, trip.start, trip.picture, lambda record: self.ask(trip, learner, record)
        )

    def judge(self, trip: Trip, learner: Learner) -> None:
        watch = _Watch(trip, self)
        moves = self.ask(trip, learner, watch.expand)
        if trip.best == inf:
            if moves is not None:
                raise Wrong("None", brief(moves), "A dot that is cut off has no route.")
            if watch.waiting:
                raise Wrong("every reachable tile tried", "None, sooner", "It gives up early.")
            return
        tiles = walk(trip.floor, trip.start, moves)
        expected = f"a route that {'costs' if trip.heights else 'has length'} {trip.best}"
        drawn = trip.picture({"*": tiles})
        if slip := route_slip(trip.floor, trip.start, trip.dots, moves):
            raise Wrong(expected, brief(moves), slip, drawn)
        if not set(tiles[:-1]) <= watch.expanded:
            slip = "The route is a guess: it crosses a tile that was never expanded."
            raise Wrong(expected, brief(moves), slip, drawn)
        if (cost := sum(trip.price(*step) for step in pairwise(tiles))) > trip.best:
            slip = _PASSED_OVER
            if trip.heights:
                slip = _HASTY if watch.lowest() < trip.best else f"{_STALE} Or: {_HASTY}"
            slip += f" Or: {self.order_slip}"
            raise Wrong(expected, f"{brief(moves)}, which comes to {cost}", slip, drawn)


class _Watch:
    def __init__(self, trip: Trip, search: Search) -> None:
        self.trip, self.search = trip, search
        self.expanded: set[Tile] = set()
        self.waiting = {trip.start: 0}
        """The cost of the first way seen to each tile that is not yet expanded."""

    def lowest(self) -> float:
        return min((self.trip.ranks[tile] for tile in self.waiting), default=inf)

    def expand(self, tile: Tile) -> None:
        trip = self.trip
        if tile in self.expanded:
            raise self._wrong("each tile expanded at most once", tile, _TWICE)
        if tile not in self.waiting:
            raise self._wrong("a tile that the search has reached", tile, "")
        if trip.ranks[tile] > (lowest := self.lowest()):
            due = sorted(other for other in self.waiting if trip.ranks[other] == lowest)
            slip = self.search.order_slip
            if all(self.waiting[other] > trip.costs[other] for other in due):
                slip = f"{_STALE} Or: {slip}"
            raise self._wrong(f"one of {due} next ({self.search.rank_name} {lowest})", tile, slip)
        if trip.ranks[tile] > trip.best:
            raise self._wrong("no more work", tile, "The search goes on after reaching the goal.")
        self.expanded.add(tile)
        del self.waiting[tile]
        for near in set(trip.floor.neighbours(tile)) - self.expanded:
            self.waiting.setdefault(near, trip.costs[tile] + trip.price(tile, near))

    def _wrong(self, expected: str, tile: Tile, slip: str) -> Wrong:
        got = f"{brief(tile)} expanded"
        if tile in self.waiting:
            got += f" ({self.search.rank_name} {self.trip.ranks[tile]})"
        return Wrong(expected, got, slip, self.trip.picture({"+": self.expanded, "@": [tile]}))
