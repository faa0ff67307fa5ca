"""The greedy ghost, which names all its best moves."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Picture, Wrong
from parlour.course.exercises._mazes import Floor, random_floor
from parlour.course.exercises._routes import BACK, exits, onward_exits
from parlour.course.plain import brief
from parlour.pacman.grid import Tile, manhattan_distance, squared_distance

PAGE = """\
# The greedy ghost

The simplest ghost makes no plan. It looks one move ahead, and takes the exit that leaves it
nearest to Pac-Man. When it is frightened, it takes the one that leaves it farthest. Choosing what
looks best right now is called being *greedy*.

It measures by *Manhattan distance*: the columns apart plus the rows apart, ignoring walls. So it
can be lured the wrong way round a wall, which is part of the fun.

One rule keeps it from dithering between two tiles. **A ghost never turns back, except in a dead
end.**

```
%%%%%%%
%    P%
% % %%%
%  G  %
%%%%%%%
```

This ghost is heading left, so it may not go right. Going up leaves it 2 columns and 1 row from
Pac-Man, which makes 3. Going left leaves 3 + 2 = 5. It chases up, and flees left.

Often two exits are equally good. Ghosts that always settled a tie the same way would bunch
together, so you name all the best moves and the game draws one.

## Your task

Write `best_moves(exits, heading, pacman, frightened)` in `greedy.py`.

- `exits` maps each open move to the tile that it leads to: `{"up": (3, 2), "left": (2, 3),
  "right": (4, 3)}` above. The way back is among them.
- `heading` is the ghost's last move, `pacman` is a `(column, row)`, and `frightened` is a bool.
- Return a list or set of all the best moves, in any order.

## Hints

Work in three steps: drop the way back unless it is the only way, measure each exit that is left,
and keep those that equal the best.
"""

STUB = '''\
def best_moves(exits, heading, pacman, frightened):
    """All the moves that a greedy ghost likes best."""
    raise NotImplementedError
'''

STRAIGHT_LINE = "The distance is a straight line, where it should be Manhattan."
ONE_MOOD = "A chasing ghost wants the least distance, and a frightened one the greatest."

_MOVES_SHOWN = 16


class Case(NamedTuple):
    floor: Floor
    ghost: Tile
    heading: str
    pacman: Tile
    frightened: bool


def cases(dice: Random) -> Iterator[Case]:
    for width, height in (5, 5), (7, 5), (7, 7), (11, 9), (15, 11):
        floor = random_floor(dice, width, height, loops=width * height // 16)
        for number in range(60):
            ghost, pacman = dice.sample(sorted(floor.tiles), 2)
            heading = BACK[dice.choice(list(exits(floor, ghost)))]
            yield Case(floor, ghost, heading, pacman, frightened=number >= 30)
    corridor = random_floor(dice, 7, 3)
    yield from (Case(corridor, (1, 1), "left", (4, 1), mood) for mood in (False, True))


def picture(case: Case) -> Picture:
    drawn = case.floor.picture({"P": [case.pacman], "G": [case.ghost]})
    mood = "frightened" if case.frightened else "chasing"
    return drawn._replace(legend=f"The ghost is {mood}, heading {case.heading}. {drawn.legend}")


def best(
    case: Case, ways: Mapping[str, Tile], measure: Callable[[Tile, Tile], int] = manhattan_distance
) -> set[str]:
    distances = {move: measure(tile, case.pacman) for move, tile in ways.items()}
    wanted = (max if case.frightened else min)(distances.values())
    return {move for move in ways if distances[move] == wanted}


def ask(case: Case, learner: Learner) -> set[str]:
    ways = exits(case.floor, case.ghost)
    moves: Any = learner.call("best_moves", ways, case.heading, case.pacman, case.frightened)
    if not isinstance(moves, list | tuple | set | frozenset) or any(
        m not in [*ways] for m in moves
    ):
        raise Wrong(
            f"a list of moves from {[*ways]}", brief(moves), "Even one move goes in a list."
        )
    return set(moves)


def judge(case: Case, learner: Learner) -> None:
    ways = onward_exits(case.floor, case.ghost, case.heading)
    moves, right = ask(case, learner), best(case, ways)
    if moves == right:
        return
    slip = ""
    if not moves and BACK[case.heading] in ways:
        slip = "In a dead end, the ghost must turn back."
    elif not moves <= ways.keys():
        slip = "The ghost turns back, although this is no dead end."
    elif moves and moves < right:
        slip = "Some tied moves are left out."
    distances = {move: manhattan_distance(tile, case.pacman) for move, tile in ways.items()}
    raise Wrong(f"{sorted(right)}, from the distances {distances}", str(sorted(moves)), slip)


def suspects(case: Case, learner: Learner) -> Iterator[str]:
    moves, ways = ask(case, learner), onward_exits(case.floor, case.ghost, case.heading)
    if moves == best(case, ways, squared_distance):
        yield STRAIGHT_LINE
    if moves == best(case._replace(frightened=False), ways):
        yield ONE_MOOD


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    """The ghost chases a Pac-Man who stands still, then flees from him."""
    for frightened in False, True:
        case = case._replace(frightened=frightened)
        for _ in range(_MOVES_SHOWN):
            try:
                moves = sorted(ask(case, learner))
            except Wrong as wrong:
                yield Frame(picture(case), f"Stopped: {wrong.got}")
                return
            yield Frame(picture(case), f"{'Flees' if frightened else 'Chases'}: {moves}")
            if not moves or (case.ghost == case.pacman and not frightened):
                break
            case = case._replace(ghost=exits(case.floor, case.ghost)[moves[0]], heading=moves[0])


KINDS = (
    Kind("the ghost is in a dead end", 0.2, lambda case: len(exits(case.floor, case.ghost)) == 1),
    Kind("the ghost is frightened", 0.4, lambda case: case.frightened),
)
EXERCISE = Exercise(
    "greedy", "The greedy ghost", 110, 2, PAGE, STUB, cases, picture, judge, frames, KINDS, suspects
)
