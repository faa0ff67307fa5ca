"""Pac-Man agents ranked on the same games. Each plays in a process that it may hang or crash."""

import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from parlour.errors import ParlourError
from parlour.lab.figures import Figure, mean
from parlour.lab.trials import in_batches
from parlour.pacman import Direction, Ending, Game
from parlour.pacman.agents.agent import AGENTS, find_agent
from parlour.pacman.agents.series import Series
from parlour.support.parallel import Workers
from parlour.support.parallel.isolated import Isolated, OverranError
from parlour.support.parallel.resident import current_call
from parlour.support.progress import Progress
from parlour.support.strategy_files import strategy_files

LOADING_SECONDS = 15.0
"""Allowed for starting a process and importing the agent, on top of the time for its first move."""
_GAMES_PER_TASK = 10
_POLL_SECONDS = 0.05

Status = Literal["ok", "failed", "overran"]


@dataclass(frozen=True, slots=True)
class Standing:
    """An agent that failed or overran in any game has no rank, no score and no games."""

    rank: int | None
    agent: str
    status: Status
    games: int = 0
    score: Figure | None = None
    cleared: int = 0
    lost: int = 0
    timeouts: int = 0
    error: str | None = None


class _Batch(NamedTuple):
    series: Series
    seeds: Sequence[int]


def list_agents(names: Sequence[str], notify: Callable[[str], None]) -> list[str]:
    """With each folder replaced by its agents' files. None of their code is run."""
    agents = []
    for name in map(str.strip, names):
        if name.lower() not in AGENTS and os.path.isdir(name):  # noqa: PTH112 (it can raise)
            agents += [path.as_posix() for path in strategy_files(Path(name), "agent", notify)]
        else:
            agents.append(name)
    return agents


def rank_agents(
    agents: Sequence[str],
    series: Series,
    seeds: Sequence[int],
    move_seconds: float,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> list[Standing]:
    """Best mean score first, with each of the `agents` taking the place of the series' own.

    Raises `ParlourError`, before any game, if the maze or ghosts are refused.
    """
    series.new_game(seed=0)
    endings: dict[str, list[Ending]] = {agent: [] for agent in agents}
    faults: dict[str, Standing] = {}
    tasks = (
        _Batch(replace(series, agent=agent), batch)
        for batch in in_batches(seeds, _GAMES_PER_TASK)
        for agent in endings
        if agent not in faults  # which is looked at only as the tasks are handed out
    )
    with closing((workers or Workers()).map(partial(_play, move_seconds), tasks)) as finished:
        for agent, outcome in finished:
            if isinstance(outcome, Standing):
                faults.setdefault(agent, outcome)
            else:
                endings[agent] += outcome
            if progress:
                done = (len(seeds) if each in faults else len(endings[each]) for each in endings)
                progress(sum(done), len(seeds) * len(endings))
    totals = {
        agent: sum(end.score for end in ends)
        for agent, ends in endings.items()
        if agent not in faults
    }
    ranked = [
        _standing(
            1 + sum(other > totals[agent] for other in totals.values()), agent, endings[agent]
        )
        for agent in sorted(totals, key=lambda agent: -totals[agent])
    ]
    return ranked + [faults[agent] for agent in endings if agent in faults]


def _standing(rank: int, agent: str, ends: list[Ending]) -> Standing:
    counts = Counter(end.outcome for end in ends)
    score = mean([end.score for end in ends]).within(0)
    outcomes = counts["cleared"], counts["lost"], counts["timeout"]
    return Standing(rank, agent, "ok", len(ends), score, *outcomes)


def _play(move_seconds: float, batch: _Batch) -> tuple[str, list[Ending] | Standing]:
    agent, endings = batch.series.agent, list[Ending]()
    with closing(Isolated(f"The agent {agent}", _Entrant, batch.series)) as process:
        try:
            for seed in batch.seeds:
                endings.append(_watch(process, seed, move_seconds, is_loading=not endings))
        except ParlourError as error:
            status: Status = "overran" if isinstance(error, OverranError) else "failed"
            return agent, Standing(None, agent, status, error=f"Seed {seed}: {error}")
    return agent, endings


def _watch(process: Isolated, seed: int, move_seconds: float, is_loading: bool) -> Ending:
    """Wait for one game, for as long as its moves keep coming."""
    deadline = time.monotonic() + move_seconds + LOADING_SECONDS * is_loading

    def restart_clock(_: None) -> None:
        nonlocal deadline
        deadline = time.monotonic() + move_seconds

    process.start("play", seed, report=restart_clock)
    while not process.wait(_POLL_SECONDS):
        if time.monotonic() > deadline:
            process.close(0)
            raise OverranError(f"No move came within {move_seconds:g} s.")
    ending: Ending = process.result()
    return ending


class _Entrant:
    """Plays in the agent's process, and reports each move."""

    def __init__(self, series: Series) -> None:
        self._series, self._make_agent = series, find_agent(series.agent)

    def play(self, seed: int) -> Ending:
        return self._series.play_one(seed, self._make_agent, _ReportingGame)


class _ReportingGame(Game):
    def tick(self, wish: Direction | None = None) -> None:
        super().tick(wish)
        if wish is not None:
            current_call().report(None)
