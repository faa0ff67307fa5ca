"""The judge of breadth-first search, uniform cost and A*.

All three expand a waiting tile of the lowest rank: its cost from the start, plus its guess in A*.
Any tile of that rank will do, so every way of breaking ties passes.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import inf
from random import Random
from typing import Any

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Picture, Wrong
from parlour.course.exercises._frontier import (
    Frontier,
    Rank,
    Trace,
    never_skipping,
    newest_first,
    oldest_first,
    ranked_by,
)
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

_UNMARKED = (
    "A tile is marked only when it leaves the queue, or never, so it can be in the queue twice. "
    "Mark it as it goes in (only if all moves cost the same), or skip it when it comes out again."
)
_STACK = "The order is not breadth-first: the newest tile is taken, as from a stack."
_HASTY = "The goal is tested when it joins the queue. Test it when it leaves."
_STALE = "A tile keeps the first way that was found to it, although a cheaper one comes later."
_COUNTS_MOVES = "The queue is ordered by the number of moves, not by their whole cost."
_LAST_MOVE = "The queue is ordered by the last move's cost, not by the whole cost from the start."
_NO_GUESS = "The queue is ordered by the cost alone, not by cost so far + guess."
_GUESS_ALONE = "The queue is ordered by the guess alone, not by cost so far + guess."
_PILES_UP = "Earlier guesses pile up in the cost. Keep the cost so far apart from the total."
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


Cases = Callable[[Random], Iterable[Trip]]

_KINDS = (
    Kind("he starts on a dot", 0.2, lambda trip: trip.best == 0),
    Kind("no dot can be reached", 0.2, lambda trip: trip.best == inf),
)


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
            got = f"{brief(moves)}, which comes to {cost}"
            raise Wrong(expected, got, "There is a better route to a goal.", drawn)

    def suspects(self, trip: Trip, learner: Learner) -> Iterator[str]:
        def total(rank: float, parent: Tile, tile: Tile) -> float:
            return rank - trip.guess(parent) + trip.price(parent, tile) + trip.guess(tile)

        trace = Trace(trip.floor, trip.start, lambda record: self.ask(trip, learner, record))
        right, wrong = Frontier(total), {_UNMARKED: never_skipping(total)}
        if not trip.heights:
            yield from trace.slips(right, wrong | {_STACK: ranked_by(newest_first)})
            return
        ranks: dict[str, Rank] = {_COUNTS_MOVES: oldest_first}
        if trip.guided:
            ranks[_NO_GUESS] = lambda rank, at, to: rank + trip.price(at, to)
            ranks[_GUESS_ALONE] = lambda rank, at, to: trip.guess(to)
            ranks[_PILES_UP] = lambda rank, at, to: rank + trip.price(at, to) + trip.guess(to)
        else:
            ranks[_LAST_MOVE] = lambda rank, at, to: trip.price(at, to)
        wrong |= {slip: ranked_by(rank) for slip, rank in ranks.items()}
        yield from trace.slips(right, wrong | {_STALE: [Frontier(total, "once")]}, trip.dots)
        sightings = [at for at in trace.order if trip.dots & {*trip.floor.neighbours(at)}]
        stops_at_sight = sightings == trace.order[-1:] or trip.best in (0, inf)
        if stops_at_sight and trace.fits(right, trace.order):
            yield _HASTY

    def exercise(
        self, name: str, title: str, place: int, page: str, stub: str, cases: Cases
    ) -> Exercise[Trip]:
        parts = cases, Trip.picture, self.judge, self.frames, _KINDS, self.suspects
        return Exercise(name, title, place, 3, page, stub, *parts)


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
            raise self._wrong("each tile expanded at most once", tile, "A tile is expanded twice.")
        if tile not in self.waiting:
            raise self._wrong("a tile that the search has reached", tile, "")
        if trip.ranks[tile] > (lowest := self.lowest()):
            due = sorted(other for other in self.waiting if trip.ranks[other] == lowest)
            slip = "A tile is expanded out of turn."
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
