"""The plot of breadth-first search against A*."""

from collections.abc import Callable, Sequence

from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import PercentFormatter

from parlour.lab.figures import Figure
from parlour.lab.paths import PathsRow
from parlour.lab.plots.canvas import INK, add_legend, begin, colours_of, grouped_bars

_PANELS: dict[str, Callable[[PathsRow], Figure | None]] = {
    "Path length": lambda row: row.moves_share,
    "Tiles expanded": lambda row: row.expanded_share,
    "Time": lambda row: row.time_share,
}


def draw(canvas: Canvas, rows: Sequence[PathsRow]) -> None:
    title = f"A* as a share of BFS: {rows[0].pairs:,} pairs of tiles in each maze"
    begin(canvas, title, 9, 1.7 + 0.17 * len(rows))
    colours = colours_of(row.search for row in rows)
    panels = canvas.subplots(1, len(_PANELS), sharex=True, sharey=True)
    for axes, (heading, figure_of) in zip(panels, _PANELS.items(), strict=True):
        grouped_bars(axes, {(row.maze, row.search): figure_of(row) for row in rows}, colours)
        axes.axvline(1, color=INK, linewidth=0.6, linestyle=":")
        axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.set_title(heading)
    add_legend(canvas, colours)
