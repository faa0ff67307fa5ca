"""`parlour pacman sim`: an agent plays without a window."""

from contextlib import closing
from typing import Annotated

import typer

from parlour.cli.output import JsonFlag, result
from parlour.cli.pacman.options import (
    AgentOption,
    DifficultyOption,
    GhostsOption,
    LevelOption,
    LevelsOption,
    MaxTicksOption,
    MazeOption,
    open_maze,
)
from parlour.cli.workers import SchedulerOption, WorkersOption

EXAMPLES = """Examples:

parlour pacman sim --games 10

parlour pacman sim --agent lookahead --ghosts arcade,pinky=mine.py:Lurker

parlour pacman sim --ghosts greedy --seed 7 --json"""


def sim(
    maze: MazeOption = "classic",
    ghosts: GhostsOption = "bfs",
    difficulty: DifficultyOption = "hard",
    level: LevelOption = 1,
    agent: AgentOption = "random",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 1,
    seed: Annotated[
        int, typer.Option(min=0, metavar="N", help="The first game's seed; the rest count up.")
    ] = 0,
    levels: LevelsOption = 1,
    max_ticks: MaxTicksOption = 100_000,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let an agent play without a window. The same arguments give the same games."""
    from parlour.pacman.agents.series import Series
    from parlour.pacman.rules.difficulty import find_difficulty
    from parlour.support.parallel import Workers

    options = find_difficulty(difficulty).options(level)
    series = Series(open_maze(maze).text, ghosts, agent, options, levels, max_ticks)
    with closing(series.play(range(seed, seed + games), Workers(workers, scheduler))) as ends:
        for end in ends:
            text = (
                f"Seed {end.seed}: {end.outcome} on level {end.level} "
                f"with {end.score:,} points after {end.ticks:,} ticks"
            )
            result(end._asdict(), text, as_json)
