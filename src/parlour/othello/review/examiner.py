"""The searches behind a review. They are limited by nodes, never by time, so they repeat."""

import math
import threading
from typing import NamedTuple

from parlour.othello.board import Board, Colour, Move
from parlour.othello.book.book import Book
from parlour.othello.engine.deepening import Iteration
from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, Engine
from parlour.othello.engine.kernels.units import CERTAIN, LIKELY, NEARLY_SURE
from parlour.othello.review.findings import Review, Verdict
from parlour.othello.symmetry import distinct_moves, equivalent_moves

END_REACH = 5
"""A selective search to the end takes about as long as a midgame search this much shallower."""

BOOK_MARGIN = 2
_END_MARGINS = {LIKELY: 3, NEARLY_SURE: 2, CERTAIN: 0}
_MIDGAME_MARGINS = {14: 3, 8: 4, 0: 6}
"""By the least depth that earns each."""

# No further search of a position begins after this many nodes.
_MIDGAME_NODES = 400_000
_END_NODES = 2_000_000
_CHECK_FACTOR = 3
"""The move that makes another look a mistake gets this many times more, all to itself."""
_PROOF_FACTOR = 4
"""A proof takes so much longer that it begins only if the nodes would pay for this many more."""
_PROOF_REACH = 2
"""Nor does one begin with more empties than this past the exact ones: it would be given up."""
_OVERRUN = 15
"""A search that has begun is given up at this many times the nodes."""
_NODES_DEPTH, _GROWTH_PER_DEPTH = 24, 1.6
"""The nodes are for reviews up to this depth, and grow beyond it."""

_SOLVING_NODES = 250_000_000
"""For all of a game's exact scores together. Lopsided positions could take minutes."""

_HANDOVER = 12
_GLANCE_DEPTH = 8


class Finding(NamedTuple):
    """The arguments of `Review.with_next`."""

    score: float
    best: Move
    best_score: float
    margin: int
    book: bool = False


class _Estimate(NamedTuple):
    move: Move
    score: float
    margin: int


class Examiner:
    """Walks back through one game, keeping the engine's table.

    A played move is worth what the position after it was found to be worth, so each search only
    asks whether another move is better.
    """

    def __init__(self, engine: Engine, book: Book, review: Review, stop: threading.Event) -> None:
        self._engine, self._book, self._stop = engine, book, stop
        self._depth, self._exact_empties = review.depth, review.exact_empties
        self._effort = _GROWTH_PER_DEPTH ** max(0, review.depth - _NODES_DEPTH)
        self._solving_nodes = self._effort * _SOLVING_NODES
        self._provable_empties = review.exact_empties + _PROOF_REACH
        self._black_lead: float | None = None
        self._margin = 0
        """Of `_black_lead`. While it is 0, earlier positions are worth solving."""

    def step_back(self, board: Board, move: Move) -> Finding:
        """Judge the game's last move, and on each further call the one before."""
        sign = 1 if board.turn is Colour.BLACK else -1
        if self._black_lead is None:
            played = self._score(board, move)
        else:
            played = _Estimate(move, sign * self._black_lead, self._margin)
        self._margin = played.margin
        rival = self._rival(board, played)
        margin = max(rival.margin, played.margin)
        best = rival if rival.score > played.score else played
        self._black_lead, self._margin = sign * best.score, margin and max(1, rival.margin)
        return Finding(played.score, best.move, best.score, margin)

    def _rival(self, board: Board, played: _Estimate) -> _Estimate:
        """The best of the other moves, or the played one if none seems better."""
        twins = equivalent_moves(board, played.move)
        others = [move for move in distinct_moves(board) if move not in twins]
        if not others:
            return played
        if known := self._book.moves(board):
            rivals = (_Estimate(it.move, it.score or 0, BOOK_MARGIN) for it in known)
            alone = played._replace(margin=BOOK_MARGIN)
            return next((it for it in rivals if it.move not in twins), alone)
        found = self._deepen(board, self._depth, played.score)
        if found.margin == played.margin == 0:
            return found
        if found.score - played.score < Verdict.INACCURACY.value:
            return played._replace(margin=found.margin) if found.move in twins else found
        suspect = found.move
        if suspect in twins:  # blind to what the game went on to show, it may have missed a move
            suspect = max(others, key=lambda move: self._score(board, move, 0).score)
        checked = self._score(board, suspect, _CHECK_FACTOR)
        is_late = board.empties <= self._depth + END_REACH
        if is_late and 0 < checked.score - played.score <= checked.margin:
            return played._replace(margin=checked.margin)  # unproved, such a gain is a toss-up
        return checked._replace(margin=max(1, checked.margin))  # a third move may be better still

    def _score(self, board: Board, move: Move, factor: int = 1) -> _Estimate:
        """One move's score, from `factor` times the usual nodes. With 0 it is a mere glance."""
        after = board.play(move)
        if after.is_over():
            return _Estimate(move, after.final_margin(board.turn), 0)
        reply = self._deepen(after, self._depth + (factor > 1) * 2 - 1, -math.inf, factor)
        return _Estimate(move, -reply.score, reply.margin)

    def _deepen(self, board: Board, depth: int, floor: float, factor: int = 1) -> _Estimate:
        """The surest result that the nodes allow. The score is expected to reach `floor`."""
        empties = board.empties
        solves = factor > 0 and self._margin == 0 and empties <= self._exact_empties
        to_the_end = solves or (factor > 0 and empties <= depth + END_REACH)
        nodes = self._effort * (factor or 1) * (_END_NODES if to_the_end else _MIDGAME_NODES)
        limit = max(self._solving_nodes, _OVERRUN * nodes) if solves else _OVERRUN * nodes
        found, spent = _Estimate(board.legal_moves()[0], 0, max(_MIDGAME_MARGINS.values())), 0
        plan = _plan(empties, depth if factor else min(depth, _GLANCE_DEPTH), to_the_end)
        for step in plan:
            is_proof = step.certainty == CERTAIN
            is_too_dear = spent * (_PROOF_FACTOR if is_proof else 1) >= nodes
            if not solves and (is_too_dear or (is_proof and empties > self._provable_empties)):
                break
            left = max(1, round(limit - spent))
            guess = max(found.score, floor) if step.depth == empties else found.score
            choice = self._engine.search_once(board, *step, guess, left, self._stop)
            spent += self._engine.nodes
            if choice is None:
                if is_proof:
                    self._provable_empties = min(self._provable_empties, empties - 1)
                break
            found = _Estimate(choice.move, round(choice.score or 0, 1), _margin(step, empties))
        if solves:
            self._solving_nodes -= spent
        return found


def _plan(empties: int, depth: int, to_the_end: bool) -> list[Iteration]:
    """Every search ends with the same side to move, since the evaluation favours that side."""
    deepest = min(depth, empties - _HANDOVER) if to_the_end else depth
    depths = range(2 - empties % 2, deepest + 1, 2) or [1]
    plan = [Iteration(each, ANALYSIS_CERTAINTY) for each in depths if each < empties]
    ends = (LIKELY, NEARLY_SURE, CERTAIN) if to_the_end else ()
    return plan + [Iteration(empties, certainty) for certainty in ends]


def _margin(step: Iteration, empties: int) -> int:
    if step.depth == empties:
        return _END_MARGINS[step.certainty]
    return min(margin for depth, margin in _MIDGAME_MARGINS.items() if step.depth >= depth)
