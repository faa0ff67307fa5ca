"""An evaluation function for Pac-Man, judged by its games in mazes that it has not seen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count, islice
from random import Random
from typing import NamedTuple

from parlour.course.exercise import Exercise, Frame, Learner, Picture, Wrong
from parlour.course.exercises._chases import chase_picture, random_chase
from parlour.course.exercises._mazes import random_floor
from parlour.course.exercises._properties import is_number
from parlour.course.plain import brief
from parlour.pacman.agents.model import PACMAN, View
from parlour.pacman.grid import Tile, ahead, manhattan_distance
from parlour.pacman.maze.maze import Maze

PAGE = """\
# Design an evaluation function

This Pac-Man looks just one move ahead. He tries each move, asks your function how good the result
is, and makes the move that scores highest. He breaks ties at random. All his skill is in your
function, and what goes into it is up to you.

## The rules

- Pac-Man steps to an open tile beside him, and eats the dot there, if there is one. He may turn
  back, but cannot stand still.
- Then each of the two ghosts steps one tile. A ghost never turns back, and there are no dead ends.
  At a junction it heads towards him one time in five, and otherwise picks at random.
- He loses as soon as he and a ghost are on the same tile, or after 100 moves. He wins as soon as he
  eats the last dot.

## Your task

Write `evaluate(maze, pacman, ghosts)` in `evaluation.py`. It returns a finite number, higher when
the position is better. Pac-Man has just moved, and the ghosts have not.

- `maze` is a list of strings, in which `%` is a wall and `.` is a dot that is left. A dot that he
  has just eaten is already gone, so there may be none.
- `pacman` is his tile, `(column, row)`. Its symbol is `maze[row][column]`.
- `ghosts` lists `(tile, heading)` for each ghost. A heading is `"up"`, `"down"`, `"left"` or
  `"right"`: the way that it last stepped. If he has walked into a ghost, their tiles are equal.

He plays 100 games, in mazes that you have not seen. Winning 80 earns full marks, which fall evenly
to none at 30. Once you hand in he gets other mazes, so win with some to spare. Your function is
called about 10,000 times, and has 10 seconds in all.

Showing your code plays a game that he won and one that he lost, with the score of each move.
"""

STUB = '''\
def evaluate(maze, pacman, ghosts):
    """A number, higher when the position is better for Pac-Man."""
    raise NotImplementedError
'''

GAMES, GAMES_IN_A_MAZE, MAX_MOVES = 100, 4, 100
FULL_WINS, LUCKY_WINS = 80, 30
"""Sound functions win over 90 in 100, well clear of the bar. One blind to ghosts wins about 30."""
GHOSTS, DOTS, CHASING_SHARE, STARTING_GAP = 2, 5, 0.2, 5
GAMES_AT_ONCE = 20
UPSIDE_DOWN = "The sign is wrong: he wins most games when we negate your scores."

Evaluate = Callable[[list[View]], list[float]]


class Case(NamedTuple):
    starts: list[View]
    seed: int


class Turn(NamedTuple):
    view: View
    scores: dict[View, float]
    """For each of Pac-Man's moves, by the position after it."""
    chosen: View


@dataclass
class Game:
    view: View
    dice: Random
    turns: list[Turn]

    @property
    def is_won(self) -> bool:
        return not self.view.dots

    def advance(self, scores: dict[View, float]) -> None:
        view = self.dice.choice([it for it in scores if scores[it] == max(scores.values())])
        self.turns.append(Turn(self.view, scores, view))
        for number, ghost in enumerate(view.at_large, 1):
            if moves := view.legal_moves(number):
                self.dice.shuffle(moves)
                if self.dice.random() < CHASING_SHARE:
                    gaps = {
                        it: manhattan_distance(ahead(ghost.tile, it), view.tile) for it in moves
                    }
                    moves.sort(key=gaps.__getitem__)
                view = view.successor(number, moves[0])
        self.view = view


def cases(dice: Random) -> Iterator[Case]:
    starts: list[View] = []
    while len(starts) < GAMES:
        floor = random_floor(dice, 15, 9, loops=14)
        if all(len(floor.neighbours(tile)) > 1 for tile in floor.tiles):
            views = (random_chase(dice, floor, GHOSTS, DOTS) for _ in count())
            starts += islice((it for it in views if _gap(it) >= STARTING_GAP), GAMES_IN_A_MAZE)
    dice.shuffle(starts)
    yield Case(starts, dice.getrandbits(32))


def picture(case: Case) -> Picture:
    return chase_picture(case.starts[0])


@lru_cache(maxsize=256)
def _rows(maze: Maze, dots: frozenset[Tile]) -> list[str]:
    symbols = dict.fromkeys(maze.exits, " ") | dict.fromkeys(dots, ".")
    columns = range(maze.width)
    return ["".join(symbols.get((x, y), "%") for x in columns) for y in range(maze.height)]


