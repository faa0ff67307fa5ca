"""`parlour lab paths`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from parlour.cli.lab.options import (
    CsvOption,
    PlotOption,
    SeedOption,
    chosen,
    mazes_option,
    trials_option,
)
from parlour.cli.lab.results import Results
from parlour.cli.lab.tables import INTERVALS_NOTE, plus_or_minus, table
from parlour.cli.output import JsonFlag, progress_bar
from parlour.cli.pacman.options import open_maze
from parlour.cli.workers import SchedulerOption, WorkersOption

if TYPE_CHECKING:
    from parlour.lab.paths import PathsRow

DEFAULT_MAZES = ("classic", "crossroads", "manor", "random:1,80x80")

EXAMPLES = """Examples:
  parlour lab paths --plot paths.png
  parlour lab paths --maze classic --maze mine.lay --pairs 2000 --csv paths.csv"""


def paths(
    mazes: Annotated[list[str] | None, mazes_option(DEFAULT_MAZES)] = None,
    pairs: Annotated[int, trials_option("Random pairs of tiles in each maze.")] = 500,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
    csv: CsvOption = None,
    plot: PlotOption = None,
) -> None:
    """Compare breadth-first search with A*: path lengths, tiles expanded and time."""
    from parlour.lab.paths import compare_paths
    from parlour.support.parallel import Workers

    results = Results("paths", as_json, csv, plot)
    boards = {each: open_maze(each, False, seed) for each in chosen(mazes, DEFAULT_MAZES)}
    with progress_bar("Searching") as advance:
        rows = compare_paths(boards, pairs, seed, Workers(workers, scheduler), advance)
    results.deliver(rows, _describe)


def _describe(rows: "Sequence[PathsRow]") -> str:
    headings = "Maze", "Search", "Moves", "Longer paths", "Tiles expanded", "Microseconds"
    cells = (
        (
            row.maze,
            row.search,
            f"{row.moves.value:,.2f}",
            f"{row.longer_paths:,}",
            plus_or_minus(row.expanded, ",.0f"),
            plus_or_minus(row.microseconds, ",.0f"),
        )
        for row in rows
    )
    note = f"Means over {rows[0].pairs:,} pairs of tiles in each maze. {INTERVALS_NOTE}"
    return f"{table(headings, cells, names=2)}\n\n{note}"
