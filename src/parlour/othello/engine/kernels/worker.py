"""The state of one searching thread."""

from typing import Annotated, Any

import numpy as np
from numba import types

from parlour.othello.engine.kernels import compiler
from parlour.othello.engine.kernels.compiler import call_outside, inline_kernel, instruction, layout
from parlour.othello.engine.kernels.memory import Array, record_viewer

MEMO_BITS = 13
MEMO_WORDS = 4
EVALUATION_BITS = 15
RANKS = 16
"""More than the empties, and so the moves, that a small endgame can have."""


class Worker:
    """Forgetting clears the fields before `nodes`. They are sized to stay in the core's cache."""

    memo: Annotated[Array, np.int64, MEMO_WORDS << MEMO_BITS]
    """The endgame solver's own small table."""
    evaluations: Annotated[Array, np.int64, 1 << EVALUATION_BITS]
    """Recent ones, each a score xor the position's signature."""
    ranks: Annotated[Array, np.uint16, RANKS * RANKS]
    """By empties, the solver's ranked moves."""
    killers: Annotated[Array, np.int64, 2]
    """By the parity of the empties, the last move to cause a cut-off, as a bitboard."""
    nodes: int
    node_limit: int
    """The search unwinds on reaching this. Another thread stops it by writing zero."""
    network: int
    """An address, as are `table`, `claims` and `team`."""
    table: int
    bucket_count: int
    age: int
    """Counts searches, so that the table can tell stale entries."""
    claims: int
    team: int
    team_size: int
    settled_empties: int
    """If not zero, a teammate has finished the node on our path with this many empties."""
    root_empties: int
    root_move: int
    """The best move at the root so far, valid even if the search is stopped."""
    skipped: int
    """Moves at the root that are not to be searched, as a bitboard. At least one must remain."""
    path: Annotated[Array, np.int64, 65]
    """By empties, the shared task that this thread is in. Its length fills the last cache line."""


WORKER_BYTES = layout(Worker).itemsize
worker_at = record_viewer(Worker)


@instruction
def checkpoint(_context: Any) -> Any:
    """Let a browser lower the `node_limit`, since it has no other thread to do that."""

    def emit(_context: Any, builder: Any, _signature: Any, _values: Any) -> None:
        if compiler.for_webassembly:
            call_outside(builder, "checkpoint")

    return types.void(), emit


@inline_kernel
def is_interrupted(worker: Worker) -> bool:
    """While this holds, scores mean nothing and must not be stored."""
    return worker.nodes >= worker.node_limit or worker.settled_empties != 0
