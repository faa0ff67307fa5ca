"""Value iteration. Each of the learner's sweeps is checked against their own sweep before."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from parlour.course.exercise import Exercise, Frame, Learner, Picture, Wrong
from parlour.course.exercises._properties import PropertyJudge, kind, numbers_for
from parlour.course.exercises._slippery import (
    SIDES,
    SlipperyMaze,
    checked_move,
    random_slippery_maze,
)
from parlour.course.exercises._slips import is_close
from parlour.course.plain import brief
from parlour.pacman.grid import Tile

PAGE = """\
# Value iteration

The floor is wet. Pac-Man usually goes where he means to, but sometimes slides to one side. The dot
pays 10 and a ghost costs 10, and either ends the game. Any other move costs 0.2. No route can be
trusted, so he needs a *policy*: a move for every tile that he might find himself on.

A tile's *value* is the reward that he can expect from there on. If he knew the values, he could
price a move. Each outcome is worth its reward, plus `discount` times the value of the tile reached.
The move's *worth* adds these up, each times its chance.

```
chance reward value  discount 0.5
 0.8    -0.2    6    0.8 * (-0.2 + 3)
 0.2    -10     0    0.2 * (-10 + 0)
                     worth 0.24
```

He does not know the values, so he starts them all at 0. In one *sweep*, every tile takes the worth
of its best move, priced with the values of the sweep before. News of the dot spreads by one tile a
sweep, until nothing changes.

## Your task

Write two functions in `value_iteration.py`.

`values_after(model, discount, sweeps)` returns a dict from each tile to its value after that many
sweeps, which may be 0.

- `model[tile]` is a dict from each move, such as `"up"`, to a list of its outcomes.
- An outcome is `(chance, tile_reached, reward)`. Two outcomes may reach the same tile.
- A tile where the game ends has no moves, and its value stays 0.

`best_move(moves, values, discount)` returns the move of the highest worth, or any that ties with
it. `moves` is one tile's `model[tile]`, and is never empty.

## Hints

