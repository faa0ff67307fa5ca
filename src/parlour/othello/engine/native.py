"""Opening Numba's kernels. Nothing imports Numba until then."""

from pathlib import Path
from typing import TYPE_CHECKING

from parlour.othello.engine.kernel_cache import compile_kernels
from parlour.support.progress import Progress

if TYPE_CHECKING:
    from parlour.othello.engine.team import Team


def open_native(
    weights: Path | None, table_bytes: int, threads: int = 1, progress: Progress | None = None
) -> "Team":
    """The kernels for this processor, compiled first if that is due."""
    compile_kernels(progress)
    from parlour.othello.engine.team import Team
    from parlour.othello.engine.weights import SHIPPED_WEIGHTS, load_network

    team = Team(load_network(weights or SHIPPED_WEIGHTS), table_bytes, threads)
    team.warm_up()
    return team
