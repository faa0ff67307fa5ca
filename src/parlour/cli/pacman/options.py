"""What several Pac-Man commands take."""

import random
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.output import notice

if TYPE_CHECKING:
    from parlour.app.pacman.saved_mazes import SavedMazes
    from parlour.pacman import Maze

MAZE_HELP = (
    "classic, cloister, crossroads, manor, snug, random, random:N, random:N,40x31, "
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
        help="Random moves before the agent's, unless they would win or lose. Unset: 10 to 20.",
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


def own_mazes() -> "SavedMazes":
    from parlour.app.pacman.saved_mazes import SavedMazes
    from parlour.support.store import FolderStore

    return SavedMazes(FolderStore(), notice)


def open_maze(source: str, to_play: bool = True, seed: int | None = None) -> "Maze":
    """Load a maze, and tell the user what was odd about it unless it is refused anyway."""
    maze = own_mazes().load(seeded(source, seed))
    if to_play:
        maze.require_playable()
    for text in maze.notices:
        notice(text)
    return maze


def maze_of_series(source: str) -> "Maze | None":
    """The maze of every game, or None if each takes a fresh one from its seed."""
    from parlour.pacman.maze.text import is_unseeded

    return None if is_unseeded(source) else open_maze(source)


def seeded(source: str, seed: int | None = None) -> str:
    """Plain `random` as the seed's maze or, with no seed, as a fresh one that is announced."""
    from parlour.pacman.maze.text import is_unseeded, random_maze

    if not is_unseeded(source):
        return source
    name = random_maze(random.randrange(1_000_000) if seed is None else seed).name
    if seed is None:
        notice(f"This maze is {name}.")
    return name
