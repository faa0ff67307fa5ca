"""Ways to answer a null-window search without searching the node's moves."""

import numpy as np

from parlour.othello.engine.kernels.bits import first_square, without_first
from parlour.othello.engine.kernels.compiler import inline_kernel, kernel
from parlour.othello.engine.kernels.evaluation import PHASES
from parlour.othello.engine.kernels.lines import flips
from parlour.othello.engine.kernels.memory import on_stack, prefetch
from parlour.othello.engine.kernels.position import Position, count_empties
from parlour.othello.engine.kernels.stability import score_ceiling
from parlour.othello.engine.kernels.table import Entry, bucket_address, look_up, remember
from parlour.othello.engine.kernels.units import DISC, INFINITY
from parlour.othello.engine.kernels.worker import Worker

UNDECIDED = INFINITY + 1

DEVIATIONS = np.array([1.1, 1.3, 2.0])
"""For each certainty, by how many standard errors a shallow search must clear the window."""

_MIN_CHILD_LOOKUP_EMPTIES = 14


def _probe_depth(empties: int, depth: int) -> int:
    """About half as deep, and of the same parity. To the end of the game, a little less."""
    half = depth // 4 * 2 + depth % 2
    return max(1, half - 2) if depth == empties else half


PROBE_DEPTH = np.array(
    [[_probe_depth(empties, depth) for depth in range(PHASES)] for empties in range(PHASES)]
)
"""By empties and depth, how deep ProbCut's shallow search goes."""


@inline_kernel
def _is_trusted(entry: Entry, depth: int, certainty: int) -> bool:
    return entry.depth >= depth and entry.certainty >= certainty


@kernel
def _refute_by_child(
    worker: Worker, own: int, other: int, moves: int, beta: int, depth: int, certainty: int
) -> int:
    """Enhanced transposition cut-off: the table may already know a move that is good enough."""
    flips_at, unfetched = on_stack(64, np.int64), moves
    while unfetched:
        square = first_square(unfetched)
        unfetched = without_first(unfetched)
        flipped = flips_at[square] = flips(own, other, square)
        prefetch(bucket_address(worker, other ^ flipped, own | flipped | 1 << square))
    while moves:
        square = first_square(moves)
        moves = without_first(moves)
        child = look_up(worker, other ^ flips_at[square], own | flips_at[square] | 1 << square)
        if _is_trusted(child, depth - 1, certainty) and -child.upper >= beta:
            entry = Entry(-child.upper, INFINITY, square, certainty, depth, worker.age)
            remember(worker, own, other, entry)
            return -child.upper
    return UNDECIDED


@inline_kernel
def known_bound(
    worker: Worker,
    position: Position,
    moves: int,
    entry: Entry,
    beta: int,
    depth: int,
    certainty: int,
) -> int:
    """A bound that settles the node, from the table or from stable discs; else `UNDECIDED`."""
    if _is_trusted(entry, depth, certainty):
        if entry.lower >= beta:
            return entry.lower
        if entry.upper < beta:
            return entry.upper
    own, other = position.own, position.other
    if depth == count_empties(position):
        ceiling = DISC * score_ceiling(own, other, ~(own | other), (beta - 1) // DISC)
        if ceiling < beta:
            return ceiling
        if depth >= _MIN_CHILD_LOOKUP_EMPTIES:
            return _refute_by_child(worker, own, other, moves, beta, depth, certainty)
    return UNDECIDED


@inline_kernel
def assumed_bound(fails_high: bool, beta: int, to_the_end: bool) -> int:
    """The nearest score on that side of the window. Final margins are even."""
    grain = 2 * DISC if to_the_end else 1
    below = (beta - 1) // grain * grain
    return below + grain if fails_high else below
