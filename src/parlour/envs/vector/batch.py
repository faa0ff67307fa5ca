"""The games that one process plays for a vector environment."""

from collections.abc import Mapping
from typing import Any

from parlour.envs.episode import WAYS
from parlour.envs.pacman import PacmanEnv
from parlour.envs.planes import Planes
from parlour.envs.vector.arrays import RESULT_COLUMNS, WHOLE, StepArrays
from parlour.pacman.ghosts.atlas import Atlas, atlas_of


class Batch:
    """Reads its rows of the actions, and writes its rows of the results and observations."""

    def __init__(self, rows: range, arrays: StepArrays, options: Mapping[str, Any]) -> None:
        mine = slice(rows.start, rows.stop)
        self._actions = arrays.actions.view()[mine]
        self._results = arrays.results.view()[mine]
        pictures = {key: array.view() for key, array in arrays.observations.items()}
        self._slots = {
            row: _Slot(options, {key: array[row] for key, array in pictures.items()})
            for row in rows
        }

    def reset(self, seeds: Mapping[int, int | None], options: dict[str, Any]) -> None:
        """Only the rows that `seeds` names."""
        for place, (row, slot) in enumerate(self._slots.items()):
            if row in seeds:
                self._results[place] = slot.reset(seeds[row], options)

    def step(self) -> None:
        results: list[int] = []
        for slot, action in zip(self._slots.values(), self._actions.tolist(), strict=True):
            results += slot.step(action)
        self._results.reshape(len(self._slots) * len(RESULT_COLUMNS))[:] = results

    def ask(self, method: str, rows: range) -> list[Any]:
        """What a method of `PacmanEnv` gives for each of those rows that is in this batch."""
        return [getattr(slot.env, method)() for row, slot in self._slots.items() if row in rows]


class _Slot:
    """One environment. A grid is redrawn where it lies, since copying it costs more than play."""

    __slots__ = ("_atlas", "_ended", "_in_place", "_pictures", "_planes", "_rng", "env")

    def __init__(self, options: Mapping[str, Any], pictures: dict[str, Any]) -> None:
        self.env = PacmanEnv(**options)
        self._pictures, self._in_place = pictures, options.get("observation", "grid") == "grid"
        self._planes: Planes | None = None
        self._atlas: Atlas | None = None
        self._rng, self._ended = self.env.np_random, True

    def reset(self, seed: int | None, options: dict[str, Any] | None) -> tuple[int, ...]:
        env, former_maze = self.env, self.env.game.maze
        self._show(env.reset(seed=seed, options=options)[0])
        maze, state = env.game.maze, env.game.state
        self._rng, self._ended = env.np_random, False
        self._atlas = atlas_of(maze)  # Held, or games on many mazes would evict each other's.
        if self._in_place:
            if self._planes is None or maze is not former_maze:
                self._planes = Planes(maze, self._pictures[WHOLE])
            self._planes.update(state)
        return 0, False, False, state.score, state.lives, state.level

    def step(self, action: int) -> tuple[int, ...]:
        """A row of `RESULT_COLUMNS`. After an episode's last step, the next is a reset."""
        if self._ended:
            return self.reset(None, None)
        episode = self.env.episode
        state = episode.game.state
        if self._planes:
            points, terminated, truncated = episode.step(WAYS[action], self._rng)
            self._planes.update(state)
        else:
            observation, reward, terminated, truncated, _ = self.env.step(action)
            points = int(reward)
            self._show(observation)
        self._ended = terminated or truncated
        return points, terminated, truncated, state.score, state.lives, state.level

    def _show(self, observation: Any) -> None:
        if not self._in_place:
            for key, picture in self._pictures.items():
                picture[:] = observation if key == WHOLE else observation[key]
