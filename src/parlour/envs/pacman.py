"""Pac-Man as a Gymnasium environment."""

from pathlib import Path
from typing import Any, NamedTuple, Self, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parlour.envs.arguments import action_number, require_choice
from parlour.envs.episode import TICKS_PER_STEP, WAYS
from parlour.envs.observations import Observer, action_mask
from parlour.envs.task import Task, read_seed, read_start
from parlour.errors import ParlourError
from parlour.pacman import Game, Maze, Options, Preset, Replay, parse_maze, save_replay
from parlour.pacman.maze.sets import MazeSet
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.state import State

DEFAULT_MAX_STEPS = 25_000
SNAPSHOT_VERSION = 2

Observation = Any
"""An array or, with `observation="full"`, a dict of arrays."""
Info = dict[str, Any]


class Snapshot(NamedTuple):
    """A moment of an episode. It can be pickled, and restored any number of times."""

    settings: tuple[object, ...]
    seed: int
    state: State
    steps: int
    generator: Any
    """The state of what seeds the later episodes."""


class _LaterSnapshot(Snapshot):
    """Adds what version 1 lacks as attributes, so that it still unpacks into five."""

    version: int
    maze_text: str
    maze_name: str
    options: Options
    wishes: bytes

    def _replace(self, **changes: Any) -> Self:
        changed = super()._replace(**changes)
        vars(changed).update(vars(self))
        return changed


class PacmanEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The real game. An action is a `Direction`, and the reward is the points scored.

    An episode terminates at game over or once `levels` are cleared, and is truncated after
    `max_steps`. Raises `ParlourError` for an unfit option.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 60 // TICKS_PER_STEP}  # noqa: RUF012

    def __init__(
        self,
        maze: str | Path | Maze | MazeSet = "classic",
        ghosts: str | Preset = "bfs",
        difficulty: str = "hard",
        observation: str = "grid",
        levels: int | None = None,
        max_steps: int = DEFAULT_MAX_STEPS,
        render_mode: str | None = None,
        *,
        frame_skip: int = TICKS_PER_STEP,
        sticky_actions: float = 0.0,
        lives: int | None = None,
        start_level: int = 1,
        **unknown: object,
    ) -> None:
        if unknown:
            raise ParlourError(f"Pac-Man has no option called {' or '.join(unknown)}.")
        require_choice("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        self.render_mode = render_mode
        self._task = task = Task(
            maze=maze,
            ghosts=ghosts,
            difficulty=difficulty,
            observation=observation,
            levels=levels,
            max_steps=max_steps,
            frame_skip=frame_skip,
            sticky_actions=sticky_actions,
            lives=lives,
            start_level=start_level,
        )
        if frame_skip != TICKS_PER_STEP:
            self.metadata = {**self.metadata, "render_fps": TICKS_PER_SECOND / frame_skip}
        mazes = task.maze_set or task.first_maze.text
        self._settings = (mazes, task.ghosts.name, task.options, task.stepping.levels)
        # Not called `episode`, which is where a learner's subclass would count them.
        self.stepped_game = task.episode(task.first_maze, 0, task.options)
        self._observer = Observer(observation, task.first_maze)
        self._camera = Observer(
            "contrast" if observation == "contrast" else "pixels", task.first_maze
        )
        self.observation_space = self._observer.space
        self.action_space = gymnasium.spaces.Discrete(len(WAYS))

    @property
    def game(self) -> Game:
        """The game in play, to look at. Each reset makes another."""
        return self.stepped_game.game

    @game.setter
    def game(self, game: Game) -> None:
        self.stepped_game.game = game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start where an agent takes over the game that `pacman sim` plays with this seed.

        `options` may give this one episode a `level`, and a `maze` of the usual size.
        """
        seed, start = read_seed(seed), read_start(options, self._observer)
        super().reset(seed=seed)
        self.stepped_game = self._task.begin(seed, self.np_random, start)
        return self._observer.observe(self.game), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Play `frame_skip` ticks, and any pause that they lead into: no action matters there."""
        way, episode = WAYS[action_number(action, len(WAYS))], self.stepped_game
        points, terminated, truncated = episode.step(way, self.np_random)
        observation = self._observer.observe(episode.game)
        return observation, float(points), terminated, truncated, self._info()

    def render(self) -> Any:
        return self._camera.observe(self.game) if self.render_mode else None

    def action_masks(self) -> NDArray[np.int8]:
        """A 1 for each action that leads out of Pac-Man's tile."""
        return action_mask(self.game)

    def replay(self) -> Replay:
        """The episode so far, from its first tick."""
        return self.stepped_game.replay()

    def save_replay(self, path: str | Path) -> None:
        """Write the episode so far as a file that `parlour pacman replay watch` shows."""
        save_replay(path, self.replay())

    def save_state(self) -> Snapshot:
        game, episode, generator = self.game, self.stepped_game, self.np_random.bit_generator.state
        saved = _LaterSnapshot(
            self._settings, game.seed, game.state.copy(), episode.steps, generator
        )
        saved.version, saved.options = SNAPSHOT_VERSION, game.options
        saved.maze_text, saved.maze_name = game.maze.text, game.maze.name
        saved.wishes = bytes(episode.wishes)
        return saved

    def restore_state(self, saved: Snapshot) -> tuple[Observation, Info]:
        """Go to a saved moment, from which the same actions have the same results."""
        if not isinstance(saved, Snapshot):
            raise ParlourError(f"restore_state takes a Snapshot, not a {type(saved).__name__}.")
        if getattr(saved, "version", 1) > SNAPSHOT_VERSION:
            raise ParlourError("That state needs a newer version of Parlour.")
        if saved.settings != self._settings:
            raise ParlourError(
                "That state was saved with other maze, ghosts, difficulty, lives, "
                "start_level or levels."
            )
        mazes, options, wishes = self._task.maze_set, self._task.options, b""
        maze = mazes.maze(saved.seed) if mazes else self._task.first_maze
        if isinstance(saved, _LaterSnapshot):
            maze, options, wishes = self.game.maze, saved.options, saved.wishes
            if maze.text != saved.maze_text:
                maze = parse_maze(saved.maze_text, saved.maze_name)
                self._observer.require_fit(maze)
        self.stepped_game = self._task.episode(maze, saved.seed, options)
        self.stepped_game.restore(saved.state, saved.steps, wishes)
        self.np_random.bit_generator.state = saved.generator
        return self._observer.observe(self.game), self._info()

    def _info(self) -> Info:
        state = self.stepped_game.game.state
        return {"score": state.score, "lives": state.lives, "level": state.level}
