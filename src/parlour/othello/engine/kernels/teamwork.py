"""How threads split a tree between them, after Weill's ABDADA.

All threads search the same tree through one table. They all take a node's first move, which often
settles it. After that a thread claims each move that it starts, and puts off those that others
have claimed. Claims and signals only steer the work, so a race between them cannot change a score.
"""

from parlour.othello.engine.kernels.bits import mix
from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.memory import words_at
from parlour.othello.engine.kernels.position import Position
from parlour.othello.engine.kernels.table import hash_position
from parlour.othello.engine.kernels.worker import WORKER_BYTES, Worker, worker_at

CLAIM_SLOTS = 1 << 12
_MIN_SHARED_DEPTH = 5
_MIN_SHARED_EMPTIES = 13


@inline_kernel
def shared_task(worker: Worker, position: Position, alpha: int, depth: int, empties: int) -> int:
    """A number that names this search of this node, or zero if it is too small to share."""
    if worker.team_size == 1 or depth < (
        worker.tune[20] if depth == empties else _MIN_SHARED_DEPTH
    ):
        return 0
    return hash_position(position.own, position.other) ^ (alpha << 16 | depth << 8)


@inline_kernel
def claim(worker: Worker, task: int, square: int) -> bool:
    """Take on one move of a task, unless another thread has."""
    key = mix(task ^ square, 0x2545F4914F6CDD1D)
    claims = words_at(worker.claims)
    if claims[key & (CLAIM_SLOTS - 1)] == key:
        return False
    claims[key & (CLAIM_SLOTS - 1)] = key
    return True


@inline_kernel
def release(worker: Worker, task: int, square: int) -> None:
    words_at(worker.claims)[mix(task ^ square, 0x2545F4914F6CDD1D) & (CLAIM_SLOTS - 1)] = 0


@inline_kernel
def announce_settled(worker: Worker, task: int, empties: int) -> None:
    """Call back the threads still working inside a finished task. Its result is in the table."""
    for member in range(worker.team_size):
        teammate = worker_at(worker.team + member * WORKER_BYTES)
        if teammate.path[empties] == task and teammate.settled_empties < empties:
            teammate.settled_empties = empties
