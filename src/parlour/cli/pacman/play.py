"""`parlour pacman`: the game, in the page or in the terminal."""

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.output import notice
from parlour.cli.pacman.options import (
    AGENT_HELP,
    DIFFICULTY_HELP,
    GHOSTS_HELP,
    LEVEL_HELP,
    MAZE_HELP,
    GhostCountOption,
    LivesOption,
    OpeningOption,
    TurnBasedFlag,
    seeded,
)
from parlour.cli.page import NoOpenFlag, PortOption, Serving, offer_terminal, show_page
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.app.pacman.play.setup import Choices

EXAMPLES = """Examples:

parlour pacman

parlour pacman --maze random:7 --ghosts greedy --difficulty easy

parlour pacman --arcade --level 5

parlour pacman --tour --players 2

parlour pacman --agent lookahead

parlour pacman --terminal --targets"""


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
    levels: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="End the game after clearing N.")
    ] = None,
    lives: LivesOption = None,
    ghost_count: GhostCountOption = None,
    turn_based: TurnBasedFlag = False,
    opening: OpeningOption = None,
    players: Annotated[
        int | None, typer.Option(min=1, max=2, metavar="N", help="Two take turns at each catch.")
    ] = None,
    versus: Annotated[
        bool, typer.Option("--versus", help="A second player steers Blinky, with WASD.")
    ] = False,
    tour: Annotated[bool, typer.Option("--tour", help="A new maze at every level.")] = False,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's maze, the same for everyone.")
    ] = False,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Play here, not in a browser.")
    ] = False,
    targets: Annotated[
        bool, typer.Option("--targets", help="With --terminal, mark the ghosts' targets.")
    ] = False,
    port: PortOption = None,
    no_open: NoOpenFlag = False,
) -> None:
    """Play Pac-Man, or use one of its tools."""
    if command := context.invoked_subcommand:
        if any(context.params[option.name] != option.default for option in context.command.params):
            raise ParlourError(f"Put the options after `{command}`, not before it.")
        return
    from parlour.app.pacman.play.setup import Choices

    if arcade and (ghosts or difficulty):
        raise ParlourError("--arcade sets the ghosts and the difficulty, so leave those out.")
    if daily and maze:
        raise ParlourError("--daily sets the maze, so leave out --maze.")
    if opening is not None and not agent:
        raise ParlourError("--opening goes with --agent; a person makes every move.")
    maze = maze and seeded(maze, seed)
    choices = Choices(
        maze,
        ghosts,
        seed,
        difficulty,
        level,
        arcade,
        agent,
        lives,
        ghost_count,
        turn_based,
        levels,
        opening,
        players,
        versus,
        tour,
        daily,
    )
    if terminal:
        play_in_terminal(choices, targets)
    elif not (serving := Serving(port, no_open)).is_wanted:
        _check(choices, lambda text: None)  # The terminal gives its own notices.
        offer_terminal("pacman", lambda: play_in_terminal(choices, targets))
    elif targets:
        raise ParlourError("--targets goes with --terminal; the page has overlays of its own.")
    elif choices == Choices():
        show_page(serving, "pacman")
    else:
        _check(choices, notice)
        show_page(serving, "pacman", **asdict(choices))


def _check(choices: "Choices", notify: Callable[[str], None]) -> None:
    """What is refused, and a maze's notices, belong on standard error before any browser opens."""
    from parlour.app.pacman.play.games import Games
    from parlour.app.pacman.play.isolated_strategies import IsolatedStrategies
    from parlour.support.store import FolderStore

    games = Games(FolderStore(), choices, notify, IsolatedStrategies)
    games.start(games.first_setup).strategies.close()


def play_in_terminal(choices: "Choices | None" = None, targets: bool = False) -> None:
    from parlour.app.pacman.play.setup import Choices
    from parlour.terminal.pacman.game import run_terminal_game

    run_terminal_game(choices or Choices(), targets)
