"""Tracking an unseen ghost exactly."""

from collections.abc import Iterator
from statistics import fmean

from parlour.course.exercise import Exercise, Frame, Learner, Wrong
from parlour.course.exercises._properties import PropertyJudge, numbers_for
from parlour.course.exercises._slips import is_close
from parlour.course.exercises._unseen import (
    HEARING,
    KINDS,
    MOVING,
    NO_PRIOR,
    SLIPS,
    Belief,
    Case,
    Habits,
    Noise,
    cases,
    hunt_frames,
    picture,
    shares,
)
from parlour.pacman.grid import Tile

PAGE = """\
# Tracking an unseen ghost

The ghost is invisible. Each turn Pac-Man gets a *reading* of how far away it is, but the reading is
noisy. He keeps a *belief*: for each tile, the chance that the ghost is there. Two things change it.

**The ghost moves**, and the belief spreads. Each tile shares out its chance among the tiles that
the ghost could go to, in proportion to how likely each move is.

**A reading comes**, and the belief sharpens. For each tile, ask what the reading's *error* would be
if the ghost were there: the reading less the true distance. Multiply the tile's chance by the
chance of that error. Then scale all the chances so that they add up to 1. This is Bayes' rule.

```
reading 3, noise {0: 0.6, 1: 0.4}

distance   2      3      4
error      1      0     -1
before    0.5    0.25   0.25
times     0.4    0.6    0
gives     0.2    0.15   0
scaled    0.57   0.43   0
```

## Your task

Write two functions in `beliefs.py`. Each returns a new belief: a dict from every open tile
`(column, row)` to its chance.

`after_move(belief, moves)`: `moves[a][b]` is the chance that a ghost on `a` goes to `b`. It may
stay where it is. Tiles that it cannot reach are not in `moves[a]`.

`after_reading(belief, pacman, reading, noise)`:

- The true distance is the columns apart plus the rows apart from the tile `pacman`, ignoring walls.
  The ghost may even be on his tile.
- `noise` is a dict from an error to its chance. An error that is missing cannot happen.
- If the reading rules out every tile, he has lost the ghost. Give all tiles the same chance.

## Hints

Several tiles can send the ghost to one place. `noise.get(error, 0)` allows for a missing error.
"""

STUB = '''\
def after_move(belief, moves):
    """The chance of each tile, once the ghost has moved."""
    raise NotImplementedError


def after_reading(belief, pacman, reading, noise):
    """The chance of each tile, given this reading of the distance from Pac-Man."""
    raise NotImplementedError
'''

BACKWARDS = "The table is read backwards: moves[a][b] is the chance of going from a to b."
NOT_SCALED = "The chances are not scaled to add up to 1."
OVERWRITTEN = "When several tiles send the ghost to one, only the last counts. Add them up."


def _moved(learner: Learner, belief: Belief, habits: Habits) -> Belief:
    return numbers_for(belief, learner.call("after_move", belief, habits), "open tile")


def _heard(learner: Learner, belief: Belief, pacman: Tile, reading: int, noise: Noise) -> Belief:
    answer = learner.call("after_reading", belief, pacman, reading, noise)
    return numbers_for(belief, answer, "open tile")


def ask(case: Case, learner: Learner) -> Belief:
    if case.kind == MOVING:
        return _moved(learner, case.belief(case.crowd), case.habits)
    return _heard(learner, case.belief(case.crowd), case.pacman, case.reading, shares(case.errors))


def fault(case: Case, belief: Belief, slip: str) -> Wrong | None:
    before, endings = case.belief(case.crowd), case.mistaken(slip).endings()
    for tile, due in case.belief(endings).items():
        if (slip, case.kind) == (NOT_SCALED, HEARING):
            due *= len(endings) / len(case.crowd) / len(case.errors)
        elif (slip, case.kind) == (BACKWARDS, MOVING):
            due = fmean(before[to] for to in case.ways[tile])
        elif (slip, case.kind) == (OVERWRITTEN, MOVING):
            last = max(case.ways[tile])
            due = before[last] * shares(case.ways[last])[tile]
        if not is_close(belief[tile], due):
            expected = f"a chance of {due:.6g} for {tile}{case.ways_to(tile)}"
            return Wrong(expected, f"{belief[tile]:.6g}")
    return None


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    return hunt_frames(
        case.seed,
        begin=lambda tiles: dict.fromkeys(tiles, 1 / len(tiles)),
        move=lambda belief, habits: _moved(learner, belief, habits),
        hear=lambda belief, at, reading, noise, _: _heard(learner, belief, at, reading, noise),
        belief_of=dict,
    )


judge = PropertyJudge(ask, fault, (*SLIPS, BACKWARDS, NO_PRIOR, NOT_SCALED, OVERWRITTEN))
EXERCISE = Exercise(
    "beliefs",
    "Tracking an unseen ghost",
    410,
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
