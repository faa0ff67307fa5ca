"""`parlour pacman`: the game in a window."""

from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.pacman.options import GhostsOption, MazeOption, open_maze
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

EXAMPLES = """Examples:

parlour pacman

parlour pacman --maze mediumClassic.lay --ghosts greedy"""


def play(
    context: typer.Context,
    maze: MazeOption = "classic",
    ghosts: GhostsOption = "bfs",
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Sets the ghosts' luck.")] = 0,
) -> None:
    """Play Pac-Man: arrow keys or WASD steer, P pauses, R restarts."""
    if command := context.invoked_subcommand:
        if any(context.params[option.name] != option.default for option in context.command.params):
            raise ParlourError(f"Put the options after `{command}`, not before it.")
        return

    from parlour.gui.application import run_window
    from parlour.pacman import Game
    from parlour.pacman.steering import find_preset

    game = Game(open_maze(maze), find_preset(ghosts), seed)

    def make_window() -> "QWidget":
        from parlour.gui.pacman.window import PacmanWindow

        return PacmanWindow(game)

    run_window(make_window)
