"""Q-learning on features, from the record of a game."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Picture, Wrong
from parlour.course.exercises._chases import chase_picture, random_chase
from parlour.course.exercises._episodes import Features, Step, play, q_value
from parlour.course.exercises._mazes import random_floor
from parlour.course.exercises._slips import is_close
from parlour.course.plain import brief

PAGE = """\
# Q-learning on features

Nobody tells this Pac-Man that ghosts are bad. He finds out by playing.

Each possible move is described by a few numbers, its *features*, such as how close it takes him to
a dot. He keeps a *weight* for each feature. A move's *Q-value*, his guess at all the reward to
come, is the sum of each feature times its weight.

After a move he can make a better guess, the *target*: the reward that he got, plus `discount` times
the highest Q-value among his next moves. The *error* is the target less the Q-value of the move
that he made. Each weight then grows by `rate * error * feature`, so the features that were most in
play take most of the credit or blame.

```
weights  dot 2, ghost -1     Q-value  2*1 + -1*0.5 = 1.5
move     dot 1, ghost 0.5    target   reward 3 + discount 0.5 * best next 5 = 5.5
rate     0.1                 error    4, so dot becomes 2.4 and ghost -0.8
```

## Your task

Write `learn(weights, steps, rate, discount)` in `q_learning.py`. It goes through the steps of one
game in order, learning from each before the next, and returns the new weights.

- `weights` is a dict from a feature's name to a number. A name that is missing has weight 0.
- Each step is `(features, reward, options)`. The `features` of the move made are a dict too, and
  leave out those that are 0.
- `options` lists the features of each move that he could make next. It is empty when the game has
  ended, and then the target is just the reward.

## Hints

Write a helper for the Q-value. Work out a step's error once, before you change any weight.
"""

STUB = '''\
def learn(weights, steps, rate, discount):
    """The weights after learning from each (features, reward, options)."""
    raise NotImplementedError
'''

MID_UPDATE = "Weights change while the error is still being computed. Work it out once, first."
STALE = "Every step uses the starting weights, instead of those that the step before left."
NO_DISCOUNT = "The best next Q-value is not multiplied by the discount."
NO_FUTURE = "The target is only the reward: the next moves are ignored."
NEVER_NEGATIVE = "The best next Q-value starts from 0, but every option may be negative."
NO_FEATURE = "Every weight moves by the same amount: multiply by its feature."
NO_GUESS = "The error is just the target: subtract the Q-value of the move made."
BACKWARDS = "The error has the wrong sign: it is the target less the Q-value."
SLIPS = MID_UPDATE, STALE, NO_DISCOUNT, NO_FUTURE, NEVER_NEGATIVE, NO_FEATURE, NO_GUESS, BACKWARDS
TRAINING_GAMES = 30


class Case(NamedTuple):
    weights: Features
    steps: list[Step]
    rate: float
    discount: float


def cases(dice: Random) -> Iterator[Case]:
    """Sums to check by hand, and then real games."""

    def some(names: list[str], values: tuple[float, ...] = (0.5, 1, 2)) -> Features:
        return {
            name: dice.choice(values) for name in dice.sample(names, dice.randint(1, len(names)))
        }

    for size, length, options in (1, 1, 0), (1, 1, 2), (2, 1, 0), (2, 1, 2), (2, 2, 2), (3, 3, 3):
        names = ["dot", "ghost", "corner"][:size]
        for signs in (1, 2, 3), (-1, -2, -4), (-3, -1, 2), (-2, 1, 4):
            steps = [
                Step(some(names), dice.randint(-9, 9), [some(names) for _ in range(options)])
                for _ in range(length)
            ]
            yield Case(some(names, signs), steps, dice.choice((0.1, 0.2)), dice.choice((0.5, 0.8)))
    for _ in range(3):
        view = random_chase(dice, random_floor(dice, 7, 7, loops=4), ghosts=1, dots=8)
        yield Case({}, play(view, {}, dice)[1], dice.uniform(0.01, 0.1), dice.uniform(0.5, 0.95))


def learnt(case: Case, slip: str = "") -> Features:
    weights = dict(case.weights)
    discount = {NO_DISCOUNT: 1, NO_FUTURE: 0}.get(slip, case.discount)
    for features, reward, options in case.steps:
        known = {STALE: case.weights, MID_UPDATE: weights}.get(slip, dict(weights))
        for name, feature in features.items():
            futures = [q_value(known, option) for option in options] + [0] * (
                slip == NEVER_NEGATIVE
            )
            target = reward + discount * max(futures, default=0)
            error = target - (0 if slip == NO_GUESS else q_value(known, features))
            change = case.rate * error * (1 if slip == NO_FEATURE else feature)
            weights[name] = weights.get(name, 0) + (-change if slip == BACKWARDS else change)
    return weights


def agree(got: Any, weights: Features) -> bool:
    return isinstance(got, dict) and all(
        is_close(got.get(name, 0), weights.get(name, 0)) for name in {*got, *weights}
    )


def listed(numbers: Features) -> str:
    return ", ".join(f"{name} {number:.6g}" for name, number in sorted(numbers.items())) or "none"


def picture(case: Case) -> Picture:
    lines = [f"weights   {listed(case.weights)}"]
    for features, reward, options in case.steps[:6]:
        lines += ["", f"move      {listed(features)}", f"reward    {reward}"]
        lines += [f"  option  {listed(option)}" for option in options] or ["  the game ends"]
    legend = f"rate={case.rate:.3g}, discount={case.discount:.3g}, steps: {len(case.steps)}"
    return Picture("\n".join(lines), legend=legend)


def suspects(case: Case, learner: Learner) -> list[str]:
    got = learner.call("learn", *case)
    return [slip for slip in SLIPS if agree(got, learnt(case, slip))]


def judge(case: Case, learner: Learner) -> None:
    if not agree(got := learner.call("learn", *case), expected := learnt(case)):
        slip = ""
        if not isinstance(got, dict):
            slip = "The weights must be returned, as a dict."
        elif set(case.weights) - set(got):
            slip = "A weight that was given is missing from the result."
        raise Wrong(listed(expected), brief(got), slip)


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    """Pac-Man's first game, and one after the learner's function has trained him."""
    dice = Random(repr(case))
    start = random_chase(dice, random_floor(dice, 11, 7, loops=8), ghosts=1, dots=12)
    weights: Features = {}
    for game in range(TRAINING_GAMES + 1):
        views, steps = play(start, weights, dice, exploration=0.1 * (game < TRAINING_GAMES))
        table = Picture("\n".join(listed(weights).split(", ")), legend="weights")
        for view in views if game in (0, TRAINING_GAMES) else views[-1:]:
            yield Frame(
                chase_picture(view), f"Games learnt from: {game}. Score {view.score}", table
            )
        weights = learner.call("learn", weights, steps, 0.05, 0.8)
        if not isinstance(weights, dict) or not agree(weights, numbers_in(weights)):
            raise Wrong("a dict from names to numbers", brief(weights))


def numbers_in(answer: dict[Any, Any]) -> Features:
    return {str(name): it for name, it in answer.items() if isinstance(it, int | float)}


KINDS = (
    Kind("there are several steps", 0.3, lambda case: len(case.steps) > 1),
    Kind("the game ends", 0.2, lambda case: not case.steps[-1].options),
)
EXERCISE = Exercise(
    "q_learning",
    "Q-learning on features",
    320,
    4,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    KINDS,
    suspects,
)
