"""An experiment's rows as flat records, for JSON and for spreadsheets."""

import math
from collections.abc import Sequence
from dataclasses import astuple, fields
from typing import TYPE_CHECKING, get_args

from parlour.lab.figures import Figure
from parlour.support import spreadsheet

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_DECIMALS = 4


def record(row: "DataclassInstance") -> dict[str, object]:
    """A figure `x` becomes `x`, `x_low` and `x_high`. What is unknown or infinite becomes None."""
    flat: dict[str, object] = {}
    for field in fields(row):
        value = getattr(row, field.name)
        if Figure in (field.type, *get_args(field.type)):
            keys = field.name, f"{field.name}_low", f"{field.name}_high"
            flat.update(zip(keys, astuple(value) if value else [None] * 3, strict=True))
        else:
            flat[field.name] = value
    return {key: _rounded(value) for key, value in flat.items()}


def csv_text(rows: Sequence["DataclassInstance"]) -> str:
    """A header, then at least one row. Text that would not stay text gets an apostrophe."""
    records = [_spread(record(row)) for row in rows]
    return spreadsheet.csv_text([records[0], *(each.values() for each in records)])


def printable(name: str) -> str:
    """A user's name for something, with nothing in it that could upset a table or a picture."""
    return "".join(character if character.isprintable() else "?" for character in name)


def _spread(flat: dict[str, object]) -> dict[str, object]:
    """A table `x` becomes the columns `x KEY`."""
    cells: dict[str, object] = {}
    for name, value in flat.items():
        if isinstance(value, dict):
            cells |= {f"{name} {key}": each for key, each in value.items()}
        else:
            cells[name] = value
    return cells


def _rounded(value: object) -> object:
    if isinstance(value, float):
        return round(value, _DECIMALS) if math.isfinite(value) else None
    return value
