"""How threads split a tree between them, after Weill's ABDADA.

All threads search the same tree through one table. They all take a node's first move, which often
settles it. After that a thread claims each move that it starts, and puts off those that others
have claimed. Claims and signals only steer the work, so a race between them cannot change a score.
"""

from parlour.othello.engine.kernels.bits import mix
from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.memory import words_at
from parlour.othello.engine.kernels.ordering import square_of
from parlour.othello.engine.kernels.position import Position, count_empties
from parlour.othello.engine.kernels.table import signature_of
from parlour.othello.engine.kernels.worker import WORKER_BYTES, Worker, worker_at

CLAIM_SLOTS = 1 << 12
_MIN_SHARED_DEPTH = 5
_MIN_SHARED_EMPTIES = 13
_PUT_OFF = 1 << 30
"""Far more than any two priorities differ by."""


@inline_kernel
def shared_task(worker: Worker, position: Position, alpha: int, depth: int) -> int:
    """A number that names this search of this node, or zero if it is too small to share."""
    to_the_end = depth == count_empties(position)
    if worker.team_size == 1 or depth < (_MIN_SHARED_EMPTIES if to_the_end else _MIN_SHARED_DEPTH):
        return 0
    return signature_of(position.own, position.other) ^ (alpha << 16 | depth << 8)


@inline_kernel
def _claim_of(task: int, ranked_move: int) -> int:
    return mix(task ^ square_of(ranked_move), 0x2545F4914F6CDD1D)


@inline_kernel
def begin_move(worker: Worker, task: int, empties: int, ranked_move: int, is_first: bool) -> bool:
    """Claim a move, or return false if it should be put off. No move is put off twice."""
    claims, claim = words_at(worker.claims), _claim_of(task, ranked_move)
    may_wait = not is_first and ranked_move > -_PUT_OFF // 2
    if may_wait and claims[claim % CLAIM_SLOTS] == claim:
        return False
    claims[claim % CLAIM_SLOTS], worker.path[empties] = claim, task
    return True


@inline_kernel
def end_move(worker: Worker, task: int, empties: int, ranked_move: int) -> None:
    words_at(worker.claims)[_claim_of(task, ranked_move) % CLAIM_SLOTS] = worker.path[empties] = 0


@inline_kernel
def put_off(ranked_move: int) -> int:
    return ranked_move - _PUT_OFF


@inline_kernel
def priority_of(ranked_move: int) -> int:
    """As it was ranked, whether or not it has been put off since."""
    return (ranked_move + _PUT_OFF * (ranked_move < -_PUT_OFF // 2)) >> 6


@inline_kernel
def announce_settled(worker: Worker, task: int, empties: int) -> None:
    """Call back the threads still working inside a finished task. Its result is in the table."""
    for member in range(worker.team_size):
        teammate = worker_at(worker.team + member * WORKER_BYTES)
        if teammate.path[empties] == task and teammate.settled_empties < empties:
            teammate.settled_empties = empties


@inline_kernel
def was_settled_here(worker: Worker, empties: int) -> bool:
    """Whether a called-back thread has unwound far enough, and should start this node again."""
    if 0 < worker.settled_empties <= empties:
        worker.settled_empties = 0
        return True
    return False
