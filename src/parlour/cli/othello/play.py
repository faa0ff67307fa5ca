"""`parlour othello`: a game in the window or in the terminal."""

from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.othello.arguments import PLAYER_HELP, SeedOption
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import notice

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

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
            metavar="PLAYER", help="Who plays White, likewise.", show_default=DEFAULT_WHITE
        ),
    ] = None,
    terminal: Annotated[bool, typer.Option("--terminal", help="Play without a window.")] = False,
    seed: SeedOption = None,
) -> None:
    """Play Othello, or use one of its tools."""
    if context.invoked_subcommand:
        return
    from parlour.gui.display import has_display

    if terminal:
        play_in_terminal(black, white, seed)
    elif has_display():
        _play_in_window(black, white, seed)
    else:
        notice("There is no display, so Othello starts in the terminal.")
        play_in_terminal(black, white, seed)


def play_in_terminal(
    black: str | None = None, white: str | None = None, seed: int | None = None
) -> None:
    """Play one game on standard input and output, until it or the input ends."""
    from parlour.terminal.othello import play_game

    black = DEFAULT_BLACK if black is None else black
    with compile_progress() as progress:
        play_game(black, DEFAULT_WHITE if white is None else white, seed, progress)


def _play_in_window(black: str | None, white: str | None, seed: int | None) -> None:
    from parlour.gui.application import run_window
    from parlour.othello.players.roster import is_human, make_player

    for spec in (black, white):
        if spec is not None and not is_human(spec):
            make_player(spec)  # refuse a bad spec before any window opens

    def make_window() -> "QWidget":
        from parlour.gui.othello.window import OthelloWindow

        return OthelloWindow(black, white, seed)

    run_window(make_window)
