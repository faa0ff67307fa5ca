"""Plain tables, which read the same in a terminal, a file or a page of the manual."""

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parlour.lab.figures import Figure

INTERVALS_NOTE = "Intervals are at 95%."


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], names: int) -> str:
    """The first `names` columns are set to the left, and the figures after them to the right."""
    from rich.cells import cell_len

    from parlour.lab.export import printable

    lines = [list(headings), *([printable(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])

    def padded(column: int, cell: str) -> str:
        space = " " * (widths[column] - cell_len(cell))
        return cell + space if column < names else space + cell

    return "\n".join("  ".join(map(padded, range(len(widths)), line)).rstrip() for line in lines)


def plus_or_minus(figure: "Figure | None", style: str) -> str:
    """`12.3 ± 0.4`, by the farther end of the interval. `style` is a format spec."""
    if figure is None:
        return "-"
    error = max(figure.value - figure.low, figure.high - figure.value)
    return f"{figure.value:{style}} ± {error:{style.lstrip('+')}}"


def with_range(figure: "Figure | None", style: str) -> str:
    """`12 (9 to 20)`, for an interval that is lopsided, or open at one end."""
    if figure is None:
        return "-"
    if figure.value == math.inf:
        return f"over {figure.low:{style}}"
    if figure.value == -math.inf:
        return f"under {figure.high:{style}}"
    if figure.low == -math.inf and figure.high < math.inf:
        return f"{figure.value:{style}} ({figure.high:{style}} or less)"
    end = "or more" if figure.high == math.inf else f"to {figure.high:{style}}"
    return f"{figure.value:{style}} ({figure.low:{style}} {end})"
