"""`parlour pacman`: the game, in a window or in the terminal."""

import random
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.pacman.options import (
    AGENT_HELP,
    DIFFICULTY_HELP,
    GHOSTS_HELP,
    LEVEL_HELP,
    MAZE_HELP,
    open_maze,
)
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from parlour.cli.pacman.terminal import Session

EXAMPLES = """Examples:

parlour pacman

parlour pacman --maze random:7 --ghosts greedy --difficulty easy

parlour pacman --arcade --level 5

parlour pacman --agent lookahead

parlour pacman --terminal --targets"""


@dataclass(frozen=True)
class Choices:
    """What the user asked for. The window fills in the rest from its saved settings."""

    maze: str | None = None
    ghosts: str | None = None
    seed: int | None = None
    difficulty: str | None = None
    level: int | None = None
    arcade: bool = False
    agent: str | None = None


def play(
    context: typer.Context,
    maze: Annotated[str | None, typer.Option(metavar="M", help=MAZE_HELP)] = None,
    ghosts: Annotated[str | None, typer.Option(metavar="G", help=GHOSTS_HELP)] = None,
    difficulty: Annotated[str | None, typer.Option(metavar="D", help=DIFFICULTY_HELP)] = None,
    level: Annotated[int | None, typer.Option(metavar="N", help=LEVEL_HELP)] = None,
    arcade: Annotated[
        bool, typer.Option("--arcade", help="The arcade's ghosts, speeds and quirks.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Sets the ghosts' luck.")
    ] = None,
    agent: Annotated[
        str | None, typer.Option(metavar="A", help=f"Watch instead. {AGENT_HELP}")
    ] = None,
    terminal: Annotated[bool, typer.Option("--terminal", help="Play without a window.")] = False,
    targets: Annotated[
        bool, typer.Option("--targets", help="With --terminal, mark the ghosts' targets.")
    ] = False,
) -> None:
    """Play Pac-Man, or use one of its tools."""
    if command := context.invoked_subcommand:
        if any(context.params[option.name] != option.default for option in context.command.params):
            raise ParlourError(f"Put the options after `{command}`, not before it.")
        return
    from parlour.gui.display import has_display

    if arcade and (ghosts or difficulty):
        raise ParlourError("--arcade sets the ghosts and the difficulty, so leave those out.")
    choices = Choices(maze, ghosts, seed, difficulty, level, arcade, agent)
    if terminal or not has_display():
        play_in_terminal(choices, targets)
    elif targets:
        raise ParlourError("--targets goes with --terminal; the window has overlays of its own.")
    else:
        _play_in_window(choices)


def play_in_terminal(choices: Choices, targets: bool = False) -> None:
    from parlour.cli.pacman.terminal import play_session

    play_session(_terminal_session(choices, targets))


def _terminal_session(choices: Choices, targets: bool) -> "Session":
    from parlour.cli.pacman.terminal import Session
    from parlour.pacman import Game
    from parlour.pacman.agents import find_agent
    from parlour.pacman.difficulty import DEFAULT_DIFFICULTY, find_difficulty
    from parlour.pacman.steering import find_preset

    arcade = choices.arcade
    preset = find_preset("arcade" if arcade else choices.ghosts or "bfs")
    difficulty = find_difficulty("arcade" if arcade else choices.difficulty or DEFAULT_DIFFICULTY)
    options = difficulty.options(1 if choices.level is None else choices.level)
    maze = open_maze(choices.maze or "classic")

    def new_game() -> Game:
        # In the arcade a learned route repeats, so its luck is always the same.
        luck = 0 if arcade else random.getrandbits(32)
        return Game(maze, preset, luck if choices.seed is None else choices.seed, options)

    return Session(new_game, find_agent(choices.agent) if choices.agent else None, targets)


def _play_in_window(choices: Choices) -> None:
    from parlour.gui.application import run_window

    if choices.maze:
        open_maze(choices.maze)  # Its notices belong on standard error too.

    def make_window() -> "QWidget":
        from parlour.gui.pacman.window import PacmanWindow

        return PacmanWindow(**asdict(choices))

    run_window(make_window)
