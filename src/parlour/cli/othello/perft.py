"""`parlour othello perft`."""

import time
from typing import Annotated

import typer

from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, result

EXAMPLES = """Examples:

parlour othello perft 11
"""


def perft(
    depth: Annotated[int, typer.Argument(metavar="N", min=0, max=60, help="Plies to look ahead.")],
    as_json: JsonFlag = False,
) -> None:
    """Count the games N plies long. A pass is a ply, and a finished game counts once."""
    from parlour.othello import Board
    from parlour.othello.engine.perft import perft as count_leaves

    with compile_progress() as progress:
        count_leaves(Board(), 0, progress)
    started = time.perf_counter()
    nodes = count_leaves(Board(), depth)
    seconds = round(time.perf_counter() - started, 4)
    result({"depth": depth, "nodes": nodes, "seconds": seconds}, str(nodes), as_json)
