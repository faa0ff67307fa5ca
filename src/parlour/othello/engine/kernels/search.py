"""Principal variation search, for the midgame and for all but the smallest endgames.

Scores are fail-soft, in units of `DISC`, for the side to move. A pass costs no depth, so a search
as deep as the board has empties reaches the end of the game. `certainty` says how sure ProbCut must
be to skip a node; at `CERTAIN` nothing is skipped and the result is that of plain alpha-beta.
"""

import numpy as np

from parlour.othello.engine.kernels.bits import first_square, without_first
from parlour.othello.engine.kernels.compiler import (
    kernel,
    recursive_step,
)
from parlour.othello.engine.kernels.evaluation import (
    DISC,
    INFINITY,
    MAX_SCORE,
    evaluate,
    network_at,
)
from parlour.othello.engine.kernels.last_moves import odd_quadrants
from parlour.othello.engine.kernels.memory import Array, on_stack, prefetch
from parlour.othello.engine.kernels.move_list import MAX_MOVES, ranked, square_of, take_best
from parlour.othello.engine.kernels.moves import final_margin, flips, legal_moves
from parlour.othello.engine.kernels.position import (
    Position,
    after_move,
    after_pass,
    count_empties,
    position_of,
)
from parlour.othello.engine.kernels.solver import solve, weighted_mobility
from parlour.othello.engine.kernels.stability import score_ceiling
from parlour.othello.engine.kernels.table import Entry, bucket_address, look_up, remember
from parlour.othello.engine.kernels.teamwork import announce_settled, claim, release, shared_task
from parlour.othello.engine.kernels.worker import NO_MOVE, Worker, is_interrupted

MARGINS = np.array([0.7, 1.1, 1.5, 2.0, 2.6])
CERTAIN = len(MARGINS)
UNDECIDED = INFINITY + 1
_PUT_OFF = 1 << 30


def _probe_depth(empties: int, depth: int) -> int:
    """About half as deep, and of the same parity. To the end of the game, a little less."""
    half = depth // 4 * 2 + depth % 2
    return max(1, half - 2) if depth == empties else half


PROBE_DEPTH = np.array([[_probe_depth(it, depth) for depth in range(65)] for it in range(65)])


@kernel
def _look_one_ahead(worker: Worker, position: Position, moves: int, beta: int) -> int:
    best = -INFINITY
    while moves and best < beta:
        square = first_square(moves)
        moves = without_first(moves)
        child = after_move(position, square, flips(position.own, position.other, square))
        worker.nodes += 1
        best = max(best, -evaluate(network_at(worker.network), child))
    return best


@kernel
def _cut_by_children(
    worker: Worker, own: int, other: int, moves: int, beta: int, depth: int, certainty: int
) -> int:
    """Enhanced transposition cut-off: the table may already hold a child that refutes this node."""
    flips_at, rest = on_stack(64, np.int64), moves
    while rest:
        square = first_square(rest)
        rest = without_first(rest)
        flipped = flips_at[square] = flips(own, other, square)
        prefetch(bucket_address(worker, other ^ flipped, own | flipped | 1 << square))
    while moves:
        square = first_square(moves)
        moves = without_first(moves)
        child = look_up(worker, other ^ flips_at[square], own | flips_at[square] | 1 << square)
        if child.depth >= depth - 1 and child.certainty >= certainty and -child.upper >= beta:
            remember(
                worker,
                own,
                other,
                Entry(-child.upper, INFINITY, square, certainty, depth, worker.age),
            )
            return -child.upper
    return UNDECIDED


