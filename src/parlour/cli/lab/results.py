"""Where an experiment's rows go: to a table or JSON, and to files of CSV and plots."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from parlour.cli.output import notice, reserve_standard_output, say
from parlour.errors import ParlourError
from parlour.support.outputs import check_outputs, write_report

_STANDARD_OUTPUT = Path("-")
_PLOT_SUFFIXES = (".png", ".svg", ".pdf")


@dataclass(frozen=True, slots=True)
class Results:
    """Make this before the experiment, so that a mistaken file name costs no waiting."""

    experiment: str
    """Its module's name in `parlour.lab.plots`, which is slow to load and so left until wanted."""
    as_json: bool
    csv: Path | None
    plot: Path | None
    _failures: list[str] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        if self.csv == _STANDARD_OUTPUT:
            if self.as_json:
                raise ParlourError("Print either --json or --csv -, or give --csv a file.")
            reserve_standard_output()
        elif self.csv:
            check_file("--csv", self.csv, (".csv",))
        if self.plot:
            check_file("--plot", self.plot, _PLOT_SUFFIXES)

    def fail(self, message: str) -> None:
        notice(message)
        self._failures.append(message)

    def deliver(self, rows: Sequence[Any], describe: Callable[[Any], str]) -> None:
        """Raises `ParlourError` afterwards if any rows are missing."""
        if rows:
            self._write(rows, describe)
        if self._failures:
            raise ParlourError("A strategy failed, so its rows are missing.")

    def _write(self, rows: Sequence[Any], describe: Callable[[Any], str]) -> None:
        """Printing comes first, so that a failed write loses no result."""
        from parlour.lab.export import csv_text, record

        if self.csv == _STANDARD_OUTPUT:
            print(csv_text(rows), end="")
        elif self.as_json:
            print(*(json.dumps(record(row)) for row in rows), sep="\n")
        else:
            say(describe(rows))
        if self.csv and self.csv != _STANDARD_OUTPUT:
            # Without the byte order mark, Excel misreads any name that is not ASCII.
            table = csv_text(rows).encode("utf-8-sig", "replace")
            write_report(self.csv, table, self.experiment)
        if self.plot:
            from parlour.lab.plots.canvas import render

            draw = import_module(f"parlour.lab.plots.{self.experiment}").draw
            picture = render(draw, rows, self.plot.suffix[1:].lower())
            write_report(self.plot, picture, self.experiment)


def check_file(option: str, path: Path, suffixes: Sequence[str]) -> None:
    if path.suffix.lower() not in suffixes:
        raise ParlourError(f"The file for {option} must end in {' or '.join(suffixes)}: {path}.")
    check_outputs(path)
