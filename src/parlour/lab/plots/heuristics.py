"""The plot of a round robin between heuristics."""

from collections.abc import Sequence

from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import PercentFormatter

from parlour.lab.heuristics import HeuristicsRow
from parlour.lab.plots.canvas import INK, add_legend, begin, colours_of, grouped_bars, label


def draw(canvas: Canvas, rows: Sequence[HeuristicsRow]) -> None:
    title = f"Heuristics at depth {rows[0].depth}: {rows[0].games:,} games a match"
    begin(canvas, title, 9, 1.7 + 0.3 * len(rows))
    colours = colours_of(row.heuristic for row in rows)
    scores, margins = canvas.subplots(1, 2, sharey=True)
    grouped_bars(scores, {(r.opponent, r.heuristic): r.score for r in rows}, colours, _against)
    grouped_bars(margins, {(r.opponent, r.heuristic): r.margin for r in rows}, colours, _against)
    scores.set(title="Share of the points", xlim=(0, 1))
    scores.xaxis.set_major_formatter(PercentFormatter(1, 0))
    scores.axvline(0.5, color=INK, linewidth=0.6, linestyle=":")
    margins.set_title("Mean lead, in discs")
    margins.axvline(0, color=INK, linewidth=0.6)
    add_legend(canvas, colours)


def _against(opponent: str) -> str:
    return f"against {label(opponent)}"
