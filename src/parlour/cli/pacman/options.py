"""What several Pac-Man commands take."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.output import notice

if TYPE_CHECKING:
    from parlour.app.pacman.editor.shelf import Shelf
    from parlour.pacman import Maze

MAZE_HELP = (
    "classic, cloister, crossroads, manor, snug, random:N, random:N,40x31, "
    "mine:NAME from the editor, or a .lay file."
)
GHOSTS_HELP = (
    "How ghosts think: bfs, greedy, arcade, random or your own file.py:Class. "
    "Mix them as in arcade,navigation=bfs,pinky.target=file.py:Class."
)
AGENT_HELP = "Who plays: random, nearest, lookahead or your own file.py:Class."
DIFFICULTY_HELP = "easy, normal, hard (full speed) or arcade."
LEVEL_HELP = "The level to start at."

MazeOption = Annotated[str, typer.Option("--maze", metavar="M", help=MAZE_HELP)]
MazeArgument = Annotated[str, typer.Argument(metavar="MAZE", help=MAZE_HELP)]
GhostsOption = Annotated[str, typer.Option("--ghosts", metavar="G", help=GHOSTS_HELP)]
AgentOption = Annotated[str, typer.Option("--agent", metavar="A", help=AGENT_HELP)]
DifficultyOption = Annotated[str, typer.Option("--difficulty", metavar="D", help=DIFFICULTY_HELP)]
LevelOption = Annotated[int, typer.Option("--level", metavar="N", help=LEVEL_HELP)]
LevelsOption = Annotated[
    int, typer.Option("--levels", min=1, metavar="N", help="Stop after clearing N.")
]
MaxTicksOption = Annotated[
    int,
    typer.Option("--max-ticks", min=1, metavar="N", help="Stop after N ticks; 60 make a second."),
]
LivesOption = Annotated[
    int | None, typer.Option("--lives", metavar="N", help="Lives, in place of the difficulty's.")
]
GhostCountOption = Annotated[
    int | None,
    typer.Option("--ghost-count", min=0, metavar="N", help="Only the maze's first N ghosts play."),
]
TurnBasedFlag = Annotated[
    bool, typer.Option("--turn-based", help="Take turns to move a tile, as an agent's View does.")
]
OpeningOption = Annotated[
    int | None,
    typer.Option(
        "--opening",
        min=0,
        metavar="N",
        help="Random moves made before the agent takes over; 0 for none. Unset: 10 to 20.",
    ),
]
CsvOption = Annotated[
    Path | None,
    typer.Option("--csv", metavar="FILE", help="Also write a .csv file, or with - print only CSV."),
]
FirstSeedOption = Annotated[
    int,
    typer.Option("--seed", min=0, metavar="N", help="The first game's seed; the rest count up."),
]


def own_mazes() -> "Shelf":
    from parlour.app.pacman.editor.shelf import Shelf
    from parlour.support.store import FolderStore

    return Shelf(FolderStore(), notice)


def open_maze(source: str, to_play: bool = True) -> "Maze":
    """Load a maze, and tell the user what was odd about it unless it is refused anyway."""
    maze = own_mazes().load(source)
    if to_play:
        maze.require_playable()
    warn_if_unseeded(source)
    for text in maze.notices:
        notice(text)
    return maze


def warn_if_unseeded(source: str | None) -> None:
    if source and source.lower() == "random":
        notice("The maze random is the same every time, random:0. For another, write random:7.")
