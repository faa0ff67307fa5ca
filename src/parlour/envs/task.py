"""A Pac-Man environment's options, checked, and the episodes that they make."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from parlour.envs.arguments import known_options, number, require_choice, whole_number
from parlour.envs.episode import MAX_TICKS_PER_STEP, Episode, Stepping
from parlour.envs.observations import KINDS, Observer
from parlour.errors import ParlourError
from parlour.pacman import Game, Maze, Options, Preset, load_maze
from parlour.pacman.maze.sets import MazeSet
from parlour.pacman.maze.text import is_unseeded, random_maze
from parlour.pacman.rules.difficulty import DIFFICULTIES
from parlour.pacman.rules.options import MAX_LIVES, MAX_START_LEVEL
from parlour.pacman.rules.steering import find_preset


@dataclass(frozen=True)
class Start:
    """What `reset` was asked to change, for one episode."""

    maze: Callable[[int], Maze] | None = None
    """For a seed."""
    level: int | None = None


class Task:
    """Takes `PacmanEnv`'s options, and raises `ParlourError` for an unfit one."""

    def __init__(
        self,
        maze: object,
        ghosts: object,
        difficulty: str,
        observation: str,
        levels: object,
        max_steps: object,
        frame_skip: object,
        sticky_actions: object,
        lives: object,
        start_level: object,
    ) -> None:
        require_choice("observation", observation, KINDS)
        require_choice("difficulty", difficulty, DIFFICULTIES)
        self.observation = observation
        self.stepping = Stepping(
            whole_number("frame_skip", frame_skip, 1, MAX_TICKS_PER_STEP),
            number("sticky_actions", sticky_actions, 0, 1),
            None if levels is None or str(levels) == "inf" else whole_number("levels", levels, 1),
            number("max_steps", max_steps, 1),
        )
        self.options = DIFFICULTIES[difficulty].options(
            whole_number("start_level", start_level, 1, MAX_START_LEVEL),
            None if lives is None else whole_number("lives", lives, 1, MAX_LIVES),
        )
        self.ghosts = _preset(ghosts)
        self.maze_set = maze if isinstance(maze, MazeSet) else None
        self._maze_for = self.maze_set.maze if self.maze_set else _mazes(maze)
        self.first_maze = self._maze_for(0)

    def episode(self, maze: Maze, seed: int, options: Options) -> Episode:
        return Episode(Game(maze, self.ghosts, seed, options), self.stepping)

    def begin(self, seed: int | None, rng: np.random.Generator, start: Start) -> Episode:
        """An episode that is ready for its first step. Without a seed, `rng` picks one."""
        seed = int(rng.integers(1 << 63)) if seed is None else seed
        maze = (start.maze or self._maze_for)(seed)
        options = replace(self.options, start_level=start.level) if start.level else self.options
        episode = self.episode(maze, seed, options)
        episode.open()
        return episode


def read_start(options: object, observer: Observer) -> Start:
    """Check the options of `reset`, and warn of any that are unknown."""
    options = known_options(options, "level", "maze")
    maze, level = options.get("maze"), options.get("level")
    if maze is not None:
        observer.require_fit((maze := _mazes(maze))(0))
    return Start(maze, None if level is None else whole_number("level", level, 1, MAX_START_LEVEL))


def read_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed, 0)


def _mazes(source: Any) -> Callable[[int], Maze]:
    """What gives the maze for a seed. It pickles, since a worker may need it."""
    if is_unseeded(source):
        return random_maze
    source = Path(source) if isinstance(source, os.PathLike) else source
    if not isinstance(source, Maze | str | Path):
        raise ParlourError(f"maze must be a name, a path or a Maze, not {source!r}.")
    maze = source if isinstance(source, Maze) else load_maze(source)
    maze.require_playable()
    return partial(_always, maze)


def _always(maze: Maze, seed: int) -> Maze:
    return maze


def _preset(ghosts: Any) -> Preset:
    preset = find_preset(ghosts) if isinstance(ghosts, str) else ghosts
    if isinstance(preset, type) or not (hasattr(preset, "steer") and hasattr(preset, "name")):
        raise ParlourError(f"ghosts must be a name such as 'bfs', or a Preset, not {ghosts!r}.")
    return preset
