"""Breadth-first search for a ghost, which never turns back."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Picture, Wrong
from parlour.course.exercises import _routes
from parlour.course.exercises._mazes import Floor, random_floor
from parlour.course.exercises._routes import BACK, MOVES, Marks, onward_exits
from parlour.course.plain import brief
from parlour.pacman.grid import Tile

PAGE = """\
# The search that never turns back

A ghost never turns back, except in a dead end. So the shortest path to its target is of no use
if that path starts behind it.

```
%%%%%%%
%T G  %
%%%%% %
%%%%%%%
```

This ghost is heading right. Its target is two tiles away, but it must go right, right and down
into the dead end. Only there can it turn, and come back with up and four lefts: eight moves in all.

That route crosses some tiles twice, which your breadth-first search would never allow. Once it
had seen a tile, it had nothing more to learn there. For a ghost that is false: where it can go
next depends on the way it came in.

The cure is to keep the algorithm and change what it searches. A *state* is everything that
decides what can happen next. Here it is the pair `(tile, heading)`. The ghost above passes its own
tile twice, but as two different states: once heading right and once heading left.

## Your task

Write `ghost_route(start, heading, target, exits)` in `onward.py`.

- `heading` is the ghost's last move: `"up"`, `"down"`, `"left"` or `"right"`.
- `exits(tile)` gives a dict from moves to tiles. It includes the way back: leaving that out is
  your job.
- Return the moves of a shortest route that obeys the rule: `[]` if the ghost is on the target,
  `None` if the target is cut off. It may arrive with any heading.
- A tile has at most four states, so call `exits` at most four times for each.

## Hints

After a move, the heading *is* that move. Keep pairs in both the queue and the set of what you
have seen.
"""

STUB = '''\
def ghost_route(start, heading, target, exits):
    """The moves of a shortest route that never turns back, or None."""
    raise NotImplementedError
'''

TILES_ALONE = "Tiles are marked as seen, where it should be pairs of (tile, heading)."
STUCK = "The ghost cannot turn back even in a dead end."


class Case(NamedTuple):
    floor: Floor
    start: Tile
    heading: str
    target: Tile


def cases(dice: Random) -> Iterator[Case]:
    for width, height in (7, 3), (5, 5), (7, 5), (7, 7), (9, 7), (11, 9), (15, 11):
        floor = random_floor(dice, width, height, loops=width * height // 24)
        for _ in range(3):
            start, target = dice.sample(sorted(floor.tiles), 2)
            back, behind = dice.choice(list(_routes.exits(floor, start).items()))
            yield Case(floor, start, BACK[back], target)
            yield Case(floor, start, BACK[back], behind)
        yield Case(floor, start, BACK[back], start)
        wider, island = _routes.with_island(floor)
        yield Case(wider, start, BACK[back], island)


def picture(case: Case, marks: Marks | None = None) -> Picture:
    drawn = case.floor.picture({**(marks or {}), "T": [case.target], "G": [case.start]})
    return drawn._replace(legend=f"The ghost is heading {case.heading}. {drawn.legend}")


def fewest_moves(case: Case, turns_in_dead_ends: bool = True) -> int | None:
    def steps(state: tuple[Tile, str]) -> list[tuple[tuple[Tile, str], int]]:
        ways = onward_exits(case.floor, *state).items()
        return [
            ((to, move), 1) for move, to in ways if turns_in_dead_ends or move != BACK[state[1]]
        ]

    costs = _routes.least_costs((case.start, case.heading), steps)
    return min((cost for (tile, _), cost in costs.items() if tile == case.target), default=None)


def ask(case: Case, learner: Learner, expand: Callable[[Tile], None]) -> object:
    def exits(tile: Tile) -> dict[str, Tile]:
        expand(tile)
        return _routes.exits(case.floor, tile)

    return learner.call("ghost_route", case.start, case.heading, case.target, exits)


def judge(case: Case, learner: Learner) -> None:
    calls = Counter[Tile]()

    def expand(tile: Tile) -> None:
        calls[tile] += 1
        if calls[tile] > len(MOVES):
            slip = "A tile is expanded more often than it has states."
            drawn = picture(case, {"+": calls, "@": [tile]})
            raise Wrong("at most four calls for a tile", f"exits({tile}) a fifth time", slip, drawn)

    moves, fewest = ask(case, learner, expand), fewest_moves(case)
    if fewest is None:
        if moves is not None:
            raise Wrong("None", brief(moves), "A target that is cut off has no route.")
        return
    tiles = _routes.walk(case.floor, case.start, moves)
    detour = "There is a shorter route." if len(tiles) - 1 > fewest else ""
    if slip := route_slip(case, moves, tiles) or detour:
        raise Wrong(f"a route of length {fewest}", brief(moves), slip, picture(case, {"*": tiles}))


def route_slip(case: Case, moves: Any, tiles: list[Tile]) -> str:
    if slip := _routes.route_slip(case.floor, case.start, frozenset([case.target]), moves):
        return slip
    for tile, heading, move in zip(tiles, [case.heading, *moves], moves, strict=False):
        if move not in onward_exits(case.floor, tile, heading):
            return f"The ghost turns back on {tile}, which is no dead end."
    return ""


def suspects(case: Case, learner: Learner) -> Iterator[str]:
    moves = ask(case, learner, lambda tile: None)
    tiles = _routes.walk(case.floor, case.start, moves)
    if moves is not None and route_slip(case, moves, tiles):
        return
    length, fewest = None if moves is None else len(tiles) - 1, fewest_moves(case)
    if length == fewest_moves(case, turns_in_dead_ends=False):
        yield STUCK
    # A search of tiles crosses none twice, and is right whenever the rule costs the ghost nothing.
    free = _routes.least_costs(case.start, lambda at: [(to, 1) for to in case.floor.neighbours(at)])
    if len({*tiles[1:]}) == len(tiles[1:]) and (
        length == fewest or fewest != free.get(case.target)
    ):
        yield TILES_ALONE


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    draw, search = partial(picture, case), partial(ask, case, learner)
    return _routes.search_frames(case.floor, case.start, draw, search)


KINDS = (
    Kind("the ghost starts on the target", 0.2, lambda case: case.start == case.target),
    Kind("it must turn in a dead end", 0.3, lambda it: fewest_moves(it) != fewest_moves(it, False)),
    Kind("the target is cut off", 0.2, lambda case: fewest_moves(case) is None),
)
EXERCISE = Exercise(
    "onward",
    "The search that never turns back",
    130,
    3,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    KINDS,
    suspects,
)
