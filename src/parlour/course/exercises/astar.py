"""A*, in a maze with hills and signposts."""

from collections.abc import Callable
from functools import partial

from parlour.course.exercise import Learner
from parlour.course.exercises._best_first import Search, Trip, hilly_trips
from parlour.course.exercises._routes import exits
from parlour.pacman.grid import Tile

PAGE = """\
# A* search

Uniform-cost search spreads evenly, even straight away from the goal. Now the hills have
signposts. Each tile shows a *guess* at the cost still to pay, and the guess is never too high.

A* expands the waiting tile with the lowest **total: cost so far + guess**. No route through
that tile can cost less than its total. So when the goal itself has the lowest total, no other
route can beat the one you hold.

```
         %%%%%%%%%
         %  P   .%
         %%%%%%%%%
cost      2101234
guess     6543210
total     8644444
```

On this flat corridor, uniform cost tries both tiles on the left. A* sees a total of 6 there,
against 4 on the right, and never expands them.

Both parts matter. With the cost alone, you have uniform cost again. With the guess alone, you
rush at the goal and may climb a cliff to get there.

## Your task

Write `guided_route(start, goal, steps)` in `astar.py`.

- `steps(tile)` *expands* a tile. It lists `(move, next_tile, cost, guess)`. The cost is that of
  the one move, and the guess is from `next_tile` to the goal.
- Return the moves of a cheapest route: `[]` if you start on the goal, `None` if it is cut off.
- Expand the lowest total first, each tile at most once, and stop at the goal. Break ties as you
  like.

## Hints

Start from your uniform-cost search. Keep the cost so far apart from the total, or old guesses will
pile up in it. The start needs no guess, since it waits alone.
"""

STUB = '''\
def guided_route(start, goal, steps):
    """The moves of a cheapest route, or None."""
    raise NotImplementedError
'''


def ask(trip: Trip, learner: Learner, expand: Callable[[Tile], None]) -> object:
    def steps(tile: Tile) -> list[tuple[str, Tile, int, int]]:
        expand(tile)
        ways = exits(trip.floor, tile).items()
        return [(move, to, trip.price(tile, to), trip.guess(to)) for move, to in ways]

    return learner.call("guided_route", trip.start, *trip.dots, steps)


cases = partial(hilly_trips, guided=True)
EXERCISE = Search(ask, "total").exercise("astar", "A* search", 40, PAGE, STUB, cases)
