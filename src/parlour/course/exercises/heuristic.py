"""An Othello heuristic, judged by paired games against ours."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import correlation
from typing import NamedTuple

from parlour.course.exercise import Exercise, Frame, Learner, Picture, Wrong
from parlour.course.exercises._boards import board_picture, random_game, rows_of
from parlour.course.plain import brief
from parlour.othello.board import Board, Colour, legal_squares, move_name, squares
from parlour.othello.heuristics import disc_count, weights_and_mobility

PAGE = """\
# A heuristic that beats ours

A search must stop somewhere and guess who is winning. The guess is a *heuristic*. Counting discs is
a poor one, because most discs will flip again. Good players look at other things:

- **Corners** can never flip, and they anchor the discs along the edges.
- **Squares beside an empty corner** are dangerous, for they let the opponent into it.
- **Mobility** is how many moves you have. A player who runs short must play bad ones.
- **Frontier** discs touch an empty square. Each of yours offers your opponent moves.

```
. . . .      The X touches an empty      X X . .      Here the corner is X's,
. X . .      corner. O can play there    X X . .      and the same disc does
. . O .      and keep it for ever.       . . O .      no harm at all.
```

Our heuristic gives each square a fixed weight, and adds a little for mobility. It cannot tell those
two discs apart, and never notices that it has just offered you a corner. Do better.

## Your task

Write `evaluate(board, my_moves, their_moves)` in `heuristic.py`. It returns a number, higher when
the position is better for you.

- `board` is eight strings of `X`, `O` and `.`. You are always `X`, and have just moved.
- `my_moves` and `their_moves` list the squares, such as `"a1"`, where each side could play.

Each player looks one move ahead, and picks the position that its heuristic likes best. Every random
opening is played twice, with the colours swapped. Win 60% of up to 200 games, where a draw is half
a win. Winning 55% earns half marks.

## Hints

Add up a few differences, yours less theirs, each times a weight. Make a corner worth about thirty
moves, and count one that O can take next as nearly lost.
"""

STUB = '''\
def evaluate(board, my_moves, their_moves):
    """A number, higher when the position is better for X."""
    raise NotImplementedError
'''

FULL_SHARE, HALF_SHARE = 0.6, 0.55
OPENINGS, OPENING_PLIES, PAIRS_AT_ONCE = 100, 8, 10
CLEAR_DEVIATIONS = 2.5
CORNERS = 1 << 0 | 1 << 7 | 1 << 56 | 1 << 63


class Case(NamedTuple):
    openings: list[Board]


@dataclass
class Bout:
    """One game between the two heuristics."""

    learner: Colour
    boards: list[Board]
    opinions: list[tuple[Board, float]] = field(default_factory=list)
    """Each position that the learner chose, and its value."""

    @property
    def margin(self) -> int:
        return self.boards[-1].final_margin(self.learner)


def cases(dice: Random) -> Iterator[Case]:
    yield Case([random_game(dice, OPENING_PLIES)[-1] for _ in range(OPENINGS)])


def picture(case: Case) -> Picture:
    return board_picture(case.openings[0], "the first opening")


def opinions(boards: list[Board], learner: Learner) -> list[float]:
    """The learner's values of positions in which they have just moved."""
    questions = [
        (rows_of(it.other, it.own), _move_names(it.other, it.own), _move_names(it.own, it.other))
        for it in boards
    ]
    values = learner.call_each("evaluate", questions)
    for question, board, value in zip(questions, boards, values, strict=True):
        if not (isinstance(value, int | float) and abs(value) < 1e100):
            seen = Board(board.other, board.own)
            legend = f"my_moves is {question[1]}, their_moves is {question[2]}"
            raise Wrong("a finite number", brief(value), picture=board_picture(seen, legend))
    return values


def _move_names(own: int, other: int) -> list[str]:
    return [move_name(move) for move in squares(legal_squares(own, other))]


def play(bouts: list[Bout], learner: Learner) -> None:
    """Plays them out in step, so that one exchange with the learner serves every game."""
    while bouts := [bout for bout in bouts if not bout.boards[-1].is_over()]:
        waiting = []
        for bout in bouts:
            board = bout.boards[-1]
            options = [board.play(move) for move in board.legal_moves()]
            if board.turn is bout.learner and len(options) > 1:
                waiting.append((bout, options))
            else:
                bout.boards.append(min(options, key=weights_and_mobility))
        values = iter(opinions([board for _, options in waiting for board in options], learner))
        for bout, options in waiting:
            chosen = max([(board, next(values)) for board in options], key=lambda pair: pair[1])
            bout.boards.append(chosen[0])
            bout.opinions.append(chosen)


def judge(case: Case, learner: Learner) -> None:
    bouts: list[Bout] = []
    for first in range(0, len(case.openings), PAIRS_AT_ONCE):
        openings = case.openings[first : first + PAIRS_AT_ONCE]
        play(new := [Bout(colour, [board]) for board in openings for colour in Colour], learner)
        bouts += new
        wins = sum((bout.margin > 0) + (bout.margin == 0) / 2 for bout in bouts)
        share, doubt = wins / len(bouts), CLEAR_DEVIATIONS * 0.5 / sqrt(len(bouts))
        if not HALF_SHARE - doubt < share < FULL_SHARE + doubt:
            break  # more games would hardly ever change the mark
    if share < FULL_SHARE:
        worst = min(bouts, key=lambda bout: bout.margin)
        drawn = board_picture(worst.boards[-1], f"your worst game, as {worst.learner.value}")
        got = f"{wins:g} of {len(bouts)}, which is {share:.0%}"
        credit = 0.5 * (share >= HALF_SHARE)
        raise Wrong(f"{FULL_SHARE:.0%} of the games won", got, weakness(bouts), drawn, credit)


def weakness(bouts: list[Bout]) -> str:
    boards, values = zip(*(opinion for bout in bouts for opinion in bout.opinions), strict=True)
    if len(set(values)) == 1:
        return "Every position gets the same value."
    like_ours = correlation(values, [-weights_and_mobility(board) for board in boards])
    if correlation(values, [-disc_count(board) for board in boards]) > 0.95:
        return "It does little but count discs, and most discs will flip again."
    if like_ours < -0.4:
        return "The sign looks wrong: it likes what is good for O. You are X."
    if like_ours > 0.97:
        return "It is much like ours. Use what ours ignores, such as a corner in their_moves."
    won = sum((bout.boards[-1].discs(bout.learner) & CORNERS).bit_count() for bout in bouts)
    if won < 1.8 * len(bouts):
        return "It loses the corners: prize them, and look for them in their_moves."
    return "It gets its share of corners. Look for them in their_moves, and weigh mobility."


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    play([bout := Bout(Colour.BLACK, case.openings[:1])], learner)
    values = dict(bout.opinions)
    for board in bout.boards:
        caption = f"Discs: {board.count(Colour.BLACK)} to {board.count(Colour.WHITE)}"
        if board in values:
            ours = -weights_and_mobility(board)
            caption += f". You value this at {values[board]:g}, and we at {ours}."
        yield Frame(board_picture(board, "you are X, and we are O"), caption)


EXERCISE = Exercise(
    "heuristic", "A heuristic that beats ours", 240, 4, PAGE, STUB, cases, picture, judge, frames
)
