"""`parlour pacman leaderboard`: agents ranked on the same games."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.output import JsonFlag, notice, progress_bar
from parlour.cli.pacman.options import (
    CsvOption,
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
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.lab.leaderboard import Standing

MAX_GAMES = 100_000

EXAMPLES = """Examples:

parlour pacman leaderboard random nearest lookahead

parlour pacman leaderboard lookahead class/ --opening 0 --games 50 --csv ranks.csv"""


def leaderboard(
    agents: Annotated[
        list[str],
        typer.Argument(
            metavar="AGENT...", help="A built-in name, file.py:Class, a file or a folder of them."
        ),
    ],
    maze: MazeOption = "classic",
    ghosts: GhostsOption = "bfs",
    difficulty: DifficultyOption = "hard",
    level: LevelOption = 1,
    lives: LivesOption = None,
    ghost_count: GhostCountOption = None,
    turn_based: TurnBasedFlag = False,
    opening: OpeningOption = None,
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, metavar="N", help="For each agent.")
    ] = 20,
    seed: FirstSeedOption = 0,
    levels: LevelsOption = 1,
    max_ticks: MaxTicksOption = 100_000,
    move_seconds: Annotated[
        float, typer.Option(metavar="S", help="An agent that takes longer over a move is out.")
    ] = 10,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
    csv: CsvOption = None,
) -> None:
    """Rank agents by their mean score on the same seeds.

    One that fails or loops is marked so, and the others go on.
    """
    from parlour.cli.lab.results import Results
    from parlour.lab.leaderboard import list_agents, rank_agents
    from parlour.pacman.agents.series import Series
    from parlour.pacman.rules.difficulty import find_difficulty
    from parlour.support.parallel import Workers

    if not move_seconds > 0:
        raise ParlourError(f"--move-seconds must be more than 0, not {move_seconds:g}.")
    results, agents = Results("leaderboard", as_json, csv, None), list_agents(agents, notice)
    options = find_difficulty(difficulty).options(level, lives, ghost_count, turn_based)
    board = maze_of_series(maze)
    text, name = (board.text, board.name) if board else (None, maze)
    series = Series(text, ghosts, agents[0], options, levels, max_ticks, opening, name)
    seeds, team = range(seed, seed + games), Workers(workers, scheduler)
    with progress_bar("Playing") as advance:
        rows = rank_agents(agents, series, seeds, move_seconds, team, advance)
    for row in rows:
        if row.error:
            notice(f"{row.agent} {row.status}. {row.error}")
    results.deliver(rows, _describe)
    if not any(row.rank for row in rows):
        raise ParlourError("No agent finished its games.")


def _describe(rows: "Sequence[Standing]") -> str:
    from parlour.cli.lab.tables import INTERVALS_NOTE, table

    headings = "Rank", "Agent", "Score", "Cleared", "Lost", "Timed out"
    return f"{table(headings, map(_cells, rows), names=2)}\n\n{INTERVALS_NOTE}"


def _cells(row: "Standing") -> list[str]:
    from parlour.cli.lab.tables import plus_or_minus

    if row.score is None:
        return ["-", row.agent, row.status, "-", "-", "-"]
    score = plus_or_minus(row.score, ",.0f") if row.games > 1 else f"{row.score.value:,.0f}"
    counts = (f"{count:,}" for count in (row.cleared, row.lost, row.timeouts))
    return [str(row.rank), row.agent, score, *counts]
