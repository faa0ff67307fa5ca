"""Printing: results go to standard output, progress and notices to standard error."""

import json
import math
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from numbers import Integral, Real
from typing import Annotated

import typer

from parlour.support.printing import harmless as harmless
from parlour.support.printing import notice as notice
from parlour.support.printing import say as say
from parlour.support.progress import Progress


def reserve_standard_output(wanted: bool = True) -> bool:
    """From now on only `sys.stdout` reaches it: other processes and C code get standard error."""
    ours = sys.__stdout__
    if wanted and ours and sys.__stderr__ and sys.stdout is ours:
        ours.flush()
        sys.stdout = os.fdopen(os.dup(1), "w", encoding=ours.encoding, errors=ours.errors)
        os.dup2(2, 1)
    return wanted


JsonFlag = Annotated[
    bool,
    typer.Option(
        "--json", callback=reserve_standard_output, help="Print one JSON object per line."
    ),
]


def result(fields: Mapping[str, object], text: str, as_json: bool) -> None:
    """Print one result, as `fields` for programs or as `text` for people."""
    say(json.dumps(_plain(fields)) if as_json else text)


def _plain(value: object) -> object:
    """JSON has no NumPy numbers, and no NaN or infinity, which become null."""
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, int) or not isinstance(value, Real):
        return value
    if isinstance(value, Integral):
        return int(value)
    return float(value) if math.isfinite(value) else None


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """Give a function of (done, total) that moves a bar, drawn only on a terminal."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress as Bars

    console = Console(stderr=True)
    with Bars(
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(escape(harmless(title)), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
