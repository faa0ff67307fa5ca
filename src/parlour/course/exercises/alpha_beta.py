"""Alpha-beta, held to the pruning that the learner's own order of moves allows."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random

from parlour.course.exercise import Exercise, Frame, Learner, Wrong
from parlour.course.exercises._boards import random_game
from parlour.course.exercises._othello_trees import (
    BEST,
    OTHER,
    Case,
    Node,
    Watch,
    picture,
    solved,
    tree_cases,
    tree_frames,
)
from parlour.course.exercises.minimax import KINDS, check_value, value_slips

PAGE = """\
# Alpha-beta

Once you have seen one reply that ruins a move, you need not look for a second. Alpha-beta uses that
to find exactly the value that minimax finds, while skipping much of the tree.

```
start  X takes +3
|  Xa1  O takes +3
|  |  Ob1  score +3
|  |  Oc1  score +5
|  Xb1  at most -2
|  |  Oa1  score -2
|  |  Oc1  never visited
```

After trying a1, X is sure of +3. Under b1, O's first reply gives -2. O's other reply could only
make that lower, so X will never play b1, and the rest of it is *pruned*.

Carry two numbers down the tree. *Alpha* is the most that X is already sure of, on the way to this
position. *Beta* is the least that O is already sure of. They start at minus and plus infinity. X's
moves raise alpha, and O's lower beta. When alpha reaches beta, one of the players has something
better elsewhere, so stop trying moves here.

## Your task

Write `alpha_beta(position, player, depth, moves, score)` in `alpha_beta.py`. The arguments and the
result are those of your `minimax`: scores are for X, and a pass uses up no depth.

Try the moves in any order. The marker follows your order, and checks that you visit no more
positions than alpha-beta needs. You visit a position by asking for its moves, or by scoring it when
no depth is left.

## Hints

Add `alpha` and `beta` as two more parameters, with defaults. Hand both to every recursive call,
even the one for a pass. Use a loop that you can leave early: a list comprehension searches every
child before you can object.
"""

STUB = '''\
def alpha_beta(position, player, depth, moves, score):
    """The value for X that minimax finds, from fewer positions."""
    raise NotImplementedError
'''

NEVER = "It never prunes: this is minimax. Raise alpha, lower beta, and leave the loop early."
ONLY_X = "It prunes only at X's turns."
ONLY_O = "It prunes only at O's turns."
PARENT_ONLY = "Only the parent's bound is used: hand both alpha and beta all the way down."
LOST_AT_PASS = "Alpha and beta are forgotten at a pass."
SLIPS = NEVER, ONLY_X, ONLY_O, PARENT_ONLY, LOST_AT_PASS


def needed(case: Case, order: Sequence[str], prune_ties: bool, slip: str = "") -> list[str]:
    """The positions that alpha-beta visits, trying first those that come first in `order`."""
    places = {position: place for place, position in enumerate(dict.fromkeys(order))}
    pruners = {NEVER: "", ONLY_X: "X", ONLY_O: "O"}.get(slip, "XO")
    visited = []

    def value(node: Node, player: str, depth: int, alpha: float, beta: float) -> int:
        visited.append(node.name)
        if not (depth and node.children(mover := node.mover(player))):
            return node.score
        if mover != player and slip == LOST_AT_PASS:
            alpha, beta = -inf, inf
        values = []
        for child in sorted(node.children(mover), key=lambda it: places.get(it.name, inf)):
            window = (alpha, beta)
            if slip == PARENT_ONLY:
                window = (alpha, inf) if mover == "X" else (-inf, beta)
            values.append(last := value(child, OTHER[mover], depth - 1, *window))
            alpha, beta = (max(alpha, last), beta) if mover == "X" else (alpha, min(beta, last))
            if mover in pruners and (alpha > beta or (prune_ties and alpha == beta)):
                break
        return BEST[mover](values)

    value(case.root, case.player, case.depth, -inf, inf)
    return visited


def cases(dice: Random) -> list[Case]:
    """Minimax's trees, and more until every slip has one on which it wastes work."""

    def exposes(case: Case, slip: str) -> bool:
        return len(needed(case, (), True, slip)) > len(needed(case, (), False))

    found = tree_cases(dice)
    for slip in SLIPS:
        case = next((case for case in found if exposes(case, slip)), None)
        while case is None:
            if exposes(extra := solved(random_game(dice)[-6], 4), slip):
                found.append(case := extra)
    return sorted(found, key=lambda case: len(case.tree))


def suspects(case: Case, learner: Learner) -> list[str]:
    watch = Watch(case)
    got, order = watch.ask(learner, "alpha_beta"), watch.searched
    return value_slips(case, got) + [
        slip
        for slip in (SLIPS if got == case.value else ())
        if any(set(order) == set(needed(case, order, ties, slip)) for ties in (True, False))
    ]


def judge(case: Case, learner: Learner) -> None:
    watch = Watch(case)
    check_value(watch, learner, "alpha_beta")
    visited = set(watch.searched) & set(case.tree)
    enough = needed(case, watch.searched, prune_ties=False)
    if len(visited) > len(enough):
        wasted = [position for position in case.tree if position in visited - set(enough)]
        notes = {**case.tree, **dict.fromkeys(wasted, "<- visited, but cannot matter")}
        expected, got = f"at most {len(enough)} positions visited", str(len(visited))
        # It earns nothing only if it visits all of a tree that either player alone would prune.
        halves = (needed(case, watch.searched, False, slip) for slip in (ONLY_X, ONLY_O))
        credit = 0.5 * any(
            len(half) >= len(visited) or len(visited) < len(case.tree) for half in halves
        )
        slip = "It visits positions that cannot matter."
        raise Wrong(expected, got, slip, picture(case, notes, wasted[0]), credit)


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    return tree_frames(case, learner, "alpha_beta", needed(case, (), prune_ties=True))


EXERCISE = Exercise(
    "alpha_beta", "Alpha-beta", 230, 4, PAGE, STUB, cases, picture, judge, frames, KINDS, suspects
)
