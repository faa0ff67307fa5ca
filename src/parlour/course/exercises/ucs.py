"""Uniform-cost search, in a maze with hills."""

from collections.abc import Callable
from functools import partial

from parlour.course.exercise import Learner
from parlour.course.exercises._best_first import Search, Trip, hilly_trips
from parlour.course.exercises._routes import exits
from parlour.pacman.grid import Tile

PAGE = """\
# Uniform-cost search

This maze has hills. A move costs 1, plus the square of the height that it climbs. Going down
costs nothing extra. The route with the fewest moves may now be a poor one.

```
%%%%%     %%%%%
%P .%     %003%
% % %     %0%2%
%   %     %011%
%%%%%     %%%%%
```

The heights are on the right. The short way costs 1 + 10 = 11, because its second move climbs 3.
The long way round climbs gently, and costs 1 + 1 + 2 + 1 + 2 + 2 = 9.

Uniform-cost search always expands the waiting tile that is *cheapest to reach from the start*.
No move is free, so nothing found later can be a cheaper way to that tile. A tile that is still
waiting has no such promise: a better way to it may yet turn up. That holds for the goal too.

## Your task

Write `cheapest_route(start, goal, steps)` in `ucs.py`.

- `steps(tile)` *expands* a tile. It lists `(move, next_tile, cost)`, such as
  `("right", (3, 1), 10)`.
- Return the moves of a cheapest route: `[]` if you start on the goal, `None` if it is cut off.
- Expand tiles cheapest first, each at most once, and stop at the goal. Break ties as you like.

## Hints

`heapq.heappush` and `heappop` keep a list of `(cost_so_far, tile, moves)` in order. Let a tile
join more than once, and skip it if it comes out again. Test for the goal when a tile *leaves*.
"""

STUB = '''\
def cheapest_route(start, goal, steps):
    """The moves of a cheapest route, or None."""
    raise NotImplementedError
'''


def ask(trip: Trip, learner: Learner, expand: Callable[[Tile], None]) -> object:
    def steps(tile: Tile) -> list[tuple[str, Tile, int]]:
        expand(tile)
        return [(move, to, trip.price(tile, to)) for move, to in exits(trip.floor, tile).items()]

    return learner.call("cheapest_route", trip.start, *trip.dots, steps)


cases = partial(hilly_trips, guided=False)
EXERCISE = Search(ask, "cost").exercise("ucs", "Uniform-cost search", 30, PAGE, STUB, cases)