@recursive_step
def _probcut(worker: Worker, position: Position, beta: int, depth: int, certainty: int) -> int:
    network, empties = network_at(worker.network), count_empties(position)
    margin = int(MARGINS[certainty] * network.spread[empties, depth])
    static_margin = int(MARGINS[certainty] * network.static_spread[empties, depth])
    lead = evaluate(network, position) - beta
    if depth <= worker.tune[12]:
        if lead >= static_margin * worker.tune[13] // 16:
            return beta
        if lead < -static_margin * worker.tune[13] // 16:
            return beta - 1
    if depth < 3 or abs(lead) < margin - static_margin * worker.tune[14] // 16:
        return UNDECIDED
    bound = beta + margin if lead >= 0 else beta - margin
    if abs(bound) >= MAX_SCORE:
        return UNDECIDED
    shallow = PROBE_DEPTH[empties, depth] + 0
    if depth == empties:
        shallow = max(1, shallow - worker.tune[15] + 2)
    score = search(worker, position, bound - 1, bound, shallow, certainty)
    if (score >= bound) == (lead >= 0):
        grain = 2 * DISC if depth == empties else 1
        return -(-beta // grain) * grain if lead >= 0 else (beta - 1) // grain * grain
    return UNDECIDED


@recursive_step
def _rank_moves(
    worker: Worker,
    position: Position,
    moves: int,
    alpha: int,
    beta: int,
    depth: int,
    waiting: Array,
) -> int:
    empties = count_empties(position)
    if depth == empties:
        look_ahead = max(0, (empties - worker.tune[4]) * 4 // worker.tune[5])
        reply_cost = worker.tune[6] + worker.tune[7] * (empties - 12) // 4
    else:
        look_ahead = max(0, (depth - worker.tune[8]) // 3)
        reply_cost = worker.tune[9] if depth > 2 else 0
    if beta - alpha > 1:
        reply_cost = reply_cost * worker.tune[16] // 16
    count = 0
    while moves:
        square = first_square(moves)
        moves = without_first(moves)
        child = after_move(position, square, flips(position.own, position.other, square))
        if depth > 2:
            prefetch(bucket_address(worker, child.own, child.other))
        if look_ahead:
            low, high = (
                max(alpha - worker.tune[17] * DISC, -INFINITY),
                min(beta + worker.tune[18] * DISC, INFINITY),
            )
            score = -search(worker, child, -high, -low, look_ahead, worker.tune[19])
        else:
            worker.nodes += 1
            score = -evaluate(network_at(worker.network), child)
        replies = weighted_mobility(legal_moves(child.own, child.other))
        waiting[count] = ranked(square, score - reply_cost * _SIZE[replies] // 16)
        count += 1
    return count


_SIZE = (100 * np.log(1 + np.arange(70) / 4)).astype(np.int64)


@kernel
def search(
    worker: Worker, position: Position, alpha: int, beta: int, depth: int, certainty: int
) -> int:
    own, other = position.own, position.other
    empties, moves = count_empties(position), legal_moves(own, other)
    null_window = beta - alpha == 1
    if depth == empties and null_window and 4 <= empties <= worker.tune[3]:
        return DISC * solve(worker, own, other, moves, alpha // DISC, odd_quadrants(~(own | other)))
    worker.nodes += 1
    if moves == 0:
        if legal_moves(other, own):
            return -search(worker, after_pass(position), -beta, -alpha, depth, certainty)
        return DISC * final_margin(own, other)
    if depth == 0:
        return evaluate(network_at(worker.network), position)
    if depth == 1 and empties != worker.root_empties:
        return _look_one_ahead(worker, position, moves, beta)

    if depth == empties and empties < worker.tune[10]:
        certainty = CERTAIN
    entry = look_up(worker, own, other)
    if null_window:
        if entry.depth >= depth and entry.certainty >= certainty:
            if entry.lower >= beta:
                return entry.lower
            if entry.upper <= alpha:
                return entry.upper
        if depth == empties:
            ceiling = DISC * score_ceiling(own, other, alpha // DISC, empties)
            if ceiling <= alpha:
                return ceiling
        if depth >= (worker.tune[11] if depth == empties else 5):
            score = _cut_by_children(worker, own, other, moves, beta, depth, certainty)
            if score != UNDECIDED:
                return score
        if certainty != CERTAIN:
            score = _probcut(worker, position, beta, depth, certainty)
            if score != UNDECIDED:
                return score

    task = shared_task(worker, position, alpha, depth, empties)
    waiting, count = on_stack(MAX_MOVES, np.int64), 0
    if entry.move != NO_MOVE and moves >> entry.move & 1:
        waiting[0], count = ranked(entry.move, 0), 1
        moves ^= 1 << entry.move
    best, best_move, floor = -INFINITY, NO_MOVE, alpha
    while best < beta and (count or moves):
        if count == 0:
            count = _rank_moves(worker, position, moves, floor, beta, depth, waiting)
            moves = 0
        move = take_best(waiting, count)
        square = square_of(move)
        if task:
            worker.path[empties] = task
            if best_move != NO_MOVE and move > -_PUT_OFF // 2 and not claim(worker, task, square):
                waiting[count - 1] = move - _PUT_OFF
                continue
        count -= 1
        child = after_move(position, square, flips(own, other, square))
        if best_move == NO_MOVE:
            score = -search(worker, child, -beta, -floor, depth - 1, certainty)
        else:
            score = -search(worker, child, -floor - 1, -floor, depth - 1, certainty)
            if floor < score < beta and not is_interrupted(worker):
                score = -search(worker, child, -beta, -floor, depth - 1, certainty)
        if task:
            release(worker, task, square)
            worker.path[empties] = 0
        if is_interrupted(worker):
            if 0 < worker.settled_empties <= empties:
                worker.settled_empties = 0
                return search(worker, position, alpha, beta, depth, certainty)
            return 0
        if score > best:
            best, best_move = score, square
            if score > floor:
                floor = score
                if empties == worker.root_empties:
                    worker.root_move = square

    lower = best if best > alpha else -INFINITY
    upper = best if best < beta else INFINITY
    remember(worker, own, other, Entry(lower, upper, best_move, certainty, depth, worker.age))
    if task:
        announce_settled(worker, task, empties)
    return best
