"""The table in docs/limits.md states each limit as the code sets it."""

import re
from importlib import import_module
from pathlib import Path

import pytest

TABLE = (Path(__file__).parents[1] / "docs" / "limits.md").read_text("utf-8")
ROWS = re.findall(r"\| ([\d,]+)( MiB)?[^|]*\| \[`(\w+)`\]\(\.\./src/([\w/]+)\.py\) \|", TABLE)


@pytest.mark.parametrize(("figure", "in_mib", "name", "path"), ROWS)
def test_a_stated_limit_is_the_constant(figure, in_mib, name, path):
    stated = int(figure.replace(",", "")) * (2**20 if in_mib else 1)
    assert getattr(import_module(path.replace("/", ".")), name) == stated


def test_every_row_names_a_constant_of_its_own():
    limit_rows = [line for line in TABLE.splitlines() if re.match(r"\| (?!What |\*\*)", line)]
    assert len({(name, path) for *_, name, path in ROWS}) == len(limit_rows) > 0
