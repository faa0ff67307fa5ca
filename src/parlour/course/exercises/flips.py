"""Othello's rules, on boards of any shape."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any, NamedTuple

from parlour.course.exercise import NO_SLIP, Exercise, Frame, Kind, Learner, Picture, Wrong
from parlour.course.exercises._boards import grid_text
from parlour.course.plain import brief

PAGE = """\
# Legal moves and flips

In Othello you move by trapping. Put a disc on an empty square and look outward in all eight
directions. Wherever you see an unbroken run of your opponent's discs with one of yours straight
after it, that run flips to your colour. A move that flips nothing is not legal.

```
  0 1 2 3 4        X plays at *, which is (0, 0).
0 * O O X O        Right: two Os and then an X, so (1, 0) and (2, 0) flip.
1 O O . . .        Diagonal: one O and then an X, so (1, 1) flips.
2 O . X # .        Down: two Os and then the edge, so nothing flips.
```

The O at (4, 0) is safe, since a run ends at the first X. Flipped discs set off no further flips.

Our boards have been in the attic. They come in any width and height, and the mice have left holes,
drawn `#`. Nobody can play in a hole, and it breaks a run just as the edge does.

## Your task

Write two functions in `flips.py`. The `board` is a list of strings made of `X`, `O`, `.` and `#`.
A square is `(column, row)`, so it holds `board[row][column]`. The `player` is `"X"` or `"O"`.

- `flips(board, square, player)` lists the squares that the move would flip, in any order. The list
  is empty if the move is not legal.
- `legal_moves(board, player)` lists the squares where the player may move, in any order. With
  `flips` written, it takes a line or two.

## Hints

A direction is a pair of steps, such as `(1, -1)`, so one loop serves all eight. Beware of the left
and top edges: in Python, `board[-1]` is no error, but the bottom row.
"""

STUB = '''\
def flips(board, square, player):
    """The squares, each (column, row), that this move would flip."""
    raise NotImplementedError


def legal_moves(board, player):
    """The squares where the player may move."""
    raise NotImplementedError
'''

WRAPS = "A line wraps round the edge: a negative index counts from the far side."
UNCLOSED = "A run flips although none of the player's discs closes it."
JUMPS_GAPS = "A run carries on across an empty square or a hole."
HOLES_FLIP = "A hole is taken for one of the opponent's discs."
TAKEN = "A move is allowed on a square that is not empty."
STRAIGHT = "The diagonals are left out."
ONE_LINE = "Only one direction flips, though a move can trap several runs."
SLIPS = WRAPS, UNCLOSED, JUMPS_GAPS, HOLES_FLIP, TAKEN, STRAIGHT, ONE_LINE

Square = tuple[int, int]


class Case(NamedTuple):
    board: list[str]
    player: str

    @property
    def squares(self) -> list[Square]:
        return list(product(range(len(self.board[0])), range(len(self.board))))


def cases(dice: Random) -> Iterator[Case]:
    for width, height in (3, 1), (1, 4), (5, 1), (3, 3), (4, 3), (4, 5), (6, 6), (9, 7):
        for player, holes in product("XO" * 2, (0, 1)):
            tries = (scattered(dice, width, height, player, holes) for _ in range(3))
            yield max(tries, key=move_count)


def scattered(dice: Random, width: int, height: int, player: str, holes: int) -> Case:
    rows = [dice.choices("XO.#", (4, 4, 3, 2 * holes), k=width) for _ in range(height)]
    return Case(["".join(row) for row in rows], player)


def move_count(case: Case) -> int:
    return sum(bool(flipped(case, square)) for square in case.squares)


def runs(case: Case, square: Square, slip: str = "") -> Iterator[list[Square]]:
    """The runs that a move traps, or that it would seem to for someone making the `slip`."""
    board, width, height = case.board, len(case.board[0]), len(case.board)
    if board[square[1]][square[0]] != "." and slip != TAKEN:
        return
    foes = "XO".replace(case.player, "") + "#" * (slip == HOLES_FLIP)
    left, top = (-width, -height) if slip == WRAPS else (0, 0)
    for across, down in product((-1, 0, 1), repeat=2):
        if not (across or down) or (slip == STRAIGHT and across and down):
            continue
        run, cell, (x, y) = [], "", square
        while left <= (x := x + across) < width and top <= (y := y + down) < height:
            if (cell := board[y][x]) in foes:
                run.append((x, y))
            elif cell == case.player or slip != JUMPS_GAPS:
                break
        if run and (cell == case.player or slip == UNCLOSED):
            yield run


def flipped(case: Case, square: Square, slip: str = "") -> list[Square]:
    return sorted(disc for run in runs(case, square, slip) for disc in run)


def tidy(answer: Any) -> Any:
    """Squares in order, however they were collected. Any other answer is left as it is."""
    try:
        return sorted((column, row) for column, row in answer)
    except (TypeError, ValueError):
        return answer


def answers(case: Case, learner: Learner) -> dict[Square, Any]:
    questions = [(case.board, square, case.player) for square in case.squares]
    return dict(zip(case.squares, map(tidy, learner.call_each("flips", questions)), strict=True))


def picture(case: Case, move: Square | None = None, discs: Any = ()) -> Picture:
    rows = [list(row) for row in case.board]
    for x, y in case.squares:
        if isinstance(discs, list) and (x, y) in discs:
            rows[y][x] = "+"
        elif (x, y) == move and rows[y][x] == ".":
            rows[y][x] = "*"
    text = grid_text(["".join(row) for row in rows], "012345678", 0)
    meanings = {"#": "hole", "*": "the move", "+": "flipped"}
    legend = [f"{symbol} {meaning}" for symbol, meaning in meanings.items() if symbol in text]
    return Picture(text, "board", ", ".join([f"{case.player} to move", *legend]))


def suspects(case: Case, learner: Learner) -> list[str]:
    def fits(square: Square, got: object, slip: str) -> bool:
        if slip == ONE_LINE:
            return got in ([sorted(run) for run in runs(case, square)] or [[]])
        return got == flipped(case, square, slip)

    given = answers(case, learner).items()
    fitting = [slip for slip in SLIPS if all(fits(*answer, slip) for answer in given)]
    return fitting + [NO_SLIP] * all(fits(*answer, NO_SLIP) for answer in given)


def judge(case: Case, learner: Learner) -> None:
    for square, got in answers(case, learner).items():
        if got != (expected := flipped(case, square)):
            raise Wrong(
                f"{expected} from flips at {square}", brief(got), picture=picture(case, square)
            )
    legal = [square for square in case.squares if flipped(case, square)]
    if (got := tidy(learner.call("legal_moves", case.board, case.player))) != legal:
        swapped = got == sorted((row, column) for column, row in legal)
        slip = "It would be right with rows and columns swapped." if swapped else ""
        raise Wrong(f"{legal} from legal_moves", brief(got), slip, credit=2 / 3)


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    yield Frame(picture(case), "Each move in turn: your flips, and ours beside them")
    for square, got in answers(case, learner).items():
        if (expected := flipped(case, square)) or got:
            caption = f"{case.player} at {square} flips {brief(got)}"
            yield Frame(picture(case, square, got), caption, picture(case, square, expected))


KINDS = [Kind("the board has holes", 0.3, lambda case: "#" in "".join(case.board))]
EXERCISE = Exercise(
    "flips",
    "Legal moves and flips",
    210,
    3,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    KINDS,
    suspects,
)
