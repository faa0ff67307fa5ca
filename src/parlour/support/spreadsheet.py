"""Tables for spreadsheets, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable

_UNLIKE_TEXT = re.compile(r"[\s=+\-@]|\.?\d")
"""How a cell begins that a spreadsheet may take for a formula, a number or a date."""


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Text that would not stay text gets an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerows(map(_as_cell, row) for row in rows)
    return text.getvalue()


def _as_cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _UNLIKE_TEXT.match(value) else value
