"""Judging a game's moves from the last to the first: which questions to ask, and what follows."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.othello.board import Board, Colour, Move
from parlour.othello.engine.kernels.units import NEARLY_SURE
from parlour.othello.review.findings import Verdict
from parlour.othello.review.questions import END_MARGINS, NO_FLOOR, OVERRUN, Answer, Question

END_REACH = 5
"""A selective search to the end takes about as long as a midgame search this much shallower."""

BOOK_MARGIN = 2

_MIDGAME_NODES = 400_000
_END_NODES = 3_000_000
_CHECK_FACTOR = 3
"""The move that makes another look a mistake gets this many times more, all to itself."""
_PROOF_FACTOR = 4
"""A proof takes so much longer that it begins only if the nodes would pay for this many more."""
_PROOF_REACH = 2
"""Nor does one begin with more empties than this past the exact ones: it would be given up."""
_NODES_DEPTH, _GROWTH_PER_DEPTH = 24, 1.6
"""The nodes are for reviews up to this depth, and grow beyond it."""

_SOLVING_NODES = 200_000_000
"""For one exact score. Lopsided positions could take minutes."""
_QUICK_PROOF_EMPTIES = 21
"""Past this, an estimate comes first, from which other workers can go on."""


class Turn(NamedTuple):
    """A move of the game."""

    board: Board
    move: Move
    twins: tuple[Move, ...]
    """The move, and any that are the same on a symmetrical board."""
    book: dict[Move, float]
    """Best first."""


class Finding(NamedTuple):
    """The arguments of `Review.with_next`."""

    score: float
    best: Move
    best_score: float
    margin: int
    book: bool = False


class Examiner:
    """Walks back through one game.

    A played move is worth what the position after it was found to be worth, so each search only
    asks whether another move is better. Where `ask` has no answer yet, the walk goes on with the
    likeliest one, so as to find the questions that will probably be asked next.
    """

    def __init__(
        self, depth: int, exact_empties: int, ask: Callable[[Question], Answer | None]
    ) -> None:
        self._depth, self._exact_empties, self._ask = depth, exact_empties, ask
        self._effort = _GROWTH_PER_DEPTH ** max(0, depth - _NODES_DEPTH)
        self._provable_empties = exact_empties + _PROOF_REACH
        self._black_lead: float | None = None
        self._margin = 0
        """Of `_black_lead`. While it is 0, earlier positions are worth solving."""

    def start_before(self, board: Board, exact_score: float) -> None:
        self._black_lead = _sign(board) * exact_score

    def step_back(self, turn: Turn) -> Finding:
        """Judge the game's last move, and on each further call the one before."""
        sign = _sign(turn.board)
        if self._black_lead is None:
            played = self._score(turn.board, Answer(turn.move, 0, 0))
        else:
            played = Answer(turn.move, sign * self._black_lead, self._margin)
        self._margin = played.margin
        rival = self._rival(turn, played)
        margin = max(rival.margin, played.margin)
        best = rival if rival.score > played.score else played
        self._black_lead, self._margin = sign * best.score, margin and max(1, rival.margin)
        return Finding(played.score, best.move, best.score, margin)

    def _rival(self, turn: Turn, played: Answer) -> Answer:
        """The best of the other moves, if it scores more than the played one."""
        board = turn.board
        if len(board.legal_moves()) == len(turn.twins):
            return played
        if turn.book:
            rivals = (Answer(*it, BOOK_MARGIN) for it in turn.book.items())
            alone = played._replace(margin=BOOK_MARGIN)
            return next((it for it in rivals if it.move not in turn.twins), alone)
        found = self._deepen(board, self._depth, turn.twins, played.score) or played
        is_proved = found.margin == played.margin == 0
        if is_proved or found.score - played.score < Verdict.INACCURACY.value:
            return found
        checked = self._score(board, found, _CHECK_FACTOR)
        is_late = board.empties <= self._depth + END_REACH
        if is_late and 0 < checked.score - played.score <= checked.margin:
            return played._replace(margin=checked.margin)  # unproved, such a gain is a toss-up
        return checked._replace(margin=max(1, checked.margin))  # a third move may be better still

    def _score(self, board: Board, expected: Answer, factor: int = 1) -> Answer:
        """One move's score, from `factor` times the usual nodes."""
        move, after = expected.move, board.play(expected.move)
        if after.is_over():
            return Answer(move, after.final_margin(board.turn), 0)
        reply = self._deepen(after, self._depth + (factor > 1) * 2 - 1, (), NO_FLOOR, factor)
        return Answer(move, -reply.score, reply.margin) if reply else expected

    def _deepen(
        self, board: Board, depth: int, skipped: tuple[Move, ...], floor: float, factor: int = 1
    ) -> Answer | None:
        """An estimate, and then a proof if one is due or looks cheap."""
        empties = board.empties
        solves = self._margin == 0 and empties <= self._exact_empties
        to_the_end = solves or empties <= depth + END_REACH
        nodes = round(self._effort * factor * (_END_NODES if to_the_end else _MIDGAME_NODES))
        limit = round(self._effort * _SOLVING_NODES) if solves else OVERRUN * nodes
        # Adding zero makes -0.0 the same question as 0.
        proof = Question(board, skipped, floor + 0.0, depth, to_the_end, limit, is_proof=True)
        if solves and empties <= _QUICK_PROOF_EMPTIES:
            return self._ask(proof)
        cheap = nodes // _PROOF_FACTOR
        estimate = self._ask(proof._replace(nodes=cheap if solves else nodes, is_proof=False))
        if estimate is None:
            return None
        is_cheap = estimate.margin == END_MARGINS[NEARLY_SURE] and estimate.nodes < cheap
        # Beside a played move whose own score is unproved, a proof would settle nothing.
        is_useful = empties <= self._provable_empties and not (skipped and self._margin)
        if not (solves or (is_cheap and is_useful)):
            return estimate
        found = self._ask(proof) or estimate._replace(margin=0)
        if found.margin:
            self._provable_empties = min(self._provable_empties, empties - 1)
        return found


def _sign(board: Board) -> int:
    return 1 if board.turn is Colour.BLACK else -1
