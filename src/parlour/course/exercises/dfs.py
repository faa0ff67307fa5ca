"""Depth-first search, in a maze that is seen only one tile at a time."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Picture, Wrong
from parlour.course.exercises._frontier import (
    Frontier,
    Trace,
    never_skipping,
    newest_first,
    oldest_first,
    ranked_by,
)
from parlour.course.exercises._mazes import Floor, random_floor
from parlour.course.plain import brief
from parlour.pacman.grid import Tile

PAGE = """\
# Depth-first search

Pac-Man is in the dark. He knows where the dot is, but sees no walls until he stands beside them.
Find him a way to it.

Depth-first search explores as you would with a ball of string. Walk on to any tile that you have
not been to. When there is none, wind the string back to the last tile that still has one. On
reaching the dot, the string is your path. It is seldom the shortest.

## Your task

Write `depth_first(start, goal, neighbours)` in `dfs.py`.

- A tile is `(column, row)`. `neighbours(tile)` lists the open tiles beside it. Calling it is
  *expanding* the tile.
- Return the tiles from `start` to `goal`, both included, or `None` if there is no way.
- Expand only tiles that you have reached, each at most once, and stop at the goal.
- Always go on from the newest tile that has an unexplored neighbour. Any of its neighbours will do.

## Hints

Recursion works, and so does a list used as a stack. With a stack, a tile may be pushed several
times: count it as visited when it comes off, and skip it if it comes off again.
"""

STUB = '''\
def depth_first(start, goal, neighbours):
    """The tiles from start to goal, both included, or None."""
    raise NotImplementedError
'''

QUEUE = "The oldest tile is taken, as from a queue."
MARKS_EARLY = "Tiles count as visited when they are pushed, rather than when they come off."
FORGETS = "Visited tiles are not remembered, or not checked as they come off the stack."


class Case(NamedTuple):
    floor: Floor
    start: Tile
    goal: Tile
    has_path: bool = True


def cases(dice: Random) -> Iterator[Case]:
    for width, height in (5, 3), (5, 5), (7, 5), (7, 7), (9, 7), (11, 9), (15, 11), (21, 13):
        floor = random_floor(dice, width, height, loops=width * height // 16)
        for _ in range(3):
            start, goal = dice.sample(sorted(floor.tiles), 2)
            yield Case(floor, start, goal)
        yield Case(floor, start, start)
        island = width, dice.randrange(1, height - 1)
        yield Case(Floor(width + 2, height, floor.tiles | {island}), start, island, has_path=False)


def picture(case: Case, marks: dict[str, list[Tile]] | None = None) -> Picture:
    return case.floor.picture({**(marks or {}), ".": [case.goal], "P": [case.start]})


class Watch:
    """Serves `neighbours`, and holds the learner to a depth-first order."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.expanded: list[Tile] = []
        self.string: list[Tile] = []

    def neighbours(self, tile: Tile) -> list[Tile]:
        if tile in self.expanded:
            raise self.wrong("each tile expanded at most once", tile, "A tile is expanded twice.")
        if self.case.goal in self.expanded:
            raise self.wrong("no more work", tile, "The search goes on after reaching the goal.")
        if tile not in (due := self.due()):
            raise self.wrong(f"one of {due} next", tile, "The order is not depth-first.")
        self.expanded.append(tile)
        self.string.append(tile)
        return self.case.floor.neighbours(tile)

    def due(self) -> list[Tile]:
        while self.string:
            beside = self.case.floor.neighbours(self.string[-1])
            if fresh := [tile for tile in beside if tile not in self.expanded]:
                return fresh
            self.string.pop()
        return [] if self.expanded else [self.case.start]

    def wrong(self, expected: str, tile: Tile, slip: str) -> Wrong:
        drawn = picture(self.case, {"+": self.expanded, "@": [tile]})
        return Wrong(expected, f"neighbours({brief(tile)})", slip, drawn)


def judge(case: Case, learner: Learner) -> None:
    watch = Watch(case)
    path = learner.call("depth_first", case.start, case.goal, watch.neighbours)
    if not case.has_path:
        if path is not None:
            raise Wrong("None", brief(path), "A goal that is cut off has no path.")
        if watch.due():
            raise Wrong("every reachable tile tried", "None, sooner", "The search gives up early.")
        return
    expected = f"a path from {case.start} to {case.goal}"
    if not isinstance(path, list | tuple) or not all(isinstance(tile, tuple) for tile in path):
        raise Wrong(expected, brief(path))
    if slip := path_slip(case, list(path), watch.expanded):
        raise Wrong(expected, brief(path), slip, picture(case, {"*": list(path)}))


def path_slip(case: Case, path: list[Tile], expanded: list[Tile]) -> str:
    if path[:1] + path[-1:] != [case.start, case.goal]:
        backwards = path[:1] == [case.goal] and path[-1:] == [case.start]
        return "The path is backwards." if backwards else "The path leaves out one of its ends."
    for tile, following in pairwise(path):
        if following not in case.floor.neighbours(tile):
            return f"The path jumps from {tile} to {brief(following)}."
        if tile not in expanded:
            return "The path is a guess: it crosses a tile that was never expanded."
    return ""


def suspects(case: Case, learner: Learner) -> Iterator[str]:
    def search(record: Callable[[Tile], None]) -> object:
        def neighbours(tile: Tile) -> list[Tile]:
            record(tile)
            return case.floor.neighbours(tile)

        return learner.call("depth_first", case.start, case.goal, neighbours)

    wrong = {
        QUEUE: ranked_by(oldest_first),
        MARKS_EARLY: [Frontier(newest_first, "once")],
        FORGETS: never_skipping(newest_first),
    }
    return Trace(case.floor, case.start, search).slips(Frontier(newest_first), wrong)


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    order: list[Tile] = []

    def neighbours(tile: Tile) -> list[Tile]:
        if len(order) > 2 * len(case.floor.tiles):
            raise Wrong("an end to the search", "the same tiles again and again")
        order.append(tile)
        return case.floor.neighbours(tile)

    try:
        path = learner.call("depth_first", case.start, case.goal, neighbours)
        ending = f"Returned {brief(path)}"
    except Wrong as wrong:
        path, ending = None, f"Stopped: {wrong.got}"
    for count, tile in enumerate(order, 1):
        yield Frame(picture(case, {"+": order[:count], "@": [tile]}), f"{count}: expands {tile}")
    walked = [tile for tile in case.floor.tiles if isinstance(path, list | tuple) and tile in path]
    yield Frame(picture(case, {"+": order, "*": walked}), ending)


KINDS = (
    Kind("he starts on the dot", 0.2, lambda case: case.start == case.goal),
    Kind("the dot is cut off", 0.2, lambda case: not case.has_path),
)
EXERCISE = Exercise(
    "dfs", "Depth-first search", 10, 3, PAGE, STUB, cases, picture, judge, frames, KINDS, suspects
)
