"""`parlour pacman sim`: an agent plays without a window."""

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
    as_json: JsonFlag = False,
) -> None:
    """Let an agent play without a window. The same arguments give the same games."""
    from parlour.pacman import Game, simulate
    from parlour.pacman.agents import find_agent
    from parlour.pacman.difficulty import find_difficulty
    from parlour.pacman.steering import find_preset

    options = find_difficulty(difficulty).options(level)
    preset, make_agent, board = find_preset(ghosts), find_agent(agent), open_maze(maze)
    for game_seed in range(seed, seed + games):
        end = simulate(Game(board, preset, game_seed, options), make_agent, levels, max_ticks)
        text = (
            f"Seed {end.seed}: {end.outcome} on level {end.level} "
            f"with {end.score:,} points after {end.ticks:,} ticks"
        )
        result(end._asdict(), text, as_json)
