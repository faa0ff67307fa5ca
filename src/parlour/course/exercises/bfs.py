"""Breadth-first search, to the nearest of several dots."""

from collections.abc import Callable, Iterator
from random import Random

from parlour.course.exercise import Learner
from parlour.course.exercises import _routes
from parlour.course.exercises._best_first import Search, Trip
from parlour.course.exercises._mazes import random_floor
from parlour.pacman.grid import Tile

PAGE = """\
# Breadth-first search

There are several dots, and Pac-Man wants the nearest. The one that looks nearest may be behind
a wall, so he has to search.

Breadth-first search spreads like a ripple. It visits every tile one move away, then every tile
two moves away, and so on. The first dot that the ripple touches must be a nearest one. Here each
tile shows when the ripple arrives:

```
%%%%%%%     %%%%%%%
%P%.  %     %0%   %
% %%% %     %1%%% %
%   . %     %2345 %
%%%%%%%     %%%%%%%
```

The answer is `["down", "down", "right", "right", "right"]`.

A *queue* keeps this order for you. Take a tile from the front, and add its unseen neighbours at
the back. Nearer tiles joined earlier, so they leave earlier.

## Your task

Write `nearest_dot(start, dots, exits)` in `bfs.py`.

- A tile is `(column, row)`, and `dots` is a set of tiles.
- `exits(tile)` gives a dict such as `{"up": (1, 1), "down": (1, 3)}`. Calling it is *expanding*
  the tile.
- Return the moves to a nearest dot: `[]` if he stands on one, `None` if he can reach none.
- Expand tiles nearest first, each at most once, and stop at the dot. Break ties as you like.

## Hints

`collections.deque` has `append` and `popleft`. Mark a tile as seen when it *joins* the queue, or
two of its neighbours may both add it. Beside each tile, keep the moves that led there.
"""

STUB = '''\
def nearest_dot(start, dots, exits):
    """The moves to a nearest dot, or None."""
    raise NotImplementedError
'''


def cases(dice: Random) -> Iterator[Trip]:
    for width, height in (5, 3), (5, 5), (7, 5), (7, 7), (9, 7), (11, 9), (15, 11), (21, 13):
        floor = random_floor(dice, width, height, loops=width * height // 16)
        for count in 1, 2, 2:
            start, *dots = dice.sample(sorted(floor.tiles), 1 + count)
            yield Trip(floor, start, frozenset(dots))
        yield Trip(floor, start, frozenset([start, *dots]))
        wider, island = _routes.with_island(floor)
        yield Trip(wider, start, frozenset([island, dots[0]]))
        yield Trip(wider, start, frozenset([island]))


def ask(trip: Trip, learner: Learner, expand: Callable[[Tile], None]) -> object:
    def exits(tile: Tile) -> dict[str, Tile]:
        expand(tile)
        return _routes.exits(trip.floor, tile)

    return learner.call("nearest_dot", trip.start, set(trip.dots), exits)


EXERCISE = Search(ask, "distance").exercise("bfs", "Breadth-first search", 20, PAGE, STUB, cases)
