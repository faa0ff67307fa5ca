"""`parlour lab pruning`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from parlour.cli.lab.options import CsvOption, PlotOption, SeedOption, trials_option
from parlour.cli.lab.results import Results
from parlour.cli.lab.tables import INTERVALS_NOTE, table, with_range
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, progress_bar
from parlour.cli.workers import SchedulerOption, WorkersOption

if TYPE_CHECKING:
    from parlour.lab.pruning import PruningRow

# Past these, one position takes many minutes.
MAX_MINIMAX_DEPTH, MAX_ALPHA_BETA_DEPTH, MAX_ENGINE_DEPTH = 7, 10, 20

EXAMPLES = """Examples:
  parlour lab pruning --plot pruning.png
  parlour lab pruning --positions 100 --minimax-depth 3 --alpha-beta-depth 4 --csv pruning.csv"""

_KEY = """\
ordered: alpha-beta, best squares first. engine: exact. selective: with ProbCut and reductions.
Branching factor: the d-th root of the nodes. Growth: the factor for each of the last two plies."""


def _depth_option(limit: int, searches: str) -> Any:
    return typer.Option(metavar="N", min=1, max=limit, help=f"The deepest search by {searches}.")


def pruning(
    positions: Annotated[int, trials_option("Midgame positions to search.")] = 12,
    minimax_depth: Annotated[int, _depth_option(MAX_MINIMAX_DEPTH, "minimax")] = 4,
    alpha_beta_depth: Annotated[int, _depth_option(MAX_ALPHA_BETA_DEPTH, "alpha-beta")] = 6,
    engine_depth: Annotated[int, _depth_option(MAX_ENGINE_DEPTH, "the engine")] = 10,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
    csv: CsvOption = None,
    plot: PlotOption = None,
) -> None:
    """Count the nodes of minimax, alpha-beta and the engine, by depth."""
    from parlour.lab.pruning import Depths, compare_pruning
    from parlour.othello.engine.kernel_cache import compile_kernels
    from parlour.support.parallel import Workers

    results = Results("pruning", as_json, csv, plot)
    depths = Depths(minimax_depth, alpha_beta_depth, engine_depth)
    with compile_progress() as progress:
        compile_kernels(progress)
    with progress_bar("Searching") as advance:
        rows = compare_pruning(positions, depths, seed, Workers(workers, scheduler), advance)
    results.deliver(rows, _describe)


def _describe(rows: "Sequence[PruningRow]") -> str:
    note = f"Geometric means over {rows[0].positions:,} midgame positions. {INTERVALS_NOTE}"
    return f"{_by_depth(rows)}\n\n{_at_deepest(rows)}\n\n{note}\n{_KEY}"


def _by_depth(rows: "Sequence[PruningRow]") -> str:
    searches = list(dict.fromkeys(row.search for row in rows))
    cells = {
        (row.search, row.depth): f"{_short(row.nodes.value)} ({row.branching.value:.1f})"
        for row in rows
    }
    lines = (
        [str(depth), *(cells.get((search, depth), "") for search in searches)]
        for depth in sorted({row.depth for row in rows})
    )
    return f"Nodes (and branching factor)\n{table(['Depth', *searches], lines, names=0)}"


def _at_deepest(rows: "Sequence[PruningRow]") -> str:
    from parlour.lab.pruning import BEST_CASE, FULL_TREE

    deepest = {row.search: row for row in rows if row.search not in (FULL_TREE, BEST_CASE)}
    cells = (
        (search, str(row.depth), with_range(row.branching, ".1f"), with_range(row.growth, ".1f"))
        for search, row in deepest.items()
    )
    return table(("Search", "Depth", "Branching factor", "Growth"), cells, names=1)


def _short(count: float) -> str:
    if count >= 1e9:
        return f"{count:.1e}".replace("e+0", "e").replace("e+", "e")
    return f"{count / 1e6:.1f}M" if count >= 1e6 else f"{count:,.0f}"
