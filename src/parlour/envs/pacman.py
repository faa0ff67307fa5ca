"""Pac-Man as a Gymnasium environment."""

from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parlour.envs.arguments import action_number, require_choice
from parlour.envs.pixels import Painter
from parlour.envs.planes import Planes
from parlour.errors import ParlourError
from parlour.pacman import Direction, Game, Maze, Preset, View, load_maze
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.rules.difficulty import find_difficulty
from parlour.pacman.rules.state import PLAYING, Phase, State
from parlour.pacman.rules.steering import find_preset

TICKS_PER_STEP = 4
DEFAULT_MAX_STEPS = 25_000
_MAX_OPENING_TICKS = 1000
_WAYS = tuple(Direction)

Observation = NDArray[np.uint8]
Info = dict[str, Any]


class Snapshot(NamedTuple):
    """A moment of an episode. It can be pickled, and restored any number of times."""

    settings: tuple[object, ...]
    seed: int
    state: State
    steps: int
    generator: Any
    """The state of what seeds the later episodes."""


class PacmanEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The real game. An action is a `Direction`, and the reward is the points scored.

    An episode terminates at game over or once `levels` are cleared, and is truncated after
    `max_steps`. Raises `ParlourError` for an unfit option.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 60 // TICKS_PER_STEP}  # noqa: RUF012

    def __init__(
        self,
        maze: str | Path | Maze = "classic",
        ghosts: str | Preset = "bfs",
        difficulty: str = "hard",
        observation: str = "grid",
        levels: int | None = None,
        max_steps: int = DEFAULT_MAX_STEPS,
        render_mode: str | None = None,
    ) -> None:
        require_choice("observation", observation, ("grid", "pixels"))
        require_choice("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        if max_steps < 1 or (levels is not None and levels < 1):
            raise ParlourError("levels and max_steps must be at least 1.")
        maze = maze if isinstance(maze, Maze) else load_maze(maze)
        preset = find_preset(ghosts) if isinstance(ghosts, str) else ghosts
        self.game = Game(maze, preset, options=find_difficulty(difficulty).options())
        """The game in play, to look at. Each reset makes another."""
        self.render_mode = render_mode
        self._settings = (maze.text, preset.name, self.game.options, levels)
        self._levels, self._max_steps, self._steps = levels, max_steps, 0
        self._planes, self._painter = Planes(maze), Painter(maze)
        self._in_pixels = observation == "pixels"
        shape, high = (self._painter.shape, 255) if self._in_pixels else (self._planes.shape, 1)
        self.observation_space = gymnasium.spaces.Box(0, high, shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(_WAYS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start where an agent takes over the game that `pacman sim` plays with this seed."""
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(1 << 63)) if seed is None else seed
        self.game, self._steps = self._new_game(game_seed), 0
        if not _play_opening(self.game):
            self.game = self._new_game(game_seed)
            self._skip_pauses()
        return self._observe(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Play four ticks, and then any pause that they lead into: no action matters there."""
        way, game = _WAYS[action_number(action, len(_WAYS))], self.game
        score_before = game.state.score
        if game.state.phase is PLAYING:
            for _ in range(TICKS_PER_STEP):
                game.tick(way)
            self._skip_pauses()
            self._steps += 1
        reward = float(game.state.score - score_before)
        terminated = game.state.phase is not PLAYING
        truncated = not terminated and self._steps >= self._max_steps
        return self._observe(), reward, terminated, truncated, self._info()

    def render(self) -> Any:
        return self._paint() if self.render_mode else None

    def save_state(self) -> Snapshot:
        game, generator = self.game, self.np_random.bit_generator.state
        return Snapshot(self._settings, game.seed, game.state.copy(), self._steps, generator)

    def restore_state(self, saved: Snapshot) -> tuple[Observation, Info]:
        """Go to a saved moment, from which the same actions have the same results."""
        if saved.settings != self._settings:
            raise ParlourError(
                "That state was saved with other maze, ghosts, difficulty or levels."
            )
        self.game, self._steps = self._new_game(saved.seed), saved.steps
        self.game.restore(saved.state)
        self.np_random.bit_generator.state = saved.generator
        return self._observe(), self._info()

    def _new_game(self, seed: int) -> Game:
        return Game(self.game.maze, self.game.steering, seed, self.game.options)

    def _skip_pauses(self) -> None:
        """Afterwards Pac-Man can move, unless the episode is over."""
        game, state = self.game, self.game.state
        if state.level == self._levels and state.phase is Phase.CLEARED:
            return
        while state.phase is not PLAYING and not game.over:
            game.tick()

    def _observe(self) -> Observation:
        return self._paint() if self._in_pixels else self._planes.draw(self.game.state)

    def _paint(self) -> Observation:
        return self._painter.paint(self.game.state, self.game.level)

    def _info(self) -> Info:
        state = self.game.state
        return {"score": state.score, "lives": state.lives, "level": state.level}


class _Handover:
    """Stands in for an agent, to notice when the opening is over."""

    due = False

    def choose(self, view: View) -> Direction:
        self.due = True
        return next(iter(view.maze.exits[view.tile]))


def _play_opening(game: Game) -> bool:
    """Play the seed's random opening. False if it loses a life or clears a small maze."""
    handover = _Handover()
    pilot = Pilot(lambda _: handover, game.seed)
    while game.state.ticks < _MAX_OPENING_TICKS:
        wish = pilot.wish(game)
        if handover.due:
            return True
        game.tick(wish)
        if game.state.phase in (Phase.DYING, Phase.CLEARED):
            break
    return False
