"""Simulating many games, wherever the workers are."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache

from parlour.pacman.agents.agent import AgentFactory, find_agent
from parlour.pacman.agents.simulation import Ending, simulate
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import parse_maze, random_maze
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.steering import find_preset
from parlour.support.parallel import Workers

_MAX_GAMES_PER_TASK = 16
_GAMES_PER_INCREASE = 64


@dataclass(frozen=True, slots=True)
class Series:
    """Games that differ only in their seeds.

    The maze and strategies are text, which is quick to send; a user's class might not pickle.
    """

    maze_text: str | None
    """None for a fresh random maze from each seed."""
    ghosts: str
    agent: str
    options: Options
    levels: int
    max_ticks: int
    opening: int | None = None
    maze_name: str = "untitled"

    def play(self, seeds: range, workers: Workers) -> Generator[Ending, None, None]:
        """A result for each seed, in order. Raises `ParlourError` if a strategy is not found."""
        find_preset(self.ghosts)
        find_agent(self.agent)
        with closing(workers.map(self._play_batch, _batches(seeds))) as batches:
            for results in batches:
                yield from results

    def new_game(self, seed: int, kind: type[Game] = Game) -> Game:
        # New ghosts for each game, or a user's could remember whichever games their worker had.
        maze = _shared_maze(self.maze_text, self.maze_name) if self.maze_text else random_maze(seed)
        return kind(maze, find_preset(self.ghosts), seed, self.options)

    def play_one(self, seed: int, make_agent: AgentFactory, kind: type[Game] = Game) -> Ending:
        game = self.new_game(seed, kind)
        return simulate(game, make_agent, self.levels, self.max_ticks, self.opening)

    def _play_batch(self, seeds: range) -> list[Ending]:
        make_agent = find_agent(self.agent)
        return [self.play_one(seed, make_agent) for seed in seeds]


@lru_cache(maxsize=1)
def _shared_maze(text: str, name: str) -> Maze:
    """One for each worker, since the ghosts' distances are remembered maze by maze."""
    return parse_maze(text, name)


def _batches(seeds: range) -> Iterator[range]:
    """Single games at first, to share a short series fairly; then more, to send fewer messages."""
    done = 0
    while batch := seeds[done:][: min(1 + done // _GAMES_PER_INCREASE, _MAX_GAMES_PER_TASK)]:
        yield batch
        done += len(batch)
