"""`parlour othello serve`."""

import sys
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from parlour.cli.othello.arguments import PlayerOption, SeedOption
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import reserve_standard_output

EXAMPLES = """Examples:

parlour othello serve --protocol nboard

parlour othello serve --protocol gtp --player level:5
"""


class Protocol(StrEnum):
    NBOARD = "nboard"
    GTP = "gtp"


def serve(
    protocol: Annotated[
        Protocol, typer.Option(metavar="NAME", case_sensitive=False, help="nboard or gtp.")
    ],
    player: PlayerOption = "engine",
    seed: SeedOption = None,
) -> None:
    """Be the engine of another program, on standard input and output.

    The player's limits always hold. The other program can only lower them.
    """
    from parlour.othello.players.roster import open_player
    from parlour.othello.protocols.lines import read_lines
    from parlour.othello.protocols.server.gtp import serve_gtp
    from parlour.othello.protocols.server.nboard import serve_nboard

    server = serve_gtp if protocol is Protocol.GTP else serve_nboard
    # Not sys.stdin itself: Python cannot close that at exit while a thread is still reading it.
    requests = open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False)  # noqa: SIM115
    reserve_standard_output()
    # Bound now, because sys.stdout leads to standard error while a user's player thinks.
    send = partial(print, file=sys.stdout, flush=True)
    with compile_progress() as progress, open_player(player, seed, progress) as served:
        server(served, read_lines(requests), send)
