"""Principal variation search, for the midgame and for all but the smallest endgames.

Scores are fail-soft, in units of `DISC`, for the side to move. A pass costs no depth, so a search
as deep as the board has empties reaches the end of the game. At `CERTAIN`, the result is that of
plain alpha-beta.
"""

import numpy as np

from parlour.othello.engine.kernels import ordering, teamwork
from parlour.othello.engine.kernels.compiler import inline_kernel, kernel, recursive_step
from parlour.othello.engine.kernels.evaluation import evaluate, evaluate_move, network_at
from parlour.othello.engine.kernels.lines import flips, legal_moves
from parlour.othello.engine.kernels.memory import Array, on_stack, prefetch
from parlour.othello.engine.kernels.moves import final_margin
from parlour.othello.engine.kernels.position import Position, after_move, after_pass, count_empties
from parlour.othello.engine.kernels.pruning import (
    DEVIATIONS,
    PROBE_DEPTH,
    UNDECIDED,
    assumed_bound,
    known_bound,
)
from parlour.othello.engine.kernels.solver import MAX_EMPTIES, MIN_EMPTIES, solve
from parlour.othello.engine.kernels.table import Entry, bucket_address, look_up, remember
from parlour.othello.engine.kernels.units import BOLD, CERTAIN, DISC, INFINITY, MAX_SCORE, NO_MOVE
from parlour.othello.engine.kernels.worker import Worker, checkpoint, is_interrupted

_SOLVER_EMPTIES = 10
"""From here down, evaluating moves to order them costs more than it saves."""

_LOPSIDED_LEAD = 12 * DISC
"""The same holds a little earlier, if the evaluation is this far from the window."""

_MIN_SELECTIVE_EMPTIES = 12
_MIN_REDUCED_DEPTH = 5
_HOPELESS_SHORTFALL = 3 * DISC
_LAST_MOVE_LEAD = DISC
"""Bold play takes it that a side this far ahead has a last move that keeps it ahead."""

_MAX_HASTY_DEPTH = 4
"""Up to here, the first move that looks good enough is searched before the rest are ranked."""

_MAX_STATIC_CUT_DEPTH = 5
_MIN_CHECKPOINT_DEPTH = 6
_ESTIMATE_WINDOW = 10 * DISC
_CONTENDER_GAP = 3 * DISC
"""A move that looks this much worse than the best so far is not worth a closer estimate."""

_NEAR_THE_END = 8
"""The best move of a search that stopped further from the end than this is only a hint."""

_HINT_WORTH = 3 * DISC


