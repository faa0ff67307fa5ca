"""The plot of ghosts compared: a panel for each measure."""

from collections.abc import Callable, Sequence

from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import EngFormatter, MultipleLocator, PercentFormatter

from parlour.lab.figures import Figure
from parlour.lab.ghosts import GhostsRow
from parlour.lab.plots.canvas import (
    add_legend,
    begin,
    colours_of,
    grouped_bars,
    label,
    use_plain_logarithm,
)

_PANELS: dict[str, Callable[[GhostsRow], Figure | None]] = {
    "Ticks to a catch": lambda row: row.ticks_to_catch,
    "Pac-Man's score": lambda row: row.score,
    "Microseconds a decision": lambda row: row.microseconds,
    "Off the path to its target": lambda row: row.off_target,
    "Off the path to Pac-Man": lambda row: row.off_pacman,
    "Variety of routes": lambda row: row.variety,
}


def draw(canvas: Canvas, rows: Sequence[GhostsRow]) -> None:
    title = f"Ghosts by maze and agent: {rows[0].games:,} games a bar"
    begin(canvas, title, 10, 2.4 + 0.24 * len(rows))
    colours = colours_of(row.ghosts for row in rows)
    panels = canvas.subplots(2, 3, sharey=True)
    for axes, (heading, figure_of) in zip(panels.flat, _PANELS.items(), strict=True):
        figures = {(f"{row.maze}\0{row.agent}", row.ghosts): figure_of(row) for row in rows}
        grouped_bars(axes, figures, colours, _name_group)
        axes.set_title(heading)
    (ticks, score, _), shares = panels
    use_plain_logarithm(ticks, "x")
    ticks.set_xlim(left=min(100, *(row.ticks_to_catch.low / 2 for row in rows)))
    score.xaxis.set_major_formatter(EngFormatter(sep=""))
    for axes in shares:
        axes.set_xlim(left=0)
        axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.xaxis.set_major_locator(MultipleLocator(0.1 if axes.get_xlim()[1] < 0.65 else 0.2))
    add_legend(canvas, colours)


def _name_group(group: str) -> str:
    return ", ".join(map(label, group.split("\0")))
