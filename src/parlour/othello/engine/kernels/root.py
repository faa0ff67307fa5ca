"""The root of a search: aspiration windows around a guess."""

import numpy as np

from parlour.othello.engine.kernels.compiler import entry_point
from parlour.othello.engine.kernels.memory import on_stack
from parlour.othello.engine.kernels.position import CODES_PER_PLY, count_empties, position_of
from parlour.othello.engine.kernels.search import search
from parlour.othello.engine.kernels.units import DISC, NO_MOVE
from parlour.othello.engine.kernels.worker import Worker

_CODES = 65 * CODES_PER_PLY


@entry_point
def search_root(
    worker: Worker,
    own: int,
    other: int,
    guess: int,
    low: int,
    high: int,
    depth: int,
    certainty: int,
) -> int:
    """The score, or a bound if it is not strictly between `low` and `high`.

    A narrow window is searched much faster than a wide one, so start at `guess`, and move and widen
    the window until the score is inside it. Sets `worker.root_move`.
    """
    position = position_of(own, other, on_stack(_CODES, np.uint16))
    empties = count_empties(position)
    worker.root_empties, worker.root_move, worker.settled_empties = empties, NO_MOVE, 0
    depth, reach = min(depth, empties), 2 * DISC
    if depth == empties:
        # Final margins are even, so this first window holds just one of them.
        guess, reach = (guess + DISC) // (2 * DISC) * (2 * DISC), DISC
    guess = max(low + 1, min(guess, high - 1))
    alpha, beta = max(guess - reach, low), min(guess + reach, high)
    failed_high = failed_low = False
    while True:
        score = search(worker, position, alpha, beta, depth, certainty)
        if alpha < score < beta or not low < score < high or worker.nodes >= worker.node_limit:
            return score
        # Selective searches can contradict each other. From then on the window may only grow, or
        # it could swing to and fro for ever.
        if score >= beta:
            failed_high = True
            alpha, beta = alpha if failed_low else score - DISC, min(score + reach, high)
        else:
            failed_low = True
            alpha, beta = max(score - reach, low), beta if failed_high else score + DISC
        reach += 2 * DISC if depth == empties else reach
