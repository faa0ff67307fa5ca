"""The exact solver for small endgames: fastest move first, with a memo of its own."""

import numpy as np

from parlour.othello.engine.kernels.bits import count_bits, first_square, without_first
from parlour.othello.engine.kernels.compiler import inline_kernel, kernel
from parlour.othello.engine.kernels.geometry import CORNERS, QUADRANT
from parlour.othello.engine.kernels.last_moves import NO_SCORE, solve_few
from parlour.othello.engine.kernels.memory import on_stack
from parlour.othello.engine.kernels.move_list import MAX_MOVES, ranked, square_of, take_best
from parlour.othello.engine.kernels.moves import final_margin, flips, legal_moves
from parlour.othello.engine.kernels.stability import score_ceiling
from parlour.othello.engine.kernels.table import hash_position
from parlour.othello.engine.kernels.worker import MEMO_SLOTS, MEMO_WORDS, Worker

_OWN, _OTHER, _LOWER, _UPPER = range(MEMO_WORDS)

_QUARTER = np.array([[18, 4, 16, 12], [4, 2, 6, 8], [16, 6, 14, 10], [12, 8, 10, 0]])
_SQUARE_PRIORITY = np.pad(_QUARTER, (0, 4), mode="symmetric").ravel()


@inline_kernel
def weighted_mobility(moves: int) -> int:
    """A move to a corner counts double."""
    return count_bits(moves) + count_bits(moves & CORNERS)


@inline_kernel
def _priority(worker: Worker, square: int, replies: int, odd: int) -> int:
    """Moves that leave few replies have small trees, and are often good too."""
    priority: int = worker.tune[1] * _SQUARE_PRIORITY[square & 63] + worker.tune[2] * (
        odd >> square & 1
    )
    return priority - 64 * weighted_mobility(replies)


@kernel
def solve(worker: Worker, own: int, other: int, moves: int, alpha: int, odd: int) -> int:
    """A null-window search, as in `last_moves`, of four empties or more with `moves` legal."""
    worker.nodes += 1
    if moves == 0:
        replies = legal_moves(other, own)
        if replies:
            return -solve(worker, other, own, replies, ~alpha, odd)
        return final_margin(own, other)

    memo, slot = worker.memo, (hash_position(own, other) & (MEMO_SLOTS - 1)) * MEMO_WORDS
    lower, upper = -64, 64
    if memo[slot + _OWN] == own and memo[slot + _OTHER] == other:
        lower, upper = memo[slot + _LOWER], memo[slot + _UPPER]
        if lower > alpha:
            return lower
    empties = count_bits(~(own | other))
    upper = min(upper, score_ceiling(own, other, alpha, empties))
    if upper <= alpha:
        return upper

    waiting, count = on_stack(MAX_MOVES, np.int64), 0
    flips_at, replies_at = on_stack(64, np.int64), on_stack(64, np.int64)
    while moves:
        square = first_square(moves)
        moves = without_first(moves)
        flipped = flips_at[square] = flips(own, other, square)
        replies = replies_at[square] = legal_moves(other ^ flipped, own | flipped | 1 << square)
        waiting[count] = ranked(square, _priority(worker, square, replies, odd))
        count += 1

    best = NO_SCORE
    while count and best <= alpha:
        square = square_of(take_best(waiting, count))
        count -= 1
        mine, theirs = own | flips_at[square] | 1 << square, other ^ flips_at[square]
        odd_after = odd ^ QUADRANT[square]
        if empties - 1 <= worker.tune[0]:
            score = -solve_few(worker, theirs, mine, ~alpha, odd_after, empties - 1)
        else:
            score = -solve(worker, theirs, mine, replies_at[square], ~alpha, odd_after)
        best = max(best, score)

    memo[slot + _OWN], memo[slot + _OTHER] = own, other
    memo[slot + _LOWER], memo[slot + _UPPER] = (best, upper) if best > alpha else (lower, best)
    return best
