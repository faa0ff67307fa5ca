"""What several Pac-Man commands take."""

from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.output import notice

if TYPE_CHECKING:
    from parlour.pacman import Maze

MAZE_HELP = "A built-in maze's name, or a .lay file."

MazeOption = Annotated[str, typer.Option("--maze", metavar="M", help=MAZE_HELP)]
GhostsOption = Annotated[
    str, typer.Option("--ghosts", metavar="G", help="How ghosts think: bfs, greedy or arcade.")
]


def open_maze(source: str, to_play: bool = True) -> "Maze":
    """Load a maze, and tell the user what was odd about it unless it is refused anyway."""
    from parlour.pacman import load_maze

    maze = load_maze(source)
    if to_play:
        maze.require_playable()
    for text in maze.notices:
        notice(text)
    return maze
