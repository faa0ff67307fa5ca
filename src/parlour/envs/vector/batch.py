"""The games that one process plays for a vector environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from parlour.envs.episode import WAYS, Episode
from parlour.envs.pacman import PacmanEnv
from parlour.envs.planes import Planes
from parlour.envs.vector.arrays import WHOLE, StepArrays
from parlour.pacman.ghosts.atlas import Atlas, atlas_of
from parlour.pacman.maze.maze import Maze


class Batch:
    """Reads its rows of the actions, and writes its rows of the results and observations.

    Grids are redrawn where they lie, all together: one by one, that would slow play by a third.
    """

    def __init__(self, rows: range, arrays: StepArrays, options: Mapping[str, Any]) -> None:
        mine = slice(rows.start, rows.stop)
        self._rows = rows
        self._actions = arrays.actions.view()[mine]
        self._results = arrays.results.view()[mine]
        self._pictures = {key: array.view()[mine] for key, array in arrays.observations.items()}
        self._in_place = options.get("observation", "grid") == "grid"
        self._marks = np.empty(0, np.intp)
        self._slots = [_Slot(place, PacmanEnv(**options)) for place in range(len(rows))]

    def reset(self, seeds: Mapping[int, int | None], options: dict[str, Any]) -> None:
        """Only the rows that `seeds` names."""
        for row, slot in zip(self._rows, self._slots, strict=True):
            if row in seeds:
                self._results[slot.place] = self._restart(slot, seeds[row], options)
        self._draw_grids()

    def step(self) -> None:
        """A game that has ended is reset instead."""
        results: list[int] = []
        for slot, action in zip(self._slots, self._actions.tolist(), strict=True):
            if slot.ended:
                results += self._restart(slot, None, None)
                continue
            if self._in_place:
                points, terminated, truncated = slot.episode.step(WAYS[action], slot.rng)
            else:
                observation, reward, terminated, truncated, _ = slot.env.step(action)
                points = int(reward)
                self._show(slot, observation)
            state, slot.ended = slot.state, terminated or truncated
            results += points, terminated, truncated, state.score, state.lives, state.level
        self._results.reshape(-1)[:] = results
        self._draw_grids()

    def ask(self, method: str, rows: range) -> list[Any]:
        """What a method of `PacmanEnv` gives for each of those rows that is in this batch."""
        pairs = zip(self._rows, self._slots, strict=True)
        return [getattr(slot.env, method)() for row, slot in pairs if row in rows]

    def _restart(
        self, slot: "_Slot", seed: int | None, options: dict[str, Any] | None
    ) -> tuple[int, ...]:
        env = slot.env
        observation, _ = env.reset(seed=seed, options=options)
        maze, state = env.game.maze, env.game.state
        slot.episode, slot.state = env.stepped_game, state
        slot.rng, slot.ended = env.np_random, False
        if not self._in_place:
            self._show(slot, observation)
        elif maze is not slot.maze:
            slot.planes = Planes(maze, self._pictures[WHOLE], slot.place)
        slot.maze, slot.atlas = maze, atlas_of(maze)
        return 0, False, False, state.score, state.lives, state.level

    def _show(self, slot: "_Slot", observation: Any) -> None:
        for key, pictures in self._pictures.items():
            pictures[slot.place] = observation if key == WHOLE else observation[key]

    def _draw_grids(self) -> None:
        if self._in_place:
            marks: list[int] = []
            for slot in self._slots:
                slot.planes.prepare(slot.state, marks)
            grids = self._pictures[WHOLE]
            grids.put(self._marks, 0)
            self._marks = np.array(marks, np.intp)
            grids.put(self._marks, 1)


class _Slot:
    """An environment, and what each step needs of it close at hand."""

    episode: Episode
    planes: Planes
    atlas: Atlas
    """Held, or games on many mazes would push each other's searches out of the cache."""

    def __init__(self, place: int, env: PacmanEnv) -> None:
        self.place, self.env = place, env
        self.state, self.rng, self.ended = env.game.state, env.np_random, True
        self.maze: Maze | None = None
