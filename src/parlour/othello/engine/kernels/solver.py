"""The exact solver for small endgames: fastest move first, with a memo of its own."""

import numpy as np

from parlour.othello.engine.kernels import ordering
from parlour.othello.engine.kernels.bits import count_bits, first_square, without_first
from parlour.othello.engine.kernels.compiler import inline_kernel, kernel
from parlour.othello.engine.kernels.geometry import QUADRANT
from parlour.othello.engine.kernels.last_moves import NO_SCORE, solve_few
from parlour.othello.engine.kernels.memory import on_stack
from parlour.othello.engine.kernels.moves import final_margin, flips, legal_moves
from parlour.othello.engine.kernels.stability import score_ceiling
from parlour.othello.engine.kernels.table import hash_position
from parlour.othello.engine.kernels.vectors import sorted_with, store, zeros
from parlour.othello.engine.kernels.worker import MEMO_SLOTS, MEMO_WORDS, Worker

_FEW_EMPTIES = 5
_OWN, _OTHER, _LOWER, _UPPER = range(MEMO_WORDS)

_RANKS = 16
"""More than the moves that a small endgame can have."""


@inline_kernel
def _slot(own: int, other: int) -> int:
    return hash_position(own, other) % MEMO_SLOTS * MEMO_WORDS


@inline_kernel
def _recall(worker: Worker, own: int, other: int) -> tuple[int, int]:
    memo, slot = worker.memo, _slot(own, other)
    if memo[slot + _OWN] == own and memo[slot + _OTHER] == other:
        return memo[slot + _LOWER], memo[slot + _UPPER]
    return -64, 64


@kernel
def solve(worker: Worker, own: int, other: int, moves: int, alpha: int, odd: int) -> int:
    """A null-window search, as in `last_moves`, of 4 to 12 empties with `moves` legal."""
    empty = ~(own | other)
    empties = count_bits(empty)
    if empties <= _FEW_EMPTIES:
        return solve_few(worker, own, other, moves, alpha, odd)
    worker.nodes += 1
    if moves == 0:
        replies = legal_moves(other, own)
        if replies:
            return -solve(worker, other, own, replies, ~alpha, odd)
        return final_margin(own, other)

    lower, upper = _recall(worker, own, other)
    if lower > alpha:
        return lower
    upper = min(upper, score_ceiling(own, other, alpha, empties))
    if upper <= alpha:
        return upper

    ranking = zeros(_RANKS, np.int16)
    flips_at, replies_at = on_stack(64, np.int64), on_stack(64, np.int64)
    while moves:
        square = first_square(moves)
        moves = without_first(moves)
        flipped = flips_at[square] = flips(own, other, square)
        mine, theirs = own | flipped | 1 << square, other ^ flipped
        if empties > _FEW_EMPTIES + 1:  # the memo may already know a move that is good enough
            _, their_most = _recall(worker, theirs, mine)
            if -their_most > alpha:
                return -their_most
        replies = replies_at[square] = legal_moves(theirs, mine)
        priority = ordering.fastest_first(square, replies, odd, mine, empty)
        ranking = sorted_with(ranking, ordering.ranked(square, priority))

    waiting, best, turn = on_stack(_RANKS, np.int16), NO_SCORE, 0
    store(waiting, 0, ranking)
    while best <= alpha and waiting[turn]:
        square = ordering.square_of(waiting[turn])
        turn += 1
        mine, theirs = own | flips_at[square] | 1 << square, other ^ flips_at[square]
        score = -solve(worker, theirs, mine, replies_at[square], ~alpha, odd ^ QUADRANT[square])
        best = max(best, score)

    memo, slot = worker.memo, _slot(own, other)
    memo[slot + _OWN], memo[slot + _OTHER] = own, other
    memo[slot + _LOWER], memo[slot + _UPPER] = (best, upper) if best > alpha else (lower, best)
    return best
