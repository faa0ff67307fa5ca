"""Expectimax, against ghosts that are careful only some of the time."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Picture, Wrong
from parlour.course.exercises._chase_trees import SLIPS, Case, Node, outline, value
from parlour.course.exercises._chases import chase_picture, random_chase
from parlour.course.exercises._mazes import Floor
from parlour.course.exercises._slips import is_close
from parlour.course.exercises._trees import ROOT, Visits, side_by_side, tree_text
from parlour.course.plain import brief

PAGE = """\
# Expectimax

Minimax assumes that a ghost always finds its best move. Against a careless ghost that is too
gloomy. Suppose that Pac-Man can go left, where a ghost then has two moves, or play safe:

```
          ghost's moves     worst     average
left      -100   +300       -100      +100
right      +10    +10        +10       +10
```

Minimax sees only the -100, goes right, and earns 10. But if the ghost tosses a coin, going left
earns 100 on average. *Expectimax* takes that average at a ghost's turn, so it accepts good gambles
that minimax refuses. Against a perfect ghost the same gamble loses 100 every time: a search is only
as good as its picture of the opponent.

Our ghosts are in between. With probability `care`, a ghost picks the worst move for Pac-Man.
Otherwise it picks any of its moves, all equally likely. With `care` at 0.5, left is worth half of
-100 plus half of +100, which is 0.

## Your task

Write `expectimax(state, rounds, ghosts, care, moves, score)` in `expectimax.py`. It returns the
score that Pac-Man can expect with his best play. He moves first.

- Pac-Man is agent 0, and the ghosts are agents 1 to `ghosts`. In one *round*, each moves once, in
  that order.
- `moves(state, agent)` lists the states that the agent can reach: none once the game is over.
- `score(state)` is the value when the game is over, or no rounds are left.

## Hints

Write an inner function of the state, the agent and the rounds left. Only after the last ghost has
moved is a round used up. Then have it shown, to see what minimax's caution costs.
"""

STUB = '''\
def expectimax(state, rounds, ghosts, care, moves, score):
    """The score that Pac-Man can expect."""
    raise NotImplementedError
'''


def cases(dice: Random) -> Iterator[Case]:
    for width, height, ghosts, rounds in (2, 2, 1, 1), (3, 2, 1, 2), (3, 2, 2, 1), (3, 3, 2, 2):
        room = frozenset((x + 1, y + 1) for x in range(width) for y in range(height))
        for care in 0, 1, 0, dice.randint(1, 4) / 10, dice.randint(6, 9) / 10:
            view = random_chase(dice, Floor(width + 2, height + 2, room), ghosts, dots=2)
            yield Case(Node(ROOT, view), rounds, ghosts, care)


def picture(case: Case) -> Picture:
    text = f"{chase_picture(case.root.view).text}\n\n{tree_text(outline(case))}"
    return Picture(text, legend=f"rounds={case.rounds}, ghosts={case.ghosts}, care={case.care}")


def ask(case: Case, learner: Learner, visits: Visits) -> Any:
    nodes = {ROOT: case.root}

    def moves(state: str, agent: int) -> list[str]:
        visits.note(state)
        children = nodes[state].children(agent)
        nodes.update({child.name: child for child in children})
        return [child.name for child in children]

    def score(state: str) -> int:
        visits.note(state, nodes[state].score)
        return nodes[state].score

    return learner.call("expectimax", ROOT, case.rounds, case.ghosts, case.care, moves, score)


def judge(case: Case, learner: Learner) -> None:
    got = ask(case, learner, Visits(len(outline(case))))
    if not is_close(got, expected := value(case, case.root)):
        raise Wrong(f"the value {expected:g}", brief(got))


def suspects(case: Case, learner: Learner) -> list[str]:
    got = ask(case, learner, Visits(len(outline(case))))
    return [slip for slip in SLIPS if is_close(got, value(case, case.root, slip=slip))]


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    tree = outline(case)
    try:
        ending = f"Returned {brief(ask(case, learner, visits := Visits(len(tree))))}"
    except Wrong as wrong:
        ending = f"Stopped: {wrong.got}"
    yield from side_by_side(
        tree, visits, tree, f"{ending}. The value is {value(case, case.root):g}."
    )
    yield gamble()


def gamble() -> Frame:
    """A position where minimax and expectimax disagree, and what each earns there."""
    for case in (case for seed in count() for case in cases(Random(seed)) if case.care == 0):
        options, careful = case.root.children(0), case._replace(care=1)
        worst = {move.name: value(careful, move, 1) for move in options}
        mean = {move.name: value(case, move, 1) for move in options}
        safe, bold = max(worst, key=worst.__getitem__), max(mean, key=mean.__getitem__)
        if case.rounds == 1 and worst[safe] > worst[bold] and mean[bold] > mean[safe]:
            break
    lines = [f"{name.split()[-1]:8} {worst[name]:+6g} {mean[name]:+8.1f}" for name in mean]
    table = Picture("\n".join([f"{'':8}  worst  average", *lines]))
    caption = (
        f"Against careless ghosts, minimax's {safe.split()[-1]} earns {mean[safe]:.1f} on "
        f"average here, and expectimax's {bold.split()[-1]} earns {mean[bold]:.1f}."
    )
    return Frame(chase_picture(case.root.view), caption, table)


KINDS = (
    Kind("there are several ghosts", 0.3, lambda case: case.ghosts > 1),
    Kind("care is between 0 and 1", 0.3, lambda case: 0 < case.care < 1),
)
EXERCISE = Exercise(
    "expectimax", "Expectimax", 310, 4, PAGE, STUB, cases, picture, judge, frames, KINDS, suspects
)
