"""Printing: results go to standard output, progress and notices to standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]

_CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """The text with its control codes spelt out, so that a name cannot command the terminal."""
    return _CONTROL_CODE.sub(lambda code: f"\\x{ord(code[0]):02x}", text.replace("\r\n", "\n"))


def say(text: str) -> None:
    """Print text for people."""
    print(harmless(text), flush=True)


def result(fields: Mapping[str, object], text: str, as_json: bool) -> None:
    """Print one result, as `fields` for programs or as `text` for people."""
    say(json.dumps(fields) if as_json else text)


def notice(text: str) -> None:
    print(harmless(text), file=sys.stderr, flush=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, float], None]]:
    """Give a function of (done, total) that moves a bar, drawn only on a terminal."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(escape(harmless(title)), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
