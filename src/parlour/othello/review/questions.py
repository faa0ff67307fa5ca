"""The searches behind a review, each a piece of work that any worker can do.

They are limited by nodes, never by time, so from an empty table a question has one answer.
"""

import threading
from typing import NamedTuple

from parlour.othello.board import Board, Move
from parlour.othello.engine.deepening import Iteration
from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, Engine
from parlour.othello.engine.kernels.units import CERTAIN, LIKELY, NEARLY_SURE

NO_FLOOR = -64.0
OVERRUN = 15
"""An estimate's search that has begun is given up at this many times its nodes."""

END_MARGINS = {LIKELY: 3, NEARLY_SURE: 2, CERTAIN: 0}
_MIDGAME_MARGINS = {14: 3, 8: 4, 0: 6}
"""By the least depth that earns each."""

_HANDOVER = 12


class Question(NamedTuple):
    """Which move, other than the `skipped` ones, is best, if it scores more than `floor`?"""

    board: Board
    skipped: tuple[Move, ...]
    floor: float
    depth: int
    to_the_end: bool
    nodes: int
    """No further iteration begins after this many. A proof is given up there."""
    is_proof: bool = False

    @property
    def key(self) -> str:
        """What its answer is kept under."""
        numbers = (*self.skipped, self.floor, *self[3:])
        return f"{self.board.own:x} {self.board.other:x} {' '.join(f'{it:g}' for it in numbers)}"


class Answer(NamedTuple):
    """With a score that does not pass the question's floor, the move means nothing."""

    move: Move
    score: float
    margin: int
    """By how many discs the score may well be off: 0 if it is proved."""
    nodes: int = 0


def answer(engine: Engine, question: Question, stop: threading.Event) -> Answer:
    """The surest result that the nodes allow. If `stop` gets set, it must not be kept."""
    board, skipped, floor = question[:3]
    limit, spent = question.nodes * (1 if question.is_proof else OVERRUN), 0
    found = Answer(board.legal_moves()[0], floor if skipped else 0, max(_MIDGAME_MARGINS.values()))
    for step in _plan(question):
        if spent >= question.nodes:
            break
        choice = engine.search_once(board, *step, found.score, limit - spent, stop, skipped, floor)
        spent += engine.nodes
        if choice is None:
            break
        score = max(floor, round(choice.score or 0, 1))
        found = Answer(choice.move, score, _margin(step, board.empties), spent)
    return found


def _plan(question: Question) -> list[Iteration]:
    """Every search ends with the same side to move, since the evaluation favours that side."""
    empties, depth = question.board.empties, question.depth
    deepest = min(depth, empties - _HANDOVER) if question.to_the_end else depth
    depths = range(2 - empties % 2, deepest + 1, 2) or [1]
    plan = [Iteration(each, ANALYSIS_CERTAINTY) for each in depths if each < empties]
    ends = [LIKELY, NEARLY_SURE] * question.to_the_end + [CERTAIN] * question.is_proof
    return plan + [Iteration(empties, certainty) for certainty in ends]


def _margin(step: Iteration, empties: int) -> int:
    if step.depth == empties:
        return END_MARGINS[step.certainty]
    return min(margin for depth, margin in _MIDGAME_MARGINS.items() if step.depth >= depth)
