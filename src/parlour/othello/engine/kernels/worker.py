"""The state of one searching thread."""

from typing import Annotated, Any

import numpy as np
from numba import types

from parlour.othello.engine.kernels import compiler
from parlour.othello.engine.kernels.compiler import call_outside, inline_kernel, instruction, layout
from parlour.othello.engine.kernels.memory import Array, record_viewer

MEMO_SLOTS = 1 << 13
MEMO_WORDS = 4


class Worker:
    memo: Annotated[Array, np.int64, MEMO_SLOTS * MEMO_WORDS]
    """The endgame solver's own small table, sized to stay in the core's cache."""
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
    path: Annotated[Array, np.int64, 67]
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
