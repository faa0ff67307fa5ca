"""Move ordering for our alpha-beta, with no sight of the board."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

from parlour.course.exercise import Exercise, Frame, Learner, Picture, Wrong
from parlour.course.exercises._boards import board_picture, random_game
from parlour.course.exercises._trees import ROOT, side_by_side
from parlour.course.plain import brief
from parlour.othello.board import Board, Colour, Move, move_name, parse_move
from parlour.othello.classic import INFINITY, ScoredLine, Search
from parlour.othello.heuristics import Heuristic, square_weights

PAGE = """\
# Move ordering

Alpha-beta stops trying replies as soon as one is good enough to refute a move. So order matters.
Suppose that X is already sure of +3, and O has four replies to X's next idea:

```
scores of O's replies     positions visited
+8  +6  +5  -2            4
-2  +5  +6  +8            1, since -2 settles it
```

The value is the same either way, but the saving is repeated at every level of the tree. With the
best move always first, a search goes about twice as deep as minimax for the same work.

Of course, if you knew the best move you would not be searching. You need a cheap guess, and there
are three good ones:

- **The square.** Corners are usually strong, and the squares beside them weak.
- **The killer.** A move that was best a moment ago, in a similar position, is often best again.
- **History.** So is a move that has often been best in this search.

## Your task

Write `order_moves(moves, killer, history)` in `ordering.py`. Our alpha-beta calls it wherever there
is a choice, and tries the moves in the order that you return. You do not see the board.

- `moves` lists the legal squares, such as `"c4"`, shuffled. Return each exactly once.
- `killer` is the latest best move at this depth, or `None`. It may not be legal here.
- `history` is a dict that says, for each of `moves`, how often it has been this player's best.

Over a batch of positions, visit at most 70% of the nodes that the shuffled order needs. At most 80%
earns half marks.

## Hints

`sorted` takes a `key`, and puts the smallest first. A key that is a tuple breaks ties.
"""

STUB = '''\
def order_moves(moves, killer, history):
    """The same moves, the most promising first."""
    raise NotImplementedError
'''

FULL_SHARE, HALF_SHARE = 0.7, 0.8
POSITIONS, DEPTH = 30, 3

Order = Callable[[list[str], str | None, dict[str, int]], Any]


class Case(NamedTuple):
    boards: list[Board]
    seed: int


class OrderedSearch(Search):
    """Our alpha-beta, which keeps killers and history, and leaves the order to `order`."""

    def __init__(self, order: Order, seed: int, heuristic: Heuristic = square_weights) -> None:
        super().__init__(heuristic)
        self._order, self._dice = order, Random(seed)
        self._killers: dict[int, str] = {}
        self._history: Counter[tuple[Colour, str]] = Counter()

    def alpha_beta(
        self, board: Board, depth: int, alpha: int = -INFINITY, beta: int = INFINITY
    ) -> ScoredLine:
        best = super().alpha_beta(board, depth, alpha, beta)
        if best.line and best.score > alpha:  # otherwise no move was shown to be best
            self._killers[board.empties] = name = move_name(best.line[0])
            self._history[board.turn, name] += 1
        return best

    def moves(self, board: Board) -> list[Move]:
        names = [move_name(move) for move in board.legal_moves()]
        if len(names) == 1:
            return board.legal_moves()
        self._dice.shuffle(names)
        history = {name: self._history[board.turn, name] for name in names}
        got = self._order(names, self._killers.get(board.empties), history)
        if not isinstance(got, list | tuple) or sorted(got, key=str) != sorted(names):
            slip = "Moves are lost, repeated or added. Is the killer legal here?"
            if got is None:
                slip = "Nothing is returned: list.sort returns None, unlike sorted."
            raise Wrong(f"{names} in some order", brief(got), slip, board_picture(board))
        return [parse_move(name) for name in got]


def unchanged(moves: list[str], killer: str | None, history: dict[str, int]) -> list[str]:
    return moves


def cases(dice: Random) -> Iterator[Case]:
    boards = [random_game(dice, dice.randint(20, 44))[-1] for _ in range(POSITIONS)]
    yield Case(boards, dice.getrandbits(32))


def picture(case: Case) -> Picture:
    return board_picture(case.boards[0], f"the first of {len(case.boards)} positions")


def judge(case: Case, learner: Learner) -> None:
    heuristic = cache(square_weights)

    def nodes(order: Order) -> int:
        searches = [OrderedSearch(order, case.seed, heuristic) for _ in case.boards]
        for search, board in zip(searches, case.boards, strict=True):
            search.alpha_beta(board, DEPTH)
        return sum(search.nodes for search in searches)

    theirs, shuffled = nodes(partial(learner.call, "order_moves")), nodes(unchanged)
    if (share := theirs / shuffled) > FULL_SHARE:
        slip = "The order helps too little. Combine the square, the killer and the history."
        if share > 1.25:
            slip = "The order is worse than chance. The most promising move must go first."
        expected = f"at most {int(FULL_SHARE * shuffled):,} nodes"
        got = f"{theirs:,}, which is {share:.0%} of the shuffled order's {shuffled:,}"
        raise Wrong(expected, got, slip, credit=0.5 * (share <= HALF_SHARE))


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    """Two moves deep, so that the trees are small enough to watch."""
    root, tree = case.boards[0], {ROOT: ""}
    leaves: dict[Board, str] = {}
    for move in root.legal_moves():
        tree[first := f"{ROOT} {move_name(move)}"] = ""
        for reply in (board := root.play(move)).legal_moves():
            leaves[board.play(reply)] = position = f"{first} {move_name(reply)}"
            tree[position] = ""

    def visits(order: Order) -> dict[str, str]:
        notes = {ROOT: "opened"}

        def score(leaf: Board) -> int:
            notes[leaves[leaf].rpartition(" ")[0]] = "opened"
            notes[leaves[leaf]] = f"scored {square_weights(leaf):+}"
            return square_weights(leaf)

        OrderedSearch(order, case.seed, score).alpha_beta(root, 2)
        return notes

    theirs, ours = visits(partial(learner.call, "order_moves")), visits(unchanged)
    ending = f"Your order visits {len(theirs)} positions, and the shuffled one visits {len(ours)}."
    return side_by_side(tree, theirs, ours, ending)


EXERCISE = Exercise("ordering", "Move ordering", 250, 3, PAGE, STUB, cases, picture, judge, frames)
