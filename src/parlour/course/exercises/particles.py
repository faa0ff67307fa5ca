"""Tracking an unseen ghost by particles, whose counts must be those of fair draws."""

from collections.abc import Iterator
from random import Random
from typing import Any

from parlour.course.exercise import Exercise, Frame, Learner, Wrong
from parlour.course.exercises._properties import PropertyJudge, implausible
from parlour.course.exercises._unseen import (
    EACH_ONCE,
    HEARING,
    KINDS,
    MOVING,
    SLIPS,
    Case,
    cases,
    hunt_frames,
    picture,
    shares,
)
from parlour.course.plain import brief
from parlour.pacman.grid import Tile

PAGE = """\
# Tracking by particles

An exact belief needs a number for every place where the ghost could be. With four ghosts there are
billions. So keep a crowd of guesses instead, called *particles*. Each is a tile, and the more of
them stand on a tile, the likelier it is.

**The ghost moves.** Each particle makes a random move of its own, just as the ghost would.

**A reading comes.** Give each particle a *weight*: the chance of the reading's *error* if the ghost
were there. The error is the reading less the true distance. Then draw a whole new crowd from the
old one, picking each particle in proportion to its weight. Good guesses are picked many times, and
bad ones die out.

```
reading 3, noise {0: 0.6, 1: 0.2, 2: 0.2}

particle   a    a    b    c
distance   2    2    3    4
weight    0.2  0.2  0.6   0
```

Here each new particle is `a` with the chance 0.4, and `b` with the chance 0.6.

## Your task

Write two functions in `particles.py`. Each takes a list of tiles `(column, row)`, and returns a new
list of the same length, in any order. Use Python's `random`. We count the particles on each tile,
and allow for luck.

`after_move(particles, moves)`: `moves[a][b]` is the chance that a ghost on `a` goes to `b`.

`after_reading(particles, pacman, reading, noise, tiles)`:

- The true distance is the columns apart plus the rows apart from the tile `pacman`, ignoring walls.
- `noise` is a dict from an error to its chance. An error that is missing cannot happen.
- If every weight is 0, he has lost the ghost. Spread the particles evenly, or at random, over
  `tiles`, the list of open tiles.

## Hints

`random.choices(things, weights, k=5)` is a list of five draws. The weights need not add up to 1.
"""

STUB = '''\
def after_move(particles, moves):
    """The particles, once each has moved as the ghost might."""
    raise NotImplementedError


def after_reading(particles, pacman, reading, noise, tiles):
    """As many particles again, drawn by how well each fits this reading."""
    raise NotImplementedError
'''

UNWEIGHTED = "A reading leaves the particles spread just as they were: the weights are not used."
PARTICLES, PARTICLES_SHOWN_PER_TILE = 1500, 6


def _asked(learner: Learner, function: str, tiles: Any, old: list[Tile], *rest: Any) -> list[Tile]:
    new = learner.call(function, old, *rest)
    if not isinstance(new, list | tuple):
        raise Wrong("a list of tiles", brief(new))
    if len(new) != len(old):
        raise Wrong(f"{len(old)} particles, as many as before", f"{len(new)}")
    for particle in new:
        if not isinstance(particle, tuple) or particle not in tiles:
            raise Wrong("each particle to be an open tile, such as (1, 1)", brief(particle))
    return list(new)


def ask(case: Case, learner: Learner) -> list[Tile]:
    particles, tiles = case.crowd * (PARTICLES // len(case.crowd)), case.floor.tiles
    Random(case.seed).shuffle(particles)
    if case.kind == MOVING:
        return _asked(learner, "after_move", tiles, particles, case.habits)
    clues = case.pacman, case.reading, shares(case.errors), case.tiles
    return _asked(learner, "after_reading", tiles, particles, *clues)


def fault(case: Case, particles: list[Tile], slip: str) -> Wrong | None:
    is_unchanged = (slip, case.kind) == (UNWEIGHTED, HEARING)
    chances = case.belief(case.crowd if is_unchanged else case.mistaken(slip).endings())
    return implausible(particles, chances, lambda tile: f"on {tile}{case.ways_to(tile)}")


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    return hunt_frames(
        case.seed,
        begin=lambda tiles: tiles * PARTICLES_SHOWN_PER_TILE,
        move=lambda old, habits: _asked(learner, "after_move", habits, old, habits),
        hear=lambda old, *clues: _asked(learner, "after_reading", clues[-1], old, *clues),
        belief_of=shares,
    )


judge = PropertyJudge(ask, fault, (*SLIPS, EACH_ONCE, UNWEIGHTED))
EXERCISE = Exercise(
    "particles",
    "Tracking by particles",
    420,
    4,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    KINDS,
    judge.suspects,
)
