"""Monte Carlo tree search. Each round is checked against the playouts before it, lucky or not."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from math import log, sqrt
from random import Random
from typing import Any, NamedTuple

from parlour.course.exercise import Exercise, Frame, Learner, Picture, Wrong
from parlour.course.exercises._boards import board_picture, random_game
from parlour.course.exercises._properties import PropertyJudge, kind
from parlour.course.exercises._slips import is_close
from parlour.course.exercises._trees import ROOT
from parlour.course.plain import brief
from parlour.othello.board import Board, move_name
from parlour.othello.mcts import play_out

PAGE = """\
# Monte Carlo tree search

This search needs no heuristic. It judges a position by a *playout*: a game of random moves from
there to the end. One playout says little, so it grows a tree, and spends its playouts on the moves
that look best so far.

Each position in the tree counts its *visits*, and its *wins* for the player who moved into it. The
tree starts as the root alone. One *round* has four steps:

1. **Select.** Start at the root. While the position has children and they are all in the tree, go
   to the child with the highest *bound*.
2. **Expand.** If the position has children that are not in the tree, add any one, and go to it.
3. **Play out** from where you are, once, even if the game is over there.
4. **Back up.** Add a visit and the result to that position, and to each one above it. The players
   take turns, so at each step up the result becomes `1 - result`.

```
bound = wins / visits
      + c * sqrt(log(N) / visits)
```

`wins` and `visits` are the child's, `N` is its parent's visits, and `log` is `math.log`. The first
term favours moves that have done well, and the second those that have hardly been tried.

## Your task

Write `search(root, rounds, c, children, playout)` in `monte_carlo.py`. After that many rounds, it
returns the child of the root with the most visits. Break all ties as you like.

- A position is a string that names the moves made, such as `"start Xa1 Ob2"`.
- `children(position)` lists the positions one move on. It is empty once the game is over, which it
  never is at the root. A pass counts as a move.
- `playout(position)` plays the random game for you. It returns 1 if the player who moved *into*
  `position` wins, 0 if they lose, and 0.5 for a draw.

Luck cannot cost you marks: we check each round against the results that you were given.

## Hints

Keep `visits` and `wins` in dicts by position, and a list of the positions on your way down.
"""

STUB = '''\
def search(root, rounds, c, children, playout):
    """The root's most visited child, after so many rounds."""
    raise NotImplementedError
