"""What several Pac-Man commands take."""

from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.output import notice

if TYPE_CHECKING:
    from parlour.pacman import Maze

MAZE_HELP = "classic, cloister, crossroads, manor, snug, random:N, random:N,40x31 or a .lay file."
GHOSTS_HELP = "How ghosts think: bfs, greedy or arcade."
DIFFICULTY_HELP = "easy, normal, hard (full speed) or arcade."
LEVEL_HELP = "The level to start at."

MazeOption = Annotated[str, typer.Option("--maze", metavar="M", help=MAZE_HELP)]
MazeArgument = Annotated[str, typer.Argument(metavar="MAZE", help=MAZE_HELP)]
GhostsOption = Annotated[str, typer.Option("--ghosts", metavar="G", help=GHOSTS_HELP)]


def open_maze(source: str, to_play: bool = True) -> "Maze":
    """Load a maze, and tell the user what was odd about it unless it is refused anyway."""
    from parlour.pacman import load_maze

    maze = load_maze(source)
    if to_play:
        maze.require_playable()
    for text in maze.notices:
        notice(text)
    return maze
