"""A heuristic for visiting the four corners, which cannot see the walls."""

from collections.abc import Iterator
from itertools import product
from random import Random

from parlour.course.exercise import Exercise
from parlour.course.exercises._mazes import random_floor
from parlour.course.exercises._tours import Heuristic, Tour
from parlour.pacman.grid import manhattan_distance

PAGE = """\
# A heuristic for the four corners

Pac-Man must eat a dot in each corner, in any order. We run A*, and you write the signposts. A
node of this search is his tile *and* the corners left, so one tile can be many nodes.

A guess at the moves still needed is a *heuristic*. Yours must be:

- **admissible**: never more than the truth, and so 0 when no corner is left;
- **consistent**: one move never lowers it by more than 1, even a move that eats a dot.

Always answering 0 is both, and helps nobody. The higher a safe guess, the fewer nodes A* expands.

The trick is to solve an easier problem exactly. Take away the walls, and the moves between two
tiles are the columns apart plus the rows apart: their *Manhattan distance*. Putting walls back
can only make a route longer.

```
%%%%%%%
%.%P .%
% % % %
%     %
%%%%%%%
```

Two corners are left, each 2 away if you ignore walls. A guess of 2 is safe but weak. Without
walls he would need 2 moves to one corner and 4 more to the other, so 6 is safe too. The truth
is 10.

## Your task

Write `estimate(tile, corners)` in `corners.py`. A tile is `(column, row)`, and `corners` lists the
corners left. You cannot see the walls. Return a number.

A heuristic that is not admissible or not consistent scores nothing. Otherwise the points follow
the nodes saved, with full marks for 95% of what ours saves.

## Hints

Going to the nearest corner each time is not always best, so it can overestimate. Four corners
have only 24 orders: see `itertools.permutations`.
"""

STUB = '''\
def estimate(tile, corners):
    """At most the moves needed to visit all these corners."""
    raise NotImplementedError
'''


def cases(dice: Random) -> Iterator[Tour]:
    for width, height in (5, 5), (7, 5), (5, 9), (9, 7), (11, 7), (11, 9), (13, 9):
        floor = random_floor(dice, width, height, loops=width * height // 10)
        corners = tuple(product((1, width - 2), (1, height - 2)))
        start = dice.choice(sorted(floor.tiles - set(corners)))
        yield Tour(floor, (start, corners), counts_nodes=width > 10)


HEURISTIC = Heuristic(
    arguments=lambda tour, state: (state[0], list(state[1])),
    distance=lambda tour, dot, tile: manhattan_distance(dot, tile),
    advice="Count the moves between the corners too.",
)
EXERCISE = Exercise(
    "corners",
    "A heuristic for the four corners",
    50,
    3,
    PAGE,
    STUB,
    cases,
    Tour.picture,
    HEURISTIC.judge,
    HEURISTIC.frames,
)
