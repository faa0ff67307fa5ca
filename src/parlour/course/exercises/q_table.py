"""Tabular Q-learning. The table is checked against the moves made, and the moves by statistics."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from parlour.course.exercise import Exercise, Frame, Learner, Picture, Wrong
from parlour.course.exercises._properties import (
    PropertyJudge,
    implausible,
    is_plausible,
    kind,
    numbers_for,
)
from parlour.course.exercises._routes import MOVES
from parlour.course.exercises._slippery import SlipperyMaze, checked_move, random_slippery_maze
from parlour.course.exercises._slips import is_close
from parlour.course.plain import brief
from parlour.pacman.grid import Tile

PAGE = """\
# Q-learning with a table

Pac-Man is in the slippery maze, but nobody gives him its chances or its rewards. He learns by
playing one game, or *episode*, after another.

He keeps a table of *Q-values*: for each tile and move, his guess at all the reward to come. After a
move he can make a better guess, the *target*: the reward that he got, plus `discount` times the
highest Q-value of the tile that he reached. He shifts the old guess towards the target, by the
share `rate` of the gap between them.

```
old 2   reward -0.2   best next 8
discount 0.9   target -0.2 + 7.2 = 7
rate 0.5       new 2 + 0.5 * 5 = 4.5
```

If he always made the move that looks best, he might never find a better one. So with the chance
`exploration` he picks evenly among *all* his moves, the best included. Otherwise he makes the best.

## Your task

Write two functions in `q_table.py`. Use Python's `random`.

`choose(row, exploration)` returns a move, picked in that way. `row` is a dict from each move to its
Q-value. Break ties as you like. We call it many times, and count its answers.

`episode(q, tile, step, rate, discount, exploration)` plays one episode from `tile`, and returns the
table `q` with what it has learnt. It chooses a move, makes it, learns from it, and repeats.

- `q[tile]` is that tile's row. Every tile has one. Where the game ends, it is all 0.
- `step(move)` makes the move, and returns `(tile_reached, reward, is_over)`.
- Learn from the last move too. We end an episode that goes on for 40 moves.

## Hints