Both need the worth of a move, so write that once. Build a new dict in each sweep.
"""

STUB = '''\
def values_after(model, discount, sweeps):
    """A dict from each tile to its value after so many sweeps."""
    raise NotImplementedError


def best_move(moves, values, discount):
    """The name of the move that is worth most."""
    raise NotImplementedError
'''

IN_PLACE = "A sweep uses values from that same sweep. Read the old dict, and write a new one."
NO_DISCOUNT = "The value of the tile reached is not multiplied by the discount."
DISCOUNTED_REWARD = "The reward is discounted too. Only the value of the tile reached should be."
NO_SLIDE = "Only the likeliest outcome counts, as if the floor were dry."
NO_CHANCES = "The outcomes are added up without being multiplied by their chances."
NO_REWARD = "The rewards are left out of a move's worth."
AVERAGE = "A tile takes the average of its moves, but Pac-Man chooses the best."
NEVER_NEGATIVE = "The best worth starts from 0, but every move may be worth less."
SLIPS = (
    *(IN_PLACE, NO_DISCOUNT, DISCOUNTED_REWARD, NO_SLIDE),
    *(NO_CHANCES, NO_REWARD, AVERAGE, NEVER_NEGATIVE),
)
VALUES, POLICY = "it finds the values", "it picks the best move"
SWEEPS_SHOWN = 20

Values = dict[Tile, float]


class Case(NamedTuple):
    kind: str
    maze: SlipperyMaze
    discount: float
    sweeps: int
    values: Values
    """Those by which the best moves are to be chosen."""


class Answer(NamedTuple):
    sweeps: list[Values]
    moves: dict[Tile, str]


def cases(dice: Random) -> Iterator[Case]:
    sizes = (5, 3), (7, 3), (5, 5), (5, 5), (7, 5), (7, 5), (9, 7), (9, 7), (9, 7)
    for sweeps, size in enumerate(sizes, 2):
        maze = random_slippery_maze(dice, *size, dice.choice((0.2, 0.3, 0.4)))
        values = dict.fromkeys(sorted(maze.floor.tiles), 0.0)
        values |= {tile: dice.randint(-15, 15) for tile in maze.starts}
        yield Case(VALUES, maze, dice.choice((0.8, 0.9)), sweeps, {})
        yield Case(POLICY, maze, dice.choice((0.5, 0.6)), 0, values)


def picture(case: Case) -> Picture:
    return case.maze.picture(case.values, {}, f"discount {case.discount}")


def ask(case: Case, learner: Learner) -> Answer:
    if case.kind == POLICY:
        return Answer([], _moves(case, case.values, learner))
    return Answer(_sweeps(case, case.sweeps, learner), {})


def _sweeps(case: Case, last: int, learner: Learner) -> list[Values]:
    model = {tile: case.maze.moves(tile) for tile in sorted(case.maze.floor.tiles)}
    questions = [(model, case.discount, sweeps) for sweeps in range(last + 1)]
    return [numbers_for(model, it, "tile") for it in learner.call_each("values_after", questions)]


def _moves(case: Case, values: Values, learner: Learner) -> dict[Tile, str]:
    questions = [(case.maze.moves(tile), values, case.discount) for tile in case.maze.starts]
    moves = map(checked_move, learner.call_each("best_move", questions))
    return dict(zip(case.maze.starts, moves, strict=True))


def _worths(case: Case, tile: Tile, values: Mapping[Tile, float], slip: str) -> dict[str, float]:
    """From the lie of the maze, which the learner is never given."""
    maze, discount = case.maze, 1 if slip == NO_DISCOUNT else case.discount
    if maze.is_end(tile):
        return {}
    paid = {DISCOUNTED_REWARD: discount, NO_REWARD: 0}.get(slip, 1)
    dry = {way: paid * maze.reward(to) + discount * values[to] for way, to in maze.beside(tile)}
    ahead, aside = {NO_SLIDE: (1, 0), NO_CHANCES: (1, 1)}.get(slip, maze.chances)
    return {way: ahead * dry[way] + aside * sum(map(dry.__getitem__, SIDES[way])) for way in dry}


def fault(case: Case, answer: Answer, slip: str) -> Wrong | None:
    for tile, move in answer.moves.items():
        worths = _worths(case, tile, case.values, slip)
        if not is_close(worths[move], best := max(worths.values())):
            drawn = case.maze.picture(case.values, answer.moves, f"discount {case.discount}")
            got = f"{move!r}, which is worth {worths[move]:.4g}"
            return Wrong(f"a move from {tile} that is worth {best:.4g}", got, picture=drawn)
    if answer.sweeps and any(answer.sweeps[0].values()):
        return Wrong("every value to be 0 after no sweeps", brief(answer.sweeps[0]))
    for sweep, (before, after) in enumerate(pairwise(answer.sweeps), 1):
        known = dict(before)
        for tile, value in after.items():
            options = list(_worths(case, tile, known, slip).values()) or [0]
            options += [0] * (slip == NEVER_NEGATIVE)
            if not is_close(value, due := fmean(options) if slip == AVERAGE else max(options)):
                note = f"discount {case.discount}; your values before that sweep"
                drawn = case.maze.picture(before, {}, note)
                expected = f"{due:.6g} for {tile} after sweep {sweep}"
                return Wrong(expected, f"{value:.6g}", picture=drawn)
            if slip == IN_PLACE:
                known[tile] = value
    return None


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    """Until the values settle. A tile gets its arrow once its moves differ in worth."""
    if case.kind == POLICY:  # Its low discount would stop the values from spreading.
        case = case._replace(discount=0.9)
    sweeps = _sweeps(case, SWEEPS_SHOWN, learner)
    for sweep, values in enumerate(sweeps):
        if sweep > 1 and all(abs(values[at] - sweeps[sweep - 1][at]) < 0.02 for at in values):
            break
        try:
            moves = _moves(case, values, learner)
        except Wrong:  # The values can be watched before the second function is written.
            moves = {}
        arrows = {
            tile: move
            for tile, move in moves.items()
            if len({round(it, 6) for it in _worths(case, tile, values, "").values()}) > 1
        }
        drawn = case.maze.picture(values, arrows, f"discount {case.discount}")
        yield Frame(drawn, f"Sweep {sweep}")


judge = PropertyJudge(ask, fault, SLIPS)
EXERCISE = Exercise(
    "value_iteration",
    "Value iteration",
    314,
    4,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    (kind(VALUES, 0.5), kind(POLICY, 0.5)),
    judge.suspects,
)
