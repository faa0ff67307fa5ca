"""The exact solver for small endgames: fastest move first, with a memo of its own."""

import numpy as np

from parlour.othello.engine.kernels import ordering
from parlour.othello.engine.kernels.bits import count_bits, first_square, shift_down, without_first
from parlour.othello.engine.kernels.compiler import inline_kernel, kernel
from parlour.othello.engine.kernels.last_moves import NO_SCORE, solve_few
from parlour.othello.engine.kernels.lines import flips, legal_moves
from parlour.othello.engine.kernels.memory import on_stack
from parlour.othello.engine.kernels.moves import final_margin
from parlour.othello.engine.kernels.stability import score_ceiling
from parlour.othello.engine.kernels.table import hash_position
from parlour.othello.engine.kernels.vectors import highest_lane, load, store, where_positive, zeros
from parlour.othello.engine.kernels.worker import MEMO_BITS, MEMO_WORDS, RANKS, Worker

MIN_EMPTIES, MAX_EMPTIES = 6, MEMO_BITS - 1
_MIN_CHILD_RECALL_EMPTIES = 9
_OWN, _OTHER, _LOWER, _UPPER = range(MEMO_WORDS)


@inline_kernel
def _slot(own: int, other: int) -> int:
    """Endgames of n empties have 2^n slots of their own: the smaller, the sooner they recur."""
    marked = hash_position(own, other) | 1 << 63
    return MEMO_WORDS * shift_down(marked, count_bits(own | other) - 1)


@inline_kernel
def _recall(worker: Worker, own: int, other: int) -> tuple[int, int]:
    memo, slot = worker.memo, _slot(own, other)
    if memo[slot + _OWN] == own and memo[slot + _OTHER] == other:
        return memo[slot + _LOWER], memo[slot + _UPPER]
    return -64, 64


@kernel
def solve(worker: Worker, own: int, other: int, empty: int, moves: int, alpha: int) -> int:
    """A null-window search, as in `last_moves`, of 6 to 12 empties with `moves` legal."""
    empties = count_bits(empty)
    worker.nodes += 1
    if moves == 0:
        replies = legal_moves(other, own)
        if replies:
            return -solve(worker, other, own, empty, replies, ~alpha)
        return final_margin(own, other)

    lower, upper = _recall(worker, own, other)
    if lower > alpha:
        return lower
    upper = min(upper, score_ceiling(own, other, empty, alpha))
    if upper <= alpha:
        return upper

    # Flips and replies have a loop each, since the processor overlaps short turns better.
    flips_at, replies_at, unflipped = on_stack(64, np.int64), on_stack(64, np.int64), moves
    while unflipped:
        square = first_square(unflipped)
        unflipped = without_first(unflipped)
        flips_at[square] = flips(own, other, square)
    store(worker.ranks, empties, zeros(RANKS, np.uint16))
    lone, count, move = ordering.lone_squares(empty), 0, 0
    while moves:
        square = first_square(moves)
        moves = without_first(moves)
        mine, theirs = own | flips_at[square] | 1 << square, other ^ flips_at[square]
        replies = replies_at[square] = legal_moves(theirs, mine)
        if empties >= _MIN_CHILD_RECALL_EMPTIES:  # the memo may know a move that is good enough
            _, their_most = _recall(worker, theirs, mine)
            if -their_most > alpha:
                return -their_most
        ranked = ordering.ranked(square, ordering.fastest_first(replies, lone, mine))
        worker.ranks[RANKS * empties + count] = ranked
        count, move = count + 1, max(move, ranked)

    best = NO_SCORE
    for _ in range(count):
        square = ordering.square_of(move)
        mine, theirs = own | flips_at[square] | 1 << square, other ^ flips_at[square]
        left, replies = empty ^ 1 << square, replies_at[square]
        if empties == MIN_EMPTIES:
            best = max(best, -solve_few(worker, theirs, mine, left, replies, ~alpha))
        else:
            best = max(best, -solve(worker, theirs, mine, left, replies, ~alpha))
        if best > alpha:
            break
        ranking = load(worker.ranks, empties, RANKS)
        move = highest_lane(where_positive(ranking, move - ranking))

    memo, slot = worker.memo, _slot(own, other)
    memo[slot + _OWN], memo[slot + _OTHER] = own, other
    memo[slot + _LOWER], memo[slot + _UPPER] = (best, upper) if best > alpha else (lower, best)
    return best