@kernel
def search(
    worker: Worker, position: Position, alpha: int, beta: int, depth: int, certainty: int
) -> int:
    own, other = position.own, position.other
    empties, moves = count_empties(position), legal_moves(own, other)
    null_window = beta - alpha == 1

    # 1. Small endgames, passes and leaves.
    if null_window and depth == empties and _suits_solver(worker, position, beta, certainty):
        return DISC * solve(worker, own, other, ~(own | other), moves, alpha // DISC)
    worker.nodes += 1
    if moves == 0:
        if legal_moves(other, own):
            return -search(worker, after_pass(position), -beta, -alpha, depth, certainty)
        return DISC * final_margin(own, other)
    if depth == 0:
        return evaluate(worker, position)
    if depth == 1 < empties and empties != worker.root_empties:
        is_bold = null_window and certainty == BOLD
        if is_bold and evaluate(worker, position) >= beta + _LAST_MOVE_LEAD:
            return beta
        return _best_evaluation(worker, position, moves, beta)

    # 2. Off the principal variation a bound will do, and one may be known or be likely.
    if depth == empties and empties < _MIN_SELECTIVE_EMPTIES:
        certainty = CERTAIN
    entry = look_up(worker, own, other)
    if null_window:
        bound = known_bound(worker, position, moves, entry, beta, depth, certainty)
        if bound == UNDECIDED and certainty != CERTAIN:
            bound = _probcut(worker, position, beta, depth, certainty)
        if bound != UNDECIDED:
            return bound

    # 3. Search the moves.
    if depth >= (_SOLVER_EMPTIES + 3 if depth == empties else _MIN_CHECKPOINT_DEPTH):
        checkpoint()
    task = teamwork.shared_task(worker, position, alpha, depth)
    skipped = worker.skipped if empties == worker.root_empties else 0
    best, best_move = _search_moves(
        worker, position, moves & ~skipped, entry, alpha, beta, depth, certainty, task
    )
    if is_interrupted(worker):
        if teamwork.was_settled_here(worker, empties):
            return search(worker, position, alpha, beta, depth, certainty)
        return 0

    # 4. Share the result. A skipped move may be better still.
    lower = best if best > alpha else -INFINITY
    upper = best if best < beta and not skipped else INFINITY
    remember(worker, own, other, Entry(lower, upper, best_move, certainty, depth, worker.age))
    if task:
        teamwork.announce_settled(worker, task, empties)
    return best


@inline_kernel
def _suits_solver(worker: Worker, position: Position, beta: int, certainty: int) -> bool:
    empties = count_empties(position)
    if _SOLVER_EMPTIES < empties <= MAX_EMPTIES and certainty == CERTAIN:
        return abs(evaluate(worker, position) - beta) > _LOPSIDED_LEAD
    return MIN_EMPTIES <= empties <= _SOLVER_EMPTIES


@recursive_step
def _search_moves(
    worker: Worker,
    position: Position,
    moves: int,
    entry: Entry,
    alpha: int,
    beta: int,
    depth: int,
    certainty: int,
    task: int,
) -> tuple[int, int]:
    """The best score and move. The `entry`'s move often ends it before the rest are ranked."""
    empties = count_empties(position)
    waiting, count = on_stack(64, np.int64), 0
    # A shallow search's move is good, but another that reaches the bound may be quicker to prove.
    is_only_a_hint = entry.depth + _NEAR_THE_END < depth == empties and beta - alpha == 1
    if entry.move != NO_MOVE and moves >> entry.move & 1 and not is_only_a_hint:
        waiting[0], count, moves = ordering.ranked(entry.move, 0), 1, moves ^ 1 << entry.move
    best, best_move = -INFINITY, NO_MOVE
    while best < beta and (count or moves):
        floor, is_first = max(alpha, best), best_move == NO_MOVE
        if count == 0 and depth == empties:
            count = _rank_proofs(worker, position, moves, entry.move, floor, certainty, waiting)
            moves = 0
        elif count == 0:
            count, moves = _rank_moves(
                worker, position, moves, floor, beta, depth, certainty, waiting, is_first
            )
        move = ordering.take_best(waiting, count)
        if task and not teamwork.begin_move(worker, task, empties, move, is_first):
            waiting[count - 1] = teamwork.put_off(move)
            continue
        count -= 1
        # Bold play stints on a move that already looks worse. Near the leaves, it and the rest are
        # dropped if far worse. Further up, it must first pass a shallower search.
        may_stint = certainty == BOLD and depth < empties and beta - alpha == 1 and not is_first
        shortfall = floor - teamwork.priority_of(move) if may_stint else 0
        if depth < _MIN_REDUCED_DEPTH and shortfall > _HOPELESS_SHORTFALL:
            break
        square = ordering.square_of(move)
        child = after_move(position, square, flips(position.own, position.other, square))
        # The first move is expected to be best. The others need only be shown to be no better,
        # which a null window does faster; one that turns out better is searched again.
        ceiling = beta if is_first else floor + 1
        score = ceiling
        if depth >= _MIN_REDUCED_DEPTH and shortfall > 0:
            score = -search(worker, child, -ceiling, -floor, depth - 3, certainty)
        if score > floor and not is_interrupted(worker):
            score = -search(worker, child, -ceiling, -floor, depth - 1, certainty)
        if ceiling <= score < beta and not is_interrupted(worker):
            score = -search(worker, child, -beta, -floor, depth - 1, certainty)
        if task:
            teamwork.end_move(worker, task, empties, move)
        if is_interrupted(worker):
            break
        if score > best:
            best, best_move = score, square
        if score > floor and empties == worker.root_empties:
            worker.root_move = square
    if best >= beta:
        worker.killers[empties & 1] = 1 << best_move
    return best, best_move


@recursive_step
def _rank_moves(
    worker: Worker,
    position: Position,
    moves: int,
    alpha: int,
    beta: int,
    depth: int,
    certainty: int,
    waiting: Array,
    is_first: bool,
) -> tuple[int, int]:
    """Rank moves into `waiting` by shallow estimates. Return how many, and the moves left out."""
    empties, count, given = count_empties(position), 0, moves
    shallow = max(0, (depth - 12) // 3)  # large trees repay more care
    low, high = max(alpha - _ESTIMATE_WINDOW, -INFINITY), min(beta + _ESTIMATE_WINDOW, INFINITY)
    is_hasty = is_first and beta - alpha == 1 and depth <= _MAX_HASTY_DEPTH
    while moves:
        square = ordering.by_square(moves, worker.killers[empties & 1])
        moves ^= 1 << square
        flipped = flips(position.own, position.other, square)
        mine, theirs = position.own | flipped | 1 << square, position.other ^ flipped
        if depth > 2:  # it will be looked up
            prefetch(bucket_address(worker, theirs, mine))
        if shallow:
            child = after_move(position, square, flipped)
            score = -search(worker, child, -high, -low, shallow, certainty)
        else:
            score = evaluate_move(worker, position, square, flipped)
        if is_hasty and score >= beta:
            waiting[0] = ordering.ranked(square, score)
            return 1, given ^ 1 << square
        waiting[count] = ordering.ranked(square, score)
        count += 1
    return count, 0


@recursive_step
def _rank_proofs(
    worker: Worker,
    position: Position,
    moves: int,
    hint: int,
    alpha: int,
    certainty: int,
    waiting: Array,
) -> int:
    """The same for a search to the end, where the best move is the quickest to beat `alpha`."""
    empties, count, best = count_empties(position), 0, -4 * INFINITY
    shallow = max(0, (empties + certainty - 17) // 2)  # the more certain, the larger the tree
    while moves:
        square = ordering.by_square(moves, worker.killers[empties & 1])
        moves ^= 1 << square
        flipped = flips(position.own, position.other, square)
        mine, theirs = position.own | flipped | 1 << square, position.other ^ flipped
        if empties - 1 > _SOLVER_EMPTIES:  # it may be looked up
            prefetch(bucket_address(worker, theirs, mine))
        effort = ordering.proof_effort(mine, theirs)
        score = evaluate_move(worker, position, square, flipped)
        low = max(best + effort - _CONTENDER_GAP, score - _ESTIMATE_WINDOW, -INFINITY)
        high = min(score + _ESTIMATE_WINDOW, INFINITY)
        if shallow and score > low:
            child = after_move(position, square, flipped)
            score = -search(worker, child, -high, -low, shallow, certainty)
        best = max(best, score - effort)
        worth = ordering.proof_worth(score - alpha) + _HINT_WORTH * (square == hint)
        waiting[count] = ordering.ranked(square, worth - effort)
        count += 1
    return count


@recursive_step
def _probcut(worker: Worker, position: Position, beta: int, depth: int, certainty: int) -> int:
    """Buro's Multi-ProbCut: where a shallow search is far outside the window, trust it."""
    network, empties = network_at(worker.network), count_empties(position)
    margin = int(DEVIATIONS[certainty] * network.spread[empties, depth])
    static_margin = int(DEVIATIONS[certainty] * network.static_spread[empties, depth])
    lead = evaluate(worker, position) - beta
    ahead = lead >= 0
    may_skip_probe = depth <= _MAX_STATIC_CUT_DEPTH or depth == empties
    if may_skip_probe and 4 * abs(lead) >= 5 * static_margin:
        return assumed_bound(ahead, beta, depth == empties)
    # Probe only on the side that the evaluation suggests, and only if the probe may well succeed.
    target = beta + margin if ahead else beta - margin
    if depth < 3 or abs(lead) < margin - static_margin // 4 or abs(target) >= MAX_SCORE:
        return UNDECIDED
    score = search(worker, position, target - 1, target, PROBE_DEPTH[empties, depth], certainty)
    if (score >= target) == ahead:
        return assumed_bound(ahead, beta, depth == empties)
    return UNDECIDED


@kernel
def _best_evaluation(worker: Worker, position: Position, moves: int, beta: int) -> int:
    """A search one move deep, which is not worth ordering or remembering."""
    best, empties = -INFINITY, count_empties(position)
    while moves:
        square = ordering.by_square(moves, worker.killers[empties & 1])
        moves ^= 1 << square
        flipped = flips(position.own, position.other, square)
        best = max(best, evaluate_move(worker, position, square, flipped))
        if best >= beta:
            worker.killers[empties & 1] = 1 << square
            break
    return best
