"""The plot of nodes and branching factors by depth."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from parlour.lab.figures import Figure
from parlour.lab.plots.canvas import FAINT_INK, begin, colours_of, use_plain_logarithm
from parlour.lab.pruning import BEST_CASE, FULL_TREE, PruningRow

_IDEAL_DASHES = {FULL_TREE: "--", BEST_CASE: ":"}


def draw(canvas: Canvas, rows: Sequence[PruningRow]) -> None:
    begin(canvas, f"What pruning saves: {rows[0].positions:,} Othello midgames", 9, 4.2)
    nodes, branching = canvas.subplots(1, 2, sharex=True)
    for search, colour in colours_of(row.search for row in rows).items():
        own = [row for row in rows if row.search == search]
        _curve(nodes, search, colour, [row.nodes for row in own])
        _curve(branching, search, colour, [row.branching for row in own])
    use_plain_logarithm(nodes, "y")
    nodes.set_ylim(1, 10 * max(row.nodes.value for row in rows if row.search not in _IDEAL_DASHES))
    # Only the engine's overhead at depth 1 is higher, and it would flatten all the rest.
    branching.set_ylim(0, 1.4 * next(r.branching.value for r in rows if r.search == FULL_TREE))
    for axes, title in ((nodes, "Nodes visited"), (branching, "Effective branching factor")):
        axes.set(title=title, xlabel="Depth, in plies")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid()
    canvas.legend(*nodes.get_legend_handles_labels(), loc="outside lower center", ncols=7)


def _curve(axes: Axes, search: str, colour: str, figures: list[Figure]) -> None:
    depths, values = range(1, len(figures) + 1), [figure.value for figure in figures]
    if search in _IDEAL_DASHES:
        axes.plot(depths, values, _IDEAL_DASHES[search], color=FAINT_INK, label=search, zorder=1)
        return
    axes.plot(depths, values, "o-", color=colour, markersize=3.5, label=search)
    lows, highs = [figure.low for figure in figures], [figure.high for figure in figures]
    axes.fill_between(depths, lows, highs, color=colour, alpha=0.15, linewidth=0)
