"""`parlour othello solve`."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from parlour.cli.othello.arguments import ThreadsOption, read_input
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, notice, result
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.othello import Choice, Engine, Request

_QUIET_SECONDS = 5

EXAMPLES = """Examples:

parlour othello solve problems.obf --threads 2

parlour othello solve problems.obf --all-moves --line --json
"""


def solve(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="One board string a line; - for standard input.")
    ],
    threads: ThreadsOption = 1,
    memory: Annotated[
        int, typer.Option(metavar="MIB", help="The size of the engine's table.")
    ] = 128,
    wdl: Annotated[
        bool, typer.Option("--wdl", help="Find only win (+1), draw (0) or loss (-1): faster.")
    ] = False,
    all_moves: Annotated[
        bool, typer.Option("--all-moves", help="Give every move's exact score.")
    ] = False,
    line: Annotated[bool, typer.Option("--line", help="Give perfect play to the end.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Solve each position exactly. The score is the final margin of the side to move."""
    from parlour.othello import Engine
    from parlour.othello.formats.position import read_problems
    from parlour.othello.solution import solution_fields
    from parlour.support.reading import decode

    if wdl and (all_moves or line):
        raise ParlourError("--all-moves and --line need exact scores, so leave out --wdl.")
    boards = [problem.board for problem in read_problems(decode(read_input(file)), notice)]
    engine = Engine(threads=threads, memory_mib=memory)
    with compile_progress() as progress:
        engine.prepare(progress)
    for number, board in enumerate(boards, 1):
        with _search_status(engine, f"Position {number} of {len(boards)}") as request:
            fields = solution_fields(engine, board, request, wdl, all_moves, line)
        result({"position": number} | fields, f"{number:3}  {_describe(fields)}", as_json)


def _describe(fields: dict[str, Any]) -> str:
    verdict = fields.get("outcome") or f"{fields['score']:+d}"
    text = (
        f"{fields['empties']:2} empties  {fields['move'] or 'over':4} {verdict:>4}"
        f"  {fields['nodes']:14,} nodes  {fields['seconds']:7.2f} s"
    )
    if fields.get("moves"):
        text += "\n     " + "  ".join(f"{it} {score:+d}" for it, score in fields["moves"].items())
    if fields.get("line"):
        text += "\n     " + " ".join(fields["line"])
    return text


@contextmanager
def _search_status(engine: "Engine", title: str) -> Iterator["Request"]:
    """A live line on a terminal; elsewhere, a notice for each stage of a long solve."""
    from parlour.othello import Request
    from parlour.othello.board import move_name

    started, finding = time.perf_counter(), "starting"

    def status() -> str:
        seconds = time.perf_counter() - started
        return f"{title}: {finding}; {engine.nodes:,} nodes in {seconds:.0f} s"

    def report(choice: "Choice") -> None:
        nonlocal finding
        finding = f"{move_name(choice.move)} looks worth {choice.score:+g} at depth {choice.depth}"
        is_long = time.perf_counter() - started > _QUIET_SECONDS
        if is_long and not choice.exact and not sys.stderr.isatty():
            notice(status())

    with ExitStack() as display:
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.live import Live

            console = Console(stderr=True)
            display.enter_context(Live(console=console, get_renderable=status, transient=True))
        yield Request(report=report)
