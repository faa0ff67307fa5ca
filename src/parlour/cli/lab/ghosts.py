"""`parlour lab ghosts`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from parlour.cli.lab.options import (
    CsvOption,
    PlotOption,
    SeedOption,
    chosen,
    mazes_option,
    repeated_option,
    trials_option,
)
from parlour.cli.lab.results import Results
from parlour.cli.lab.tables import INTERVALS_NOTE, plus_or_minus, table, with_range
from parlour.cli.output import JsonFlag, notice, progress_bar
from parlour.cli.pacman.options import (
    AGENT_HELP,
    GHOSTS_HELP,
    DifficultyOption,
    GhostCountOption,
    LevelOption,
    LivesOption,
    OpeningOption,
    TurnBasedFlag,
    maze_of_series,
)
from parlour.cli.workers import SchedulerOption, WorkersOption

if TYPE_CHECKING:
    from parlour.lab.ghosts import GhostsRow

DEFAULT_GHOSTS = ("bfs", "greedy", "arcade")
DEFAULT_MAZES = ("classic", "manor")
DEFAULT_AGENTS = ("random", "nearest", "lookahead")

EXAMPLES = """Examples:
  parlour lab ghosts --plot ghosts.png
  parlour lab ghosts --maze manor --maze random:7 --agent nearest --games 200 --csv ghosts.csv
  parlour lab ghosts --ghosts bfs --ghosts mine.py:Ambusher --agent lookahead"""

_KEY = """\
Off target, off Pac-Man: choices in a chase that leave the shortest path to the one or the other.
Variety: returns to a junction at which a ghost takes another exit than the time before.
A dash stands for too few cases to tell."""


def ghosts(
    presets: Annotated[
        list[str] | None, repeated_option("--ghosts", "G", GHOSTS_HELP, DEFAULT_GHOSTS)
    ] = None,
    mazes: Annotated[list[str] | None, mazes_option(DEFAULT_MAZES)] = None,
    agents: Annotated[
        list[str] | None, repeated_option("--agent", "A", AGENT_HELP, DEFAULT_AGENTS)
    ] = None,
    games: Annotated[int, trials_option("Games for each combination of the three.")] = 30,
    difficulty: DifficultyOption = "hard",
    level: LevelOption = 1,
    lives: LivesOption = None,
    ghost_count: GhostCountOption = None,
    turn_based: TurnBasedFlag = False,
    opening: OpeningOption = None,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
    csv: CsvOption = None,
    plot: PlotOption = None,
) -> None:
    """Compare ghosts for effectiveness, randomness and simplicity, across mazes and agents."""
    from parlour.lab.ghost_watch import MAX_TICKS
    from parlour.lab.ghosts import compare_ghosts
    from parlour.pacman.rules.difficulty import find_difficulty
    from parlour.support.parallel import Workers

    results = Results("ghosts", as_json, csv, plot)
    options = find_difficulty(difficulty).options(level, lives, ghost_count, turn_based)
    boards = {each: maze_of_series(each) for each in chosen(mazes, DEFAULT_MAZES)}
    presets, agents = chosen(presets, DEFAULT_GHOSTS), chosen(agents, DEFAULT_AGENTS)
    seeds, team = range(seed, seed + games), Workers(workers, scheduler)
    with progress_bar("Playing") as advance:
        rows = compare_ghosts(
            presets, boards, agents, seeds, options, team, advance, results.fail, opening
        )
    if timeouts := sum(row.timeouts for row in rows):
        notice(f"Games stopped unfinished after {MAX_TICKS:,} ticks: {timeouts:,}.")
    results.deliver(rows, _describe)


def _describe(rows: "Sequence[GhostsRow]") -> str:
    names = "Maze", "Agent", "Ghosts"
    effects = table(
        (*names, "Ticks to a catch", "Pac-Man's score", "Cleared"), map(_effect, rows), len(names)
    )
    habits = table(
        (*names, "Off target", "Off Pac-Man", "Variety", "Microseconds"),
        map(_habits, rows),
        len(names),
    )
    note = f"{rows[0].games:,} games a row. {INTERVALS_NOTE}"
    return f"Effectiveness\n{effects}\n\nRandomness and simplicity\n{habits}\n\n{note}\n{_KEY}"


def _effect(row: "GhostsRow") -> list[str]:
    figures = with_range(row.ticks_to_catch, ",.0f"), plus_or_minus(row.score, ",.0f")
    return [row.maze, row.agent, row.ghosts, *figures, with_range(row.cleared, ".0%")]


def _habits(row: "GhostsRow") -> list[str]:
    shares = (plus_or_minus(it, ".0%") for it in (row.off_target, row.off_pacman, row.variety))
    return [row.maze, row.agent, row.ghosts, *shares, plus_or_minus(row.microseconds, ",.1f")]
