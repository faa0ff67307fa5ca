"""The plot of breadth-first search against A*."""

from collections.abc import Callable, Sequence

from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import PercentFormatter

from parlour.lab.figures import Figure
from parlour.lab.paths import REFERENCE, PathsRow
from parlour.lab.plots.canvas import INK, add_legend, begin, colours_of, grouped_bars

_PANELS: dict[str, Callable[[PathsRow], Figure]] = {
    "Path length": lambda row: row.moves,
    "Tiles expanded": lambda row: row.expanded,
    "Time": lambda row: row.microseconds,
}


def draw(canvas: Canvas, rows: Sequence[PathsRow]) -> None:
    title = f"A* as a share of BFS: {rows[0].pairs:,} pairs of tiles in each maze"
    begin(canvas, title, 9, 1.7 + 0.17 * len(rows))
    colours = colours_of(row.search for row in rows)
    references = {row.maze: row for row in rows if row.search == REFERENCE}
    panels = canvas.subplots(1, len(_PANELS), sharex=True, sharey=True)
    for axes, (heading, figure_of) in zip(panels, _PANELS.items(), strict=True):
        shares = {
            (row.maze, row.search): _share(figure_of(row), figure_of(references[row.maze]).value)
            for row in rows
        }
        grouped_bars(axes, shares, colours)
        axes.axvline(1, color=INK, linewidth=0.6, linestyle=":")
        axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.set_title(heading)
    add_legend(canvas, colours)


def _share(figure: Figure, whole: float) -> Figure:
    return Figure(figure.value / whole, figure.low / whole, figure.high / whole)
