"""Breadth-first search against A*, between the same random pairs of tiles."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.lab.figures import Figure, mean, ratio
from parlour.lab.trials import in_batches, run_trials
from parlour.pacman.astar import a_star
from parlour.pacman.grid import Tile, manhattan_distance
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.pathfinding import reachable, shortest_path
from parlour.support.parallel import Workers
from parlour.support.progress import Progress

_PAIRS_PER_TASK = 100
_TIMINGS = 3

Search = Callable[[Maze, Tile, Tile], list[Tile] | None]


def _a_star_blind_to_tunnels(maze: Maze, start: Tile, target: Tile) -> list[Tile] | None:
    return a_star(maze, start, target, partial(manhattan_distance, target))


_REFERENCE = "BFS"
SEARCHES: dict[str, Search] = {
    _REFERENCE: shortest_path,
    "A*": a_star,
    "A*, plain Manhattan": _a_star_blind_to_tunnels,
}


@dataclass(frozen=True, slots=True)
class PathsRow:
    maze: str
    search: str
    pairs: int
    longer_paths: int
    """How many of its paths were longer than breadth-first search's."""
    moves: Figure
    expanded: Figure
    microseconds: Figure
    moves_share: Figure | None
    """Of breadth-first search's, on the same pairs. So are the next two."""
    expanded_share: Figure | None
    time_share: Figure | None


class _Trial(NamedTuple):
    moves: int
    expanded: int
    microseconds: float


class _CountedExits(dict[Tile, Exits]):
    """A search expands a tile by asking for its exits, so it needs no counter of its own."""

    expanded = 0

    def __getitem__(self, tile: Tile) -> Exits:
        self.expanded += 1
        return super().__getitem__(tile)


def compare_paths(
    mazes: Mapping[str, Maze],
    pairs: int,
    seed: int = 0,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> list[PathsRow]:
    """A row for each maze and search. Raises `ParlourError` for a maze with no path at all."""
    labels, tasks = [], []
    for name, maze in mazes.items():
        for batch in in_batches(_random_pairs(maze, pairs, seed), _PAIRS_PER_TASK):
            labels += [(name, search) for search in SEARCHES]
            tasks += [(search, maze, batch) for search in SEARCHES.values()]
    trials: dict[tuple[str, str], list[_Trial]] = defaultdict(list)
    for label, found in zip(labels, run_trials(_try_pairs, tasks, workers, progress), strict=True):
        trials[label] += found
    return [
        _row(maze, search, own, trials[maze, _REFERENCE]) for (maze, search), own in trials.items()
    ]


def _random_pairs(maze: Maze, count: int, seed: int) -> list[tuple[Tile, Tile]]:
    """Pairs of different tiles from the maze's largest connected part."""
    unseen, largest = set(maze.exits), frozenset[Tile]()
    for tile in maze.exits:
        if tile in unseen:
            part = reachable(maze.exits, tile)
            unseen -= part
            largest = max(largest, part, key=len)
    if len(largest) < 2:
        raise ParlourError(f"The maze {maze.name} has no two tiles with a path between them.")
    tiles, chance = sorted(largest), random.Random(seed)
    return [(start, target) for start, target in (chance.sample(tiles, 2) for _ in range(count))]


def _try_pairs(task: tuple[Search, Maze, Sequence[tuple[Tile, Tile]]]) -> list[_Trial]:
    search, maze, pairs = task
    exits = _CountedExits(maze.exits)
    counted, trials = replace(maze, exits=exits), []
    for start, target in pairs:
        exits.expanded = 0
        path = search(counted, start, target)
        assert path, "both tiles come from one connected part"
        seconds = min(_seconds(search, maze, start, target) for _ in range(_TIMINGS))
        trials.append(_Trial(len(path) - 1, exits.expanded, 1e6 * seconds))
    return trials


def _seconds(search: Search, maze: Maze, start: Tile, target: Tile) -> float:
    started = time.perf_counter()
    search(maze, start, target)
    return time.perf_counter() - started


def _row(maze: str, search: str, trials: list[_Trial], shortest: list[_Trial]) -> PathsRow:
    longer = sum(own.moves > best.moves for own, best in zip(trials, shortest, strict=True))
    own, reference = list(zip(*trials, strict=True)), zip(*shortest, strict=True)
    moves, expanded, microseconds = (mean(values).within(0) for values in own)
    shares = map(ratio, own, reference)
    return PathsRow(maze, search, len(trials), longer, moves, expanded, microseconds, *shares)
