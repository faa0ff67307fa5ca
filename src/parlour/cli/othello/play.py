"""`parlour othello`: a game in the page or in the terminal."""

from typing import Annotated

import typer

from parlour.cli.othello.arguments import PLAYER_HELP, SeedOption
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.page import NoOpenFlag, PortOption, Serving, offer_terminal, show_page

DEFAULT_BLACK = "human"
DEFAULT_WHITE = "level:3"

EXAMPLES = """Examples:

parlour othello

parlour othello --black level:7 --white human

parlour othello --terminal
"""


def play(
    context: typer.Context,
    black: Annotated[
        str | None,
        typer.Option(
            metavar="PLAYER",
            help=f"Who plays Black: human, {PLAYER_HELP}.",
            show_default=DEFAULT_BLACK,
        ),
    ] = None,
    white: Annotated[
        str | None,
        typer.Option(
            metavar="PLAYER",
            help="Who plays White, likewise.",
            show_default=f"fit, or {DEFAULT_WHITE} in a terminal",
        ),
    ] = None,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Play here, not in a browser.")
    ] = False,
    seed: SeedOption = None,
    port: PortOption = None,
    no_open: NoOpenFlag = False,
) -> None:
    """Play Othello, or use one of its tools."""
    if context.invoked_subcommand:
        return
    if terminal:
        play_in_terminal(black, white, seed)
    elif (serving := Serving(port, no_open)).is_wanted:
        _play_in_page(serving, black, white, seed)
    else:
        offer_terminal("othello", lambda: play_in_terminal(black, white, seed))


def play_in_terminal(
    black: str | None = None, white: str | None = None, seed: int | None = None
) -> None:
    """Play one game on standard input and output, until it or the input ends."""
    from parlour.terminal.othello import play_game

    black = DEFAULT_BLACK if black is None else black
    with compile_progress() as progress:
        play_game(black, DEFAULT_WHITE if white is None else white, seed, progress)


def _play_in_page(serving: Serving, black: str | None, white: str | None, seed: int | None) -> None:
    for spec in (black, white):
        if spec is not None:
            _check_player(spec)  # before any browser opens
    given = {"black": black, "white": white, "seed": seed}
    show_page(serving, "othello", **{name: it for name, it in given.items() if it is not None})


def _check_player(spec: str) -> None:
    from parlour.othello.players.roster import is_human, make_player

    if not is_human(spec):
        make_player(spec)
