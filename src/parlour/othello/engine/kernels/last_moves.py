"""The last few empty squares, where most nodes are and bookkeeping costs more than it saves.

Like the rest of the solver, these count in discs and search a null window: a result above `alpha`
is a lower bound on the final margin, and any other result is an upper bound.
"""

from parlour.othello.engine.kernels.bits import count_bits, first_square, without_first
from parlour.othello.engine.kernels.compiler import inline_kernel, kernel
from parlour.othello.engine.kernels.geometry import CORNERS, NEIGHBOURS, QUADRANT, X_SQUARES
from parlour.othello.engine.kernels.moves import count_last_flips, final_margin, flips, legal_moves
from parlour.othello.engine.kernels.stability import score_ceiling
from parlour.othello.engine.kernels.worker import Worker

NO_SCORE = -65


@inline_kernel
def odd_quadrants(empty: int) -> int:
    """The quadrants with an odd number of empties. Moving there tends to win the last move."""
    odd = 0
    for corner in (0, 7, 56, 63):
        odd |= QUADRANT[corner] & -(count_bits(empty & QUADRANT[corner]) & 1)
    return odd


@inline_kernel
def _try_flips(own: int, other: int, square: int) -> int:
    return flips(own, other, square) if NEIGHBOURS[square & 63] & other else 0


@inline_kernel
def solve_one(worker: Worker, own: int, alpha: int, square: int) -> int:
    worker.nodes += 1
    if_we_fill_it = 2 * count_bits(own) - 62
    turned = count_last_flips(own, square)
    if turned:
        return if_we_fill_it + 2 * turned
    if_nobody_does = if_we_fill_it if if_we_fill_it > 0 else if_we_fill_it - 2
    if if_nobody_does <= alpha:
        return if_nobody_does
    turned = count_last_flips(~own, square)
    return if_we_fill_it - 2 - 2 * turned if turned else if_nobody_does


@inline_kernel
def _best_of_two(worker: Worker, own: int, other: int, alpha: int, first: int, second: int) -> int:
    worker.nodes += 1
    best = NO_SCORE
    flipped = _try_flips(own, other, first)
    if flipped:
        best = -solve_one(worker, other ^ flipped, ~alpha, second)
        if best > alpha:
            return best
    flipped = _try_flips(own, other, second)
    if flipped:
        best = max(best, -solve_one(worker, other ^ flipped, ~alpha, first))
    return best


@inline_kernel
def solve_two(worker: Worker, own: int, other: int, alpha: int, first: int, second: int) -> int:
    """The opponent's null window is at -alpha - 1, which is `~alpha`."""
    best = _best_of_two(worker, own, other, alpha, first, second)
    if best != NO_SCORE:
        return best
    best = _best_of_two(worker, other, own, ~alpha, first, second)
    return -best if best != NO_SCORE else final_margin(own, other)


@inline_kernel
def _best_of_three(worker: Worker, own: int, other: int, alpha: int, odd: int) -> int:
    worker.nodes += 1
    empty = ~(own | other)
    # With three empties, a quadrant is odd if it has one or all of them.
    first = first_square(empty & odd)
    second = first_square(empty ^ 1 << first)
    third = first_square(without_first(empty ^ 1 << first))
    best = NO_SCORE
    for square, left, right in (
        (first, second, third),
        (second, first, third),
        (third, first, second),
    ):
        flipped = _try_flips(own, other, square)
        if flipped:
            mine = own | flipped | 1 << square
            best = max(best, -solve_two(worker, other ^ flipped, mine, ~alpha, left, right))
            if best > alpha:
                break
    return best


@kernel
def solve_three(worker: Worker, own: int, other: int, alpha: int, odd: int) -> int:
    best = _best_of_three(worker, own, other, alpha, odd)
    if best != NO_SCORE:
        return best
    if legal_moves(other, own):
        return -solve_three(worker, other, own, ~alpha, odd)
    return final_margin(own, other)


@inline_kernel
def _prefer(moves: int, squares: int) -> int:
    return moves & squares if moves & squares else moves


@kernel
def solve_few(worker: Worker, own: int, other: int, moves: int, alpha: int, odd: int) -> int:
    """From four empties up: no table, and moves ordered by their squares alone."""
    worker.nodes += 1
    empties = count_bits(~(own | other))
    ceiling = score_ceiling(own, other, alpha, empties)
    if ceiling <= alpha:
        return ceiling
    if moves == 0:
        replies = legal_moves(other, own)
        if replies:
            return -solve_few(worker, other, own, replies, ~alpha, odd)
        return final_margin(own, other)
    best = NO_SCORE
    while moves and best <= alpha:
        square = first_square(_prefer(_prefer(_prefer(moves, odd), CORNERS), ~X_SQUARES))
        moves ^= 1 << square
        flipped = flips(own, other, square)
        mine, theirs = own | flipped | 1 << square, other ^ flipped
        odd_after = odd ^ QUADRANT[square & 63]
        if empties == 4:
            score = -solve_three(worker, theirs, mine, ~alpha, odd_after)
        else:
            score = -solve_few(worker, theirs, mine, legal_moves(theirs, mine), ~alpha, odd_after)
        best = max(best, score)
    return best
