"""Why one move is worse than another, in a player's terms.

The engine decides which is worse. A reason is a fact that holds in the line after that move and
not in the line after the better one. Of several, the one likely to be worth most is given.
"""

from typing import NamedTuple

from parlour.othello.board import Board, Move, move_name, squares
from parlour.othello.ideas import Idea
from parlour.othello.interactive import colour_name, shown_moves
from parlour.othello.player import Choice
from parlour.othello.why.line import Line
from parlour.othello.why.reasons import KINDS, Reason
from parlour.support.translation import _

DEPTH = 10
"""Of a search whose lines are long enough to explain by."""
LEAST_LOSS = 2
"""A smaller difference may be the search's own error, and gets no reason."""

_SHOWN_PLIES = 6


class Explanation(NamedTuple):
    better: Move
    loss: float
    idea: Idea | None
    """None when there is no simple reason, and the sentence gives the line."""
    sentence: str
    squares: tuple[Move, ...]
    """Those that the sentence is about."""
    line: tuple[Move, ...]
    """The worse move, and the best play after it until the idea shows."""


def loss_of(better: Choice, worse: Choice) -> float:
    """In discs, and 0 where only the same outcome is known of both."""
    if better.sign == worse.sign and (better.sign_only or worse.sign_only):
        return 0
    return (better.score or 0) - (worse.score or 0)


def explain(board: Board, better: Choice, worse: Choice) -> Explanation:
    """Both are a search's choices in `board`, with their lines."""
    good, bad, loss = Line.of(board, better), Line.of(board, worse), loss_of(better, worse)
    kinds = KINDS if loss >= LEAST_LOSS else ()
    reasons = (reason for kind in kinds for reason in kind(good, bad))
    plain = Reason(None, 0, _("With {move}, best play goes {line}."), 0, _SHOWN_PLIES, {})
    reason = max(reasons, key=lambda it: it.weight, default=plain)
    line = bad.moves[: reason.plies]
    sentence = reason.words.format(
        move=move_name(worse.move),
        better=move_name(better.move),
        mover=colour_name(board.turn),
        opponent=colour_name(board.turn.opponent),
        line=shown_moves(line),
        **reason.fields,
    )
    marked = tuple(squares(reason.marked))
    return Explanation(better.move, loss, reason.idea, sentence, marked, line)
