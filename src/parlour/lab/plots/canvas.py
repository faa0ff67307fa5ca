"""What the plots share: their look, their kinds of mark, and becoming a file."""

import io
import math
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.patches import Patch
from matplotlib.ticker import EngFormatter, NullFormatter

from parlour.lab.export import printable
from parlour.lab.figures import Figure

INK, FAINT_INK = "#222831", "#7b8491"
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#8c6d31")
"""After Okabe and Ito: told apart with any kind of colour vision."""

_MAX_LABEL_CHARACTERS = 28
_MAX_HEIGHT_INCHES = 60
_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": FAINT_INK,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "figure.titlesize": 13,
    "figure.titleweight": "bold",
    "font.size": 9,
    "grid.color": "#e3e6ea",
    "legend.frameon": False,
    "text.color": INK,
    "text.parse_math": False,  # a dollar in a user's name is a dollar
    "text.usetex": False,
}

_Row = TypeVar("_Row")


def render(
    draw: Callable[[Canvas, Sequence[_Row]], None], rows: Sequence[_Row], kind: str
) -> bytes:
    """The plot as the content of a file of that `kind`: png, svg or pdf. It needs no display."""
    content = io.BytesIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        canvas = Canvas(layout="constrained")
        draw(canvas, rows)
        canvas.savefig(content, format=kind, dpi=100)
    return content.getvalue()


def begin(canvas: Canvas, title: str, width_inches: float, height_inches: float) -> None:
    canvas.set_size_inches(width_inches, min(height_inches, _MAX_HEIGHT_INCHES))
    canvas.suptitle(title, x=0.01, ha="left")


def label(name: str) -> str:
    """A user's name, cut to fit. The end of a path says most."""
    name = printable(name)
    return name if len(name) <= _MAX_LABEL_CHARACTERS else f"…{name[1 - _MAX_LABEL_CHARACTERS :]}"


def colours_of(names: Iterable[str]) -> dict[str, str]:
    return {name: COLOURS[n % len(COLOURS)] for n, name in enumerate(dict.fromkeys(names))}


def add_legend(canvas: Canvas, colours: Mapping[str, str]) -> None:
    patches = [Patch(color=colour) for colour in colours.values()]
    names = [label(name) for name in colours]
    canvas.legend(patches, names, loc="outside lower center", ncols=min(len(names), 5))


def grouped_bars(
    axes: Axes,
    figures: Mapping[tuple[str, str], Figure | None],
    colours: Mapping[str, str],
    name_group: Callable[[str], str] = label,
) -> None:
    """A bar with whiskers for each (group, series), with the groups from top to bottom.

    Zero is a dot, and infinity an empty bar up to its lower bound. An arrow ends an open interval.
    """
    groups, series = list(dict.fromkeys(group for group, _ in figures)), list(colours)
    thickness = 0.8 / len(series)
    for (group, name), figure in figures.items():
        if figure:
            y = groups.index(group) - 0.4 + thickness * (series.index(name) + 0.5)
            _bar(axes, y, 0.88 * thickness, figure, colours[name])
    axes.set_yticks(range(len(groups)), [name_group(group) for group in groups])
    axes.set_ylim(len(groups) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")


def _bar(axes: Axes, y: float, thickness: float, figure: Figure, colour: str) -> None:
    known = math.isfinite(figure.value)
    length = figure.value if known else figure.low
    axes.barh(y, length, thickness, color=colour if known else "white", edgecolor=colour)
    high = figure.high if math.isfinite(figure.high) else length
    axes.plot([figure.low, high], [y, y], color=INK, linewidth=1)
    if figure.value == 0:
        axes.plot(0, y, "o", color=colour, markersize=5, clip_on=False, zorder=3)
    if math.isinf(figure.high):
        axes.plot(length, y, marker=5, color=INK, markersize=6, clip_on=False)


def use_plain_logarithm(axes: Axes, which: str) -> None:
    """Make the axis `which`, x or y, logarithmic, with ticks such as 100 and 10k."""
    axes.set(**{f"{which}scale": "log"})
    axis = axes.xaxis if which == "x" else axes.yaxis
    axis.set_major_formatter(EngFormatter(sep=""))
    axis.set_minor_formatter(NullFormatter())