`max(row, key=row.get)` is the best move, and `max(row.values())` is its Q-value.
"""

STUB = '''\
def choose(row, exploration):
    """The best move in the row or, with the chance `exploration`, any move."""
    raise NotImplementedError


def episode(q, tile, step, rate, discount, exploration):
    """The table after learning from one game that starts on this tile."""
    raise NotImplementedError
'''

NEVER_EXPLORES = "It always makes the move that looks best, and never explores."
ALWAYS_EXPLORES = "Every move is picked at random, whatever the Q-values."
SWAPPED = "The chances are swapped: exploration is the chance of a random move."
ONLY_OTHERS = "Exploring leaves out the best move, but should pick among them all."
BY_NAME = "The best move is chosen by its name, not by its Q-value."
NO_CHOOSE = "Episodes never explore, although choose does."
NO_DISCOUNT = "The best next Q-value is not multiplied by the discount."
NO_RATE = "The target replaces the old Q-value, instead of shifting it by the rate."
NO_GAP = "The Q-value grows by a share of the target, not of the target less the old value."
OLD_TILE = "The target uses the row of the tile left, not of the tile reached."
AVERAGE = "The target uses the average of the next row, not its highest."
LAST_MOVE = "Nothing is learnt from an episode's last move, which is where the big rewards are."
SLIPS = (
    *(NEVER_EXPLORES, ALWAYS_EXPLORES, SWAPPED, ONLY_OTHERS, BY_NAME, NO_CHOOSE),
    *(NO_DISCOUNT, NO_RATE, NO_GAP, OLD_TILE, AVERAGE, LAST_MOVE),
)
CHOOSING, LEARNING = "it chooses a move", "it plays an episode"
MAX_MOVES, DRAWS, EPISODES_SHOWN = 40, 1500, 100

Row = dict[str, float]
Table = dict[Tile, Row]


class Case(NamedTuple):
    kind: str
    maze: SlipperyMaze
    table: Table
    rate: float
    discount: float
    exploration: float
    episodes: int
    seed: int

    @property
    def row(self) -> Row:
        return self.table[self.maze.starts[0]]


class Step(NamedTuple):
    tile: Tile
    move: str
    reached: Tile
    reward: float


class Episode(NamedTuple):
    before: Table
    steps: list[Step]
    after: Table


class Answer(NamedTuple):
    choices: list[str]
    episodes: list[Episode]


def cases(dice: Random) -> Iterator[Case]:
    def case(when: str, maze: SlipperyMaze, exploration: float, episodes: int = 0) -> Case:
        table = _blank_table(maze)
        for tile in maze.starts:
            table[tile] = dict(zip(MOVES, dice.sample(range(-9, 6), len(MOVES)), strict=True))
            if not maze.slide:  # He heads for the dot, so the sums can be checked by hand.
                table[tile]["right" if tile < maze.dot else "left"] = dice.randint(6, 9)
        rate, discount = dice.choice((0.25, 0.4)), dice.choice((0.8, 0.9))
        return Case(when, maze, table, rate, discount, exploration, episodes, dice.getrandbits(32))

    for exploration in 0, 0, 0, 0.2, 0.6, 1:
        yield case(CHOOSING, random_slippery_maze(dice, 5, 3, slide=0.2), exploration)
    for width in 5, 7:
        yield case(LEARNING, random_slippery_maze(dice, width, 3, slide=0), 0, episodes=4)
    for side, exploration, episodes in (5, 0.3, 5), (7, 0, 10), (7, 0.3, 20), (7, 0.6, 20):
        maze = random_slippery_maze(dice, side, side, slide=0.2)
        yield case(LEARNING, maze, exploration, episodes)


def _blank_table(maze: SlipperyMaze) -> Table:
    return {tile: dict.fromkeys(MOVES, 0.0) for tile in sorted(maze.floor.tiles)}


def picture(case: Case) -> Picture:
    if case.kind == CHOOSING:
        lines = [f"{move:6}{value:3}" for move, value in case.row.items()]
        return Picture("\n".join(lines), legend=f"the row; exploration {case.exploration}")
    return _table_picture(case, case.table)


def _table_picture(case: Case, table: Table) -> Picture:
    values = {tile: max(row.values()) for tile, row in table.items() if any(row.values())}
    moves = {tile: _best_moves(table[tile])[0] for tile in values}
    note = f"rate {case.rate}; discount {case.discount}; exploration {case.exploration}"
    return case.maze.picture(values, moves, f"each tile's highest Q-value; {note}")


def _best_moves(row: Row) -> list[str]:
    return [move for move in row if is_close(row[move], max(row.values()))]


def ask(case: Case, learner: Learner) -> Answer:
    if case.kind == LEARNING:
        return Answer([], list(_episodes(case, learner)))
    draws = DRAWS if case.exploration else 50
    choices = learner.call_each("choose", [(case.row, case.exploration)] * draws)
    return Answer([checked_move(each) for each in choices], [])


def _episodes(case: Case, learner: Learner) -> Iterator[Episode]:
    dice, table = Random(case.seed), case.table
    for _ in range(case.episodes):
        yield (episode := _episode(case, table, dice, learner))
        table = episode.after


def _episode(case: Case, table: Table, dice: Random, learner: Learner) -> Episode:
    start, steps = dice.choice(case.maze.starts), list[Step]()

    def is_over() -> bool:
        return len(steps) == MAX_MOVES or any(case.maze.is_end(it.reached) for it in steps[-1:])

    def step(move: str) -> tuple[Tile, float, bool]:
        if is_over():
            raise Wrong("no more moves once the episode is over", f"step({brief(move)})")
        tile = steps[-1].reached if steps else start
        outcomes = case.maze.outcomes(tile, checked_move(move))
        _, reached, reward = dice.choices(outcomes, [chance for chance, *_ in outcomes])[0]
        steps.append(Step(tile, move, reached, reward))
        return reached, reward, is_over()

    got = learner.call("episode", table, start, step, case.rate, case.discount, case.exploration)
    if not is_over():
        raise Wrong("an episode that is played until it is over", f"{len(steps)} moves of one")
    if not isinstance(got, dict) or got.keys() != table.keys():
        raise Wrong("the table, with a row for each tile", brief(got))
    return Episode(table, steps, {tile: numbers_for(MOVES, got[tile], "move") for tile in table})


def _chances(case: Case, row: Row, slip: str) -> dict[str, float]:
    """Of each move, in a row that has one best."""
    shares = {NEVER_EXPLORES: 0, ALWAYS_EXPLORES: 1, SWAPPED: 1 - case.exploration}
    shares |= {NO_CHOOSE: 0} if case.kind == LEARNING else {}
    each = shares.get(slip, case.exploration) / (len(row) - (slip == ONLY_OTHERS))
    best = max(row) if slip == BY_NAME else _best_moves(row)[0]
    return dict.fromkeys(row, each) | {best: 1 - each * (len(row) - 1)}


def _shifted(case: Case, table: Table, step: Step, slip: str) -> float:
    ahead = table[step.tile if slip == OLD_TILE else step.reached].values()
    future = fmean(ahead) if slip == AVERAGE else max(ahead)
    target = step.reward + (1 if slip == NO_DISCOUNT else case.discount) * future
    old = table[step.tile][step.move]
    return old + (1 if slip == NO_RATE else case.rate) * (target - old * (slip != NO_GAP))


def fault(case: Case, answer: Answer, slip: str) -> Wrong | None:
    if case.kind == CHOOSING:
        return implausible(answer.choices, _chances(case, case.row, slip), repr)
    made = favourites = 0
    for before, steps, after in answer.episodes:
        table = deepcopy(before)
        for step in steps[: -1 if slip == LAST_MOVE else None]:
            old = dict(row := table[step.tile])
            if len(best := _best_moves(row)) == 1:
                made += 1
                favourites += step.move == (max(row) if slip == BY_NAME else best[0])
            row[step.move] = _shifted(case, table, step, slip)
        last = steps[-1]
        if not case.maze.is_end(last.reached) and slip != LAST_MOVE:
            # Textbooks differ on whether an episode that is cut short has a future.
            no_future = _shifted(case._replace(discount=0), {**table, last.tile: old}, last, "")
            if is_close(after[last.tile][last.move], no_future):
                table[last.tile][last.move] = no_future
        for tile, move in product(table, MOVES):
            if not is_close(after[tile][move], due := table[tile][move]):
                change = f"q[{tile}][{move!r}] to go from {before[tile][move]:.6g} to {due:.6g}"
                got, drawn = f"{after[tile][move]:.6g}", _table_picture(case, before)
                return Wrong(f"{change}, when he {_story(steps)}", got, picture=drawn)
    if not is_plausible(favourites, made, chance := max(_chances(case, case.row, slip).values())):
        return Wrong(f"about {chance * made:.0f} of {made} moves to be the best", str(favourites))
    return None


def _story(steps: list[Step]) -> str:
    told = ", ".join(f"{it.move} to {it.reached} for {it.reward}" for it in steps[:5])
    return f"starts on {steps[0].tile} and goes {told}{' and so on' * (len(steps) > 5)}"


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    """Learning from a blank table."""
    maze = random_slippery_maze(Random(case.seed), 9, 7, slide=0.2)
    case = Case(LEARNING, maze, _blank_table(maze), 0.5, 0.9, 0.2, EPISODES_SHOWN, case.seed)
    yield Frame(picture(case), "Before the first episode")
    for number, (_, steps, table) in enumerate(_episodes(case, learner), 1):
        reward = sum(step.reward for step in steps)
        caption = f"Episode {number}. Moves: {len(steps)}. Reward: {reward:.1f}"
        yield Frame(_table_picture(case, table), caption)


judge = PropertyJudge(ask, fault, SLIPS)
EXERCISE = Exercise(
    "q_table",
    "Q-learning with a table",
    316,
    4,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    (kind(CHOOSING, 0.5), kind(LEARNING, 0.5)),
    judge.suspects,
)