'''

NO_FLIP = "The result is backed up unchanged, but one player's win is the other's loss."
WRONG_SIDE = "Wins are counted for the player to move, not for the one who moved into the position."
ONLY_LEAF = "Wins are added where the playout began, but not to the positions above."
GREEDY = "The bound is only the share of wins, so a move that starts unluckily is never retried."
TOTAL_WINS = "The bound uses the wins, without dividing them by the visits."
NO_LOG = "The bound uses N where it should use log(N)."
NO_ROOT = "The bound has no square root."
NO_C = "The bound's second term is not multiplied by c."
ALL_ROUNDS = "N is the root's visits at every level, but should be those of the child's parent."
SLIPS = NO_FLIP, WRONG_SIDE, ONLY_LEAF, GREEDY, TOTAL_WINS, NO_LOG, NO_ROOT, NO_C, ALL_ROUNDS
SHORT, LONG, ENDING = "", "the search is long", "the game ends inside the tree"


@dataclass
class Case:
    kind: str
    board: Board
    rounds: int
    c: float
    seed: int
    _children: dict[str, dict[str, Board]] = field(default_factory=dict)

    def board_at(self, position: str) -> Board:
        parent = position.rpartition(" ")[0]
        return self.board if position == ROOT else self._children[parent][position]

    def children(self, position: str) -> list[str]:
        if position not in self._children:
            board = self.board_at(position)
            self._children[position] = {
                f"{position} {str(board)[-1]}{move_name(move)}": board.play(move)
                for move in board.legal_moves()
            }
        return list(self._children[position])


class Answer(NamedTuple):
    playouts: list[tuple[str, float]]
    choice: Any


class Tally:
    """The visits and wins that follow from some playouts."""

    def __init__(self, case: Case, slip: str = "") -> None:
        self._case, self._slip = case, slip
        self.visits, self.wins = Counter[str](), defaultdict[str, float](float)

    def add(self, position: str, result: float) -> None:
        for height, above in enumerate(reversed(_way_to(position))):
            is_flipped = {NO_FLIP: 0, WRONG_SIDE: 1 - height % 2}.get(self._slip, height % 2)
            self.visits[above] += 1
            if not (height and self._slip == ONLY_LEAF):
                self.wins[above] += 1 - result if is_flipped else result

    def bound(self, child: str, parent_visits: int) -> float:
        slip, visits = self._slip, self.visits[child]
        total = self.visits[ROOT] if slip == ALL_ROUNDS else parent_visits
        doubt = (total if slip == NO_LOG else log(total)) / visits
        c = {GREEDY: 0, NO_C: 1}.get(slip, self._case.c)
        share = self.wins[child] / (1 if slip == TOTAL_WINS else visits)
        return share + c * (doubt if slip == NO_ROOT else sqrt(doubt))

    def objection(self, position: str) -> str:
        """What the next round should have done, if it should not play out from there."""
        for parent, child in pairwise(_way_to(position)):
            family = self._case.children(parent)
            if untried := [each for each in family if not self.visits[each]]:
                return "" if position in untried else f"add a child of {parent!r}"
            # Textbooks differ on whether a parent's own first playout counts in N.
            totals = self.visits[parent], sum(self.visits[each] for each in family)
            bounds = [{each: self.bound(each, total) for each in family} for total in totals]
            if not any(is_close(it[child], max(it.values())) for it in bounds):
                listed = ", ".join(f"{k.split()[-1]} {it:.3f}" for k, it in bounds[0].items())
                return f"go from {parent!r} to the highest of the bounds {listed}"
        return f"go on below {position!r}" if self._case.children(position) else ""

    def picture(self, latest: str = "") -> Picture:
        lines = [
            f"{'|  ' * at.count(' ')}{at.split()[-1]}  {self.wins[at]:g}/{self.visits[at]}"
            + " *" * (at in _way_to(latest))
            for at in sorted({ROOT, *self.visits}, key=str.split)
        ]
        legend = "wins/visits; larger is more visited; greener wins more for the player who moved"
        return Picture("\n".join(lines), "tree", legend)


def _way_to(position: str) -> list[str]:
    return list(accumulate(position.split(), "{} {}".format))


def _result(start: Board, dice: Random) -> float:
    """Of a random game, for the player who moved last."""
    return {-1: 1, 0: 0.5, 1: 0}[play_out(start, dice)]


def cases(dice: Random) -> Iterator[Case]:
    """Late positions with few moves, whose trees are deep and whose playouts are short."""
    for rounds in 4, 6, 8, 12, 14, 16, 20, 24, 30, 30, 40, 50, 60, 60, 80:
        kind = ENDING if rounds in (12, 20, 40) else LONG if rounds > 40 else SHORT
        empties = 4 if kind == ENDING else 14
        boards: list[Board] = []
        while not boards:
            late = random_game(dice)[-empties - 1 :][:4]
            few = [it for it in late if 2 <= len(it.legal_moves()) <= min(rounds // 2, 4)]
            # Where one side always wins, every move looks alike.
            boards = [it for it in few[:1] if 1 <= sum(_result(it, dice) for _ in range(4)) <= 3]
        yield Case(kind, boards[0], rounds, dice.choice((0.5, 0.7, 1.4)), dice.getrandbits(32))


def picture(case: Case) -> Picture:
    return board_picture(case.board, f"{str(case.board)[-1]} to move; c is {case.c}")


def ask(case: Case, learner: Learner) -> Answer:
    dice, playouts = Random(case.seed), list[tuple[str, float]]()

    def playout(position: str) -> float:
        if len(playouts) == case.rounds:
            raise Wrong(f"{case.rounds} playouts, one in each round", "more than that")
        playouts.append((position, _result(case.board_at(position), dice)))
        return playouts[-1][1]

    choice = learner.call("search", ROOT, case.rounds, case.c, case.children, playout)
    return Answer(playouts, choice)


def fault(case: Case, answer: Answer, slip: str) -> Wrong | None:
    tally = Tally(case, slip)
    for number, (position, result) in enumerate(answer.playouts, 1):
        if objection := tally.objection(position):
            got = f"a playout from {position!r}"
            return Wrong(f"round {number} to {objection}", got, picture=tally.picture())
        tally.add(position, result)
    if len(answer.playouts) < case.rounds:
        expected = f"{case.rounds} playouts, one in each round"
        return Wrong(expected, str(len(answer.playouts)), picture=tally.picture())
    moves = case.children(ROOT)
    # Textbooks differ here too, and the two rules nearly always agree.
    rules = tally.visits, {move: tally.wins[move] / tally.visits[move] for move in moves}
    favourites = [m for it in rules for m in moves if it[m] == max(it[other] for other in moves)]
    if answer.choice not in favourites:
        expected = f"{favourites[0]!r} to be returned, since it has the most visits"
        return Wrong(expected, brief(answer.choice), "", tally.picture(), credit=0.5)
    return None


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    tally, answer = Tally(case), ask(case, learner)
    yield Frame(picture(case), "The root")
    for number, (position, result) in enumerate(answer.playouts, 1):
        tally.add(position, result)
        moves = position.removeprefix(f"{ROOT} ")
        yield Frame(tally.picture(position), f"Round {number}: {moves} gives {result:g}")
    yield Frame(tally.picture(), f"Returned {brief(answer.choice)}")


judge = PropertyJudge(ask, fault, SLIPS)
EXERCISE = Exercise(
    "monte_carlo",
    "Monte Carlo tree search",
    260,
    4,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    (kind(LONG, 0.25), kind(ENDING, 0.25)),
    judge.suspects,
)