def _scores(learner: Learner, views: list[View]) -> list[float]:
    questions = [
        (_rows(it.maze, it.dots), it.tile, [(g.tile, g.heading.name.lower()) for g in it.at_large])
        for it in views
    ]
    scores = learner.call_each("evaluate", questions)
    for view, score in zip(views, scores, strict=True):
        if not is_number(score):
            raise Wrong("a finite number", brief(score), picture=chase_picture(view))
    return scores


def _games(case: Case, evaluate: Evaluate) -> Iterator[list[Game]]:
    """A batch at a time, played in step so that one exchange with the learner serves them all."""
    games = [Game(view, Random(case.seed + n), []) for n, view in enumerate(case.starts)]
    for first in range(0, len(games), GAMES_AT_ONCE):
        live = batch = games[first : first + GAMES_AT_ONCE]
        while live := [it for it in live if not it.view.over and len(it.turns) < MAX_MOVES]:
            options = [[it.view.successor(PACMAN, m) for m in it.view.legal_moves()] for it in live]
            scores = iter(evaluate([view for views in options for view in views]))
            for game, views in zip(live, options, strict=True):
                game.advance({view: next(scores) for view in views})
        yield batch


def _played(case: Case, evaluate: Evaluate) -> list[Game]:
    """Until the mark is settled."""
    games: list[Game] = []
    for batch in _games(case, evaluate):
        games += batch
        wins = sum(game.is_won for game in games)
        if wins >= FULL_WINS or wins + GAMES - len(games) <= LUCKY_WINS:
            break
    return games


def judge(case: Case, learner: Learner) -> None:
    games = _played(case, evaluate := partial(_scores, learner))
    lost = [game for game in games if not game.is_won]
    if (wins := len(games) - len(lost)) < FULL_WINS:
        caught = sum(game.view.caught for game in lost)
        got = f"{wins} in {len(games)}: caught in {caught}, out of time in {len(lost) - caught}"
        drawn = chase_picture(lost[0].view)
        drawn = drawn._replace(legend=f"the end of a lost game; {drawn.legend}")
        credit = max(0, wins - LUCKY_WINS) / (FULL_WINS - LUCKY_WINS)
        habit = _habit(lost) if credit or not _is_upside_down(case, evaluate) else UPSIDE_DOWN
        raise Wrong(f"{FULL_WINS} wins in {GAMES} games", got, habit, drawn, credit)


def _is_upside_down(case: Case, evaluate: Evaluate) -> bool:
    games = next(_games(case, lambda views: [-score for score in evaluate(views)]))
    return sum(game.is_won for game in games) > 0.7 * len(games)


def _habit(lost: list[Game]) -> str:
    """Only what is seen in the learner's own scores and games."""

    def is_usual(is_seen_in: Callable[[Game], bool]) -> bool:
        return sum(map(is_seen_in, lost)) > len(lost) / 2

    turns = [turn for game in lost for turn in game.turns]
    if all(len(set(turn.scores.values())) == 1 for turn in turns):
        return "All his moves get the same score, so he wanders at random."
    if is_usual(lambda game: sum(map(_refuses_dot, game.turns)) > 2):
        return "In most lost games, eating a dot scored less than leaving it, with no ghost near."
    if is_usual(
        lambda game: game.view.caught and any(_gap(it) > 1 for it in game.turns[-1].scores)
    ):
        return "In most lost games he stepped onto or beside a ghost, when a safer move was there."
    if is_usual(lambda game: not game.view.caught):
        return "In most lost games he was never caught, but dithered until the time ran out."
    return ""


def _gap(view: View) -> int:
    return min(manhattan_distance(ghost.tile, view.tile) for ghost in view.at_large)


def _refuses_dot(turn: Turn) -> bool:
    meals = [score for view, score in turn.scores.items() if view.dots != turn.view.dots]
    return bool(meals) and max(meals) < turn.scores[turn.chosen] and _gap(turn.view) > 3


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    """A game that he won and one that he lost, the more usual first."""
    games = next(_games(case, partial(_scores, learner)))
    won, lost = [it for it in games if it.is_won], [it for it in games if not it.is_won]
    for game, *_ in sorted(filter(None, (won, lost)), key=len, reverse=True):
        name = "A win" if game.is_won else "A loss"
        for number, turn in enumerate(game.turns, 1):
            scores = (f"{it.heading.name.lower()} {n:.6g}" for it, n in turn.scores.items())
            yield Frame(chase_picture(turn.view), f"{name}, move {number}\n{', '.join(scores)}")
        ending = "He wins" if game.is_won else "He is caught" if game.view.caught else "Time is up"
        tally = f"He won {len(won)} of the first {len(games)} games."
        yield Frame(chase_picture(game.view), f"{ending}.\n{tally}")


EXERCISE = Exercise(
    "evaluation", "Design an evaluation function", 312, 4, PAGE, STUB, cases, picture, judge, frames
)
