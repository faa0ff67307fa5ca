"""The judge of heuristics for eating every dot of a few.

The mazes are small enough to ask about every state, so admissibility and consistency are checked
in full. Effort is the number of states whose total is below the best route's length. A* must
expand those however it breaks ties.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from math import isfinite

from parlour.course.exercise import Frame, Learner, Picture, Wrong
from parlour.course.exercises._mazes import Floor
from parlour.course.exercises._routes import Marks, least_costs
from parlour.course.plain import brief
from parlour.pacman.grid import Tile

FULL_MARKS_SHARE = 0.95
"""Of the nodes that our own heuristic saves."""
_ROUNDING = 1e-9
_MAX_FRAMES = 400

State = tuple[Tile, tuple[Tile, ...]]
"""Pac-Man's tile, and the dots that are left."""
Guesses = Mapping[State, float]


@dataclass(frozen=True)
class Tour:
    floor: Floor
    start: State
    counts_nodes: bool = False

    def following(self, state: State) -> list[State]:
        tile, dots = state
        return [
            (near, tuple(dot for dot in dots if dot != near) if near in dots else dots)
            for near in (self._beside[tile] if dots else ())
        ]

    @cached_property
    def _beside(self) -> dict[Tile, list[Tile]]:
        return {tile: self.floor.neighbours(tile) for tile in self.floor.tiles}

    def distance(self, dot: Tile, tile: Tile) -> int:
        return self._distances[dot][tile]

    @cached_property
    def _distances(self) -> dict[Tile, dict[Tile, int]]:
        return {
            dot: least_costs(dot, lambda tile: [(near, 1) for near in self._beside[tile]])
            for dot in self.start[1]
        }

    @cached_property
    def moves_to(self) -> dict[State, int]:
        return least_costs(self.start, lambda state: [(to, 1) for to in self.following(state)])

    @cached_property
    def moves_left(self) -> dict[State, int]:
        """The truth about every state, with the simplest first."""
        known: dict[State, int] = {}

        def left(state: State) -> int:
            if state not in known:
                tile, dots = state
                known[state] = min(
                    (
                        self.distance(dot, tile) + left((dot, dots[:n] + dots[n + 1 :]))
                        for n, dot in enumerate(dots)
                    ),
                    default=0,
                )
            return known[state]

        return {s: left(s) for s in sorted(self.moves_to, key=lambda s: (len(s[1]), left(s)))}

    def nodes(self, guess: Callable[[State], float]) -> int:
        best = self.moves_left[self.start] - _ROUNDING
        return sum(cost < best and cost + guess(s) < best for s, cost in self.moves_to.items())

    def picture(self, state: State | None = None, marks: Marks | None = None) -> Picture:
        tile, dots = state or self.start
        return self.floor.picture({**(marks or {}), ".": dots, "P": [tile]})


@dataclass(frozen=True)
class Heuristic:
    """One exercise's way of asking for estimates."""

    arguments: Callable[[Tour, State], tuple[object, ...]]
    distance: Callable[[Tour, Tile, Tile], int]
    """From a dot to a tile, as far as the learner is able to know it."""
    advice: str

    def judge(self, tour: Tour, learner: Learner) -> None:
        guesses = self._guesses(tour, learner)
        for state, truth in tour.moves_left.items():
            if guesses[state] > truth + _ROUNDING:
                slip = "The heuristic overestimates, so A* could miss the shortest route."
                expected = f"at most {truth}, the moves that are really needed"
                raise Wrong(expected, self._said(tour, state, guesses), slip, tour.picture(state))
        for state in tour.moves_left:
            for after in tour.following(state):
                if guesses[state] > 1 + guesses[after] + _ROUNDING:
                    got = ", then ".join(self._said(tour, s, guesses) for s in (state, after))
                    slip = "The heuristic is not consistent: one move lowers it by more than 1."
                    expected = f"a fall of at most 1 on the move from {state[0]} to {after[0]}"
                    raise Wrong(expected, got, slip, tour.picture(state))
        if tour.counts_nodes:
            self._judge_effort(tour, guesses)

    def _judge_effort(self, tour: Tour, guesses: Guesses) -> None:
        blind, theirs = tour.nodes(lambda state: 0), tour.nodes(guesses.__getitem__)
        ours = tour.nodes(lambda state: self._spanning_guess(tour, state))
        to_save = int(FULL_MARKS_SHARE * (blind - ours))
        if blind - theirs < to_save:
            expected = f"at most {blind - to_save} nodes; with no heuristic it takes {blind}"
            slip = f"The heuristic is safe, but too low to save enough nodes. {self.advice}"
            raise Wrong(expected, f"{theirs} nodes", slip, credit=(blind - theirs) / to_save)

    def _spanning_guess(self, tour: Tour, state: State) -> int:
        """The way to the nearest dot, plus the least length of links that join all the dots."""
        tile, dots = state
        total = min((self.distance(tour, dot, tile) for dot in dots), default=0)
        gaps = {dot: self.distance(tour, dot, dots[0]) for dot in dots[1:]}
        while gaps:
            total += gaps.pop(joined := min(gaps, key=gaps.__getitem__))
            gaps = {dot: min(gap, self.distance(tour, dot, joined)) for dot, gap in gaps.items()}
        return total

    def _guesses(self, tour: Tour, learner: Learner) -> Guesses:
        answers = learner.call_each("estimate", (self.arguments(tour, s) for s in tour.moves_left))
        guesses = dict(zip(tour.moves_left, answers, strict=True))
        for state, guess in guesses.items():
            if not isinstance(guess, int | float) or not isfinite(guess) or guess < 0:
                got = self._said(tour, state, guesses)
                raise Wrong("a number, 0 or more", got, picture=tour.picture(state))
        return guesses

    def _said(self, tour: Tour, state: State, guesses: Guesses) -> str:
        arguments = ", ".join(map(brief, self.arguments(tour, state)))
        return f"estimate({arguments}) = {brief(guesses[state])}"

    def frames(self, tour: Tour, learner: Learner) -> Iterator[Frame]:
        """A* at work with the learner's heuristic. A tile is shaded for one set of dots left."""
        try:
            guesses = self._guesses(tour, learner)
        except Wrong as wrong:
            yield Frame(wrong.picture or tour.picture(), f"Stopped: {wrong.got}")
            return
        frontier, expanded = [(0.0, 0, tour.start)], set[State]()
        while frontier:
            _, minus_moves, state = heappop(frontier)
            if not state[1]:
                ending = f"{len(expanded)} nodes expanded, for a route of {-minus_moves} moves"
                yield Frame(tour.picture(state), ending)
                return
            if state in expanded:
                continue
            expanded.add(state)
            if len(expanded) <= _MAX_FRAMES:
                shaded = [tile for tile, dots in expanded if dots == state[1]]
                sums = f"guess {guesses[state]:g}, truly {tour.moves_left[state]}"
                yield Frame(tour.picture(state, {"+": shaded}), f"{len(expanded)}: {sums}")
            for after in tour.following(state):
                heappush(frontier, (1 - minus_moves + guesses[after], minus_moves - 1, after))
