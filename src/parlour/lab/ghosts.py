"""Ghosts compared for effectiveness, randomness and simplicity, across mazes and agents."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from statistics import fmean
from typing import NamedTuple

from parlour.lab.figures import Figure, mean, ratio, share, time_between
from parlour.lab.ghost_watch import Tally, watch_game
from parlour.lab.trials import Failed, in_batches, loadable, run_trials, surviving
from parlour.othello.match.statistics import score_interval
from parlour.pacman.agents.agent import find_agent
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import random_maze
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.steering import find_preset
from parlour.support.parallel import Workers
from parlour.support.plugins import StrategyError
from parlour.support.progress import Progress

_GAMES_PER_TASK = 5


@dataclass(frozen=True, slots=True)
class GhostsRow:
    """A figure is None if the ghosts made too few decisions of its kind."""

    maze: str
    agent: str
    ghosts: str
    games: int
    timeouts: int
    catches: int
    ticks_to_catch: Figure
    score: Figure
    cleared: Figure
    off_target: Figure | None
    off_pacman: Figure | None
    variety: Figure | None
    microseconds: Figure | None


class _Batch(NamedTuple):
    """Strategies travel as specs, since a user's own class may not survive pickling."""

    maze: Maze | None
    agent: str
    ghosts: str
    seeds: Sequence[int]
    options: Options
    opening: int | None


def compare_ghosts(
    presets: Sequence[str],
    mazes: Mapping[str, Maze | None],
    agents: Sequence[str],
    seeds: Sequence[int],
    options: Options | None = None,
    workers: Workers | None = None,
    progress: Progress | None = None,
    failed: Failed | None = None,
    opening: int | None = None,
) -> list[GhostsRow]:
    """A row for each maze, agent and preset, from one game for each seed.

    A maze of None stands for a fresh random one in each game.

    Raises `ParlourError`, before any game, if a spec names nothing. With `failed`, a strategy's
    error costs only the rows in which it happens.
    """
    presets, agents = loadable(presets, find_preset, failed), loadable(agents, find_agent, failed)
    labels, tasks = [], []
    batches = in_batches(seeds, _GAMES_PER_TASK)
    for batch, maze, agent, ghosts in product(batches, mazes, agents, presets):
        labels.append((maze, agent, ghosts))
        tasks.append(_Batch(mazes[maze], agent, ghosts, batch, options or Options(), opening))
    outcomes: dict[tuple[str, str, str], list[Tally | StrategyError]] = defaultdict(list)
    play = partial(_play, survive=failed is not None)
    for label, played in zip(labels, run_trials(play, tasks, workers, progress), strict=True):
        outcomes[label] += played
    rows = []
    for (maze, agent, ghosts), games in outcomes.items():
        with surviving(failed, f"{agent} against {ghosts} in {maze}"):
            rows.append(_row(maze, agent, ghosts, list(map(_tally, games))))
    return rows


def _play(batch: _Batch, survive: bool) -> list[Tally | StrategyError]:
    try:
        make_agent = find_agent(batch.agent)
        return [
            watch_game(
                batch.maze or random_maze(seed),
                find_preset(batch.ghosts),
                make_agent,
                seed,
                batch.options,
                batch.opening,
            )
            for seed in batch.seeds
        ]
    except StrategyError as error:
        if not survive:
            raise
        return [error]


def _tally(outcome: Tally | StrategyError) -> Tally:
    if isinstance(outcome, StrategyError):
        raise outcome
    return outcome


def _row(maze: str, agent: str, ghosts: str, games: list[Tally]) -> GhostsRow:
    catches, chases = [game.catches for game in games], [game.chases for game in games]
    cleared = [float(game.cleared) for game in games]
    cost = ratio([game.microseconds for game in games], [game.decisions for game in games])
    return GhostsRow(
        maze,
        agent,
        ghosts,
        len(games),
        timeouts=sum(game.timed_out for game in games),
        catches=sum(catches),
        ticks_to_catch=time_between(catches, [game.ticks for game in games]),
        score=mean([game.score for game in games]).within(0),
        cleared=Figure(fmean(cleared), *score_interval(cleared)),
        off_target=share([game.off_target for game in games], chases),
        off_pacman=share([game.off_pacman for game in games], chases),
        variety=share([game.changes for game in games], [game.returns for game in games]),
        microseconds=cost.within(0) if cost else None,
    )
