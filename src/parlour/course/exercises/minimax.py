"""Minimax, with every score for X and a pass that costs no depth."""

from collections.abc import Iterator

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Wrong
from parlour.course.exercises._othello_trees import (
    BEST,
    OTHER,
    Case,
    Node,
    Watch,
    picture,
    tree_cases,
    tree_frames,
)
from parlour.course.plain import brief

PAGE = """\
# Minimax

A move is only as good as your opponent's best reply allows. So look a few moves ahead, score the
positions there, and work backwards. Every score here is for X: high is good for X, and low is good
for O. At X's turn a position is worth the highest of its children, and at O's turn the lowest.

```
start  X takes +3
|  Xa1  O takes +3
|  |  Ob1  score +3
|  |  Oc1  score +5
|  Xb1  O takes -2
|  |  Oa1  score -2
|  |  Oc1  score +9
```

The +9 is tempting, but after b1, O would answer a1 and leave X with -2. X does better to play a1
and be sure of +3. That is the *value* of the start at depth 2.

## Your task

Write `minimax(position, player, depth, moves, score)` in `minimax.py`. It returns the value of the
position, for X, when `player` is to move. The player is `"X"` or `"O"`. You never see a board, but
have two functions to ask:

- `moves(position, player)` lists the positions that the player can reach in one move.
- `score(position)` says what a position is worth to X, without looking ahead.

Each move uses up one of `depth`. When none is left, the value is the score.

An empty list of moves need not be the end. If the other player can move, the turn passes to them,
and here **a pass uses up no depth**. Only when neither can move is the game over, and then the
value is the score.

## Hints

Deal first with the cases that stop, then with the pass. What remains is one recursive call for each
child, and a `max` or a `min`.
"""

STUB = '''\
def minimax(position, player, depth, moves, score):
    """The value for X, looking depth moves ahead."""
    raise NotImplementedError
'''

PASS_ENDS = "A pass is handled as the end of the game, though the other player can still move."
PASS_COSTS = "A pass uses up depth. Here it should not."
ALWAYS_MAX = "Both players take the highest value, but O wants the lowest."
SWAPPED = "X takes the lowest value and O the highest, which is the wrong way round."
FOR_MOVER = "The value is for the player to move: its sign is not turned back to be for X."
UNTURNED = "Values are negated at each move, but the sign of the score is not turned at O's turn."
SAME_PLAYER = "The turn never changes hands."
SHALLOW = "The search stops one move too soon."
DEEP = "The search goes one move too deep."
SLIPS = PASS_ENDS, PASS_COSTS, ALWAYS_MAX, SWAPPED, FOR_MOVER, UNTURNED, SAME_PLAYER, SHALLOW, DEEP


def mistaken_value(case: Case, slip: str) -> int:
    def value(node: Node, player: str, depth: int) -> int:
        if depth <= 0 or not node.children(player if slip == PASS_ENDS else node.mover(player)):
            return -node.score if slip == UNTURNED and player == "O" else node.score
        if not node.children(player):
            return value(node, OTHER[player], depth - (slip == PASS_COSTS))
        best = BEST[{ALWAYS_MAX: "X", SWAPPED: OTHER[player]}.get(slip, player)]
        following = player if slip == SAME_PLAYER else OTHER[player]
        return best(value(child, following, depth - 1) for child in node.children(player))

    result = value(case.root, case.player, case.depth + (slip == DEEP) - (slip == SHALLOW))
    return -result if slip in (FOR_MOVER, UNTURNED) and case.player == "O" else result


def check_value(watch: Watch, learner: Learner, function: str) -> None:
    if (got := watch.ask(learner, function)) != watch.case.value:
        raise Wrong(f"the value {watch.case.value}", brief(got))


def value_slips(case: Case, got: object) -> list[str]:
    return [slip for slip in SLIPS if got == mistaken_value(case, slip)]


def judge(case: Case, learner: Learner) -> None:
    check_value(Watch(case), learner, "minimax")


def suspects(case: Case, learner: Learner) -> list[str]:
    return value_slips(case, Watch(case).ask(learner, "minimax"))


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    return tree_frames(case, learner, "minimax", list(case.tree))


KINDS = [Kind("a player must pass", 0.3, lambda case: "passes" in "".join(case.tree.values()))]
EXERCISE = Exercise(
    "minimax", "Minimax", 220, 4, PAGE, STUB, tree_cases, picture, judge, frames, KINDS, suspects
)
