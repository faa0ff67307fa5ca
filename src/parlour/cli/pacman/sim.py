"""`parlour pacman sim`: an agent plays with nothing shown."""

from collections import Counter
from contextlib import closing
from typing import Annotated

import typer

from parlour.cli.output import JsonFlag, notice, result
from parlour.cli.pacman.options import (
    AgentOption,
    DifficultyOption,
    FirstSeedOption,
    GhostCountOption,
    GhostsOption,
    LevelOption,
    LevelsOption,
    LivesOption,
    MaxTicksOption,
    MazeOption,
    OpeningOption,
    TurnBasedFlag,
    maze_of_series,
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
    lives: LivesOption = None,
    ghost_count: GhostCountOption = None,
    turn_based: TurnBasedFlag = False,
    opening: OpeningOption = None,
    agent: AgentOption = "random",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many to play.")] = 1,
    seed: FirstSeedOption = 0,
    levels: LevelsOption = 1,
    max_ticks: MaxTicksOption = 100_000,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let an agent play with nothing shown. The same arguments give the same games."""
    from parlour.pacman.agents.series import Series
    from parlour.pacman.rules.difficulty import find_difficulty
    from parlour.support.parallel import Workers

    options = find_difficulty(difficulty).options(level, lives, ghost_count, turn_based)
    board = maze_of_series(maze)
    text, name = (board.text, board.name) if board else (None, maze)
    series = Series(text, ghosts, agent, options, levels, max_ticks, opening, name)
    outcomes: Counter[str] = Counter()
    points = 0
    with closing(series.play(range(seed, seed + games), Workers(workers, scheduler))) as ends:
        for end in ends:
            line = (
                f"Seed {end.seed}: {end.outcome} on level {end.level} "
                f"with {end.score:,} points after {end.ticks:,} ticks"
            )
            result(end._asdict(), line, as_json)
            outcomes[end.outcome] += 1
            points += end.score
    notice(
        f"{games:,} game{'' if games == 1 else 's'}: {outcomes['cleared']:,} cleared, "
        f"{outcomes['lost']:,} lost, {outcomes['timeout']:,} timed out; "
        f"mean score {points / games:,.1f}."
    )
