"""`parlour lab heuristics`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.lab.options import (
    CsvOption,
    PlotOption,
    SeedOption,
    chosen,
    repeated_option,
    trials_option,
)
from parlour.cli.lab.results import Results
from parlour.cli.lab.tables import INTERVALS_NOTE, plus_or_minus, table, with_range
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, progress_bar
from parlour.cli.workers import SchedulerOption, WorkersOption

if TYPE_CHECKING:
    from parlour.lab.heuristics import HeuristicsRow

DEFAULT_HEURISTICS = ("discs", "weights", "standard", "patterns")
MAX_DEPTH = 8
_HELP = "discs, weights, standard (weights plus mobility), patterns (learned) or file.py:Class."

EXAMPLES = """Examples:
  parlour lab heuristics --plot heuristics.png
  parlour lab heuristics --heuristic weights --heuristic standard --depth 3 --openings 200
  parlour lab heuristics --heuristic standard --heuristic mine.py:Corners"""


def heuristics(
    names: Annotated[
        list[str] | None, repeated_option("--heuristic", "H", _HELP, DEFAULT_HEURISTICS)
    ] = None,
    depth: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_DEPTH, help="The plies that all search.")
    ] = 2,
    openings: Annotated[int, trials_option("Each is played with both colours.")] = 25,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
    csv: CsvOption = None,
    plot: PlotOption = None,
) -> None:
    """Play Othello heuristics against each other, in the same search at the same depth."""
    from parlour.lab.heuristics import compare_heuristics
    from parlour.othello.engine.kernel_cache import compile_kernels
    from parlour.support.parallel import Workers

    results = Results("heuristics", as_json, csv, plot)
    names, team = chosen(names, DEFAULT_HEURISTICS), Workers(workers, scheduler)
    with compile_progress() as progress:
        compile_kernels(progress)
    with progress_bar("Playing") as advance:
        rows = compare_heuristics(names, depth, openings, seed, team, advance, results.fail)
    results.deliver(rows, _describe)


def _describe(rows: "Sequence[HeuristicsRow]") -> str:
    headings = "Heuristic", "Against", "Won-drawn-lost", "Score", "Elo", "Discs"
    cells = (
        (
            row.heuristic,
            row.opponent,
            f"{row.wins}-{row.draws}-{row.losses}",
            with_range(row.score, ".0%"),
            with_range(row.elo, "+.0f"),
            plus_or_minus(row.margin, "+.1f"),
        )
        for row in rows
    )
    note = f"{rows[0].games:,} games a match, by alpha-beta to depth {rows[0].depth}."
    return f"{table(headings, cells, names=2)}\n\n{note} {INTERVALS_NOTE}"
