"""A heuristic for eating all the dots, from a table of distances."""

from collections.abc import Iterator
from random import Random

from parlour.course.exercise import Exercise
from parlour.course.exercises._mazes import random_floor
from parlour.course.exercises._tours import Heuristic, State, Tour

PAGE = """\
# A heuristic for all the dots

Now the dots may be anywhere, and Pac-Man must eat them all in the fewest moves. Trying every order
worked for four corners, but twenty dots have over two billion billion orders. Look for a guess
that is quick to work out, and still close to the truth.

You get no map, only true distances through the maze:

```
%%%%%%%%%
%. P . .%     to_dot = [2, 2, 4]
%%%%%%%%%     between = [[0, 4, 6], [4, 0, 2], [6, 2, 0]]
```

Ask what *every* route must do. It must reach the farthest dot, so 4 is safe. Better, it must
reach some first dot, which takes at least 2, and then link all the dots together. The cheapest
set of links that joins them is called a *minimum spanning tree*. Here that is 4 + 2, and the guess
comes to 8, which happens to be the truth.

Adding up `to_dot` is not safe in general, because one move can bring him nearer to many dots.

## Your task

Write `estimate(to_dot, between)` in `all_dots.py`.

- `to_dot[i]` is the moves from Pac-Man to dot `i`, and `between[i][j]` from dot `i` to dot `j`.
- Only the dots left are listed, so both lists are empty at the end.
- Return a number. As for the corners, it must be admissible (never above the truth) and
  consistent (one move lowers it by at most 1), or it scores nothing.

The points follow the nodes that A* saves, with full marks for 95% of what ours saves.

## Hints

To grow the tree, start with any dot. Keep adding the shortest link from a dot inside the tree to
a dot outside it.
"""

STUB = '''\
def estimate(to_dot, between):
    """At most the moves needed to eat all these dots."""
    raise NotImplementedError
'''


def cases(dice: Random) -> Iterator[Tour]:
    small = (7, 3, 2), (5, 5, 3), (7, 5, 3), (7, 5, 4), (7, 7, 4), (7, 7, 5)
    for width, height, count in *small, (9, 7, 6), (9, 7, 7), (9, 7, 7):
        floor = random_floor(dice, width, height, loops=width * height // 16)
        start, *dots = dice.sample(sorted(floor.tiles), 1 + count)
        yield Tour(floor, (start, tuple(sorted(dots))), counts_nodes=count > 5)


def distances(tour: Tour, state: State) -> tuple[list[int], list[list[int]]]:
    tile, dots = state
    between = [[tour.distance(dot, other) for other in dots] for dot in dots]
    return [tour.distance(dot, tile) for dot in dots], between


HEURISTIC = Heuristic(distances, Tour.distance, "Count the moves that link all the dots together.")
EXERCISE = Exercise(
    "all_dots",
    "A heuristic for all the dots",
    60,
    4,
    PAGE,
    STUB,
    cases,
    Tour.picture,
    HEURISTIC.judge,
    HEURISTIC.frames,
)
