"""Pac-Man as a Gymnasium vector environment."""

import weakref
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from parlour.envs.arguments import whole_number
from parlour.envs.episode import WAYS
from parlour.envs.observations import Observer
from parlour.envs.pacman import Info, Observation, PacmanEnv
from parlour.envs.task import read_start
from parlour.envs.vector.arrays import INFO_KEYS, WHOLE, StepArrays
from parlour.envs.vector.batch import Batch
from parlour.envs.vector.common import Actions, read_actions, read_seeds, split_reset_mask
from parlour.envs.vector.worker import Worker
from parlour.errors import ParlourError
from parlour.pacman import Replay
from parlour.pacman.maze.sets import MazeSet
from parlour.support.parallel.watchdog import Watchdog

MAX_GAMES = 4096
MAX_WORKERS = 256


class PacmanVectorEnv(VectorEnv[Observation, Any, Any]):
    """`num_envs` games, each exactly as `PacmanEnv(**options)` plays it.

    `workers` processes share them, and this process is one of those. A game that has ended is
    reset by the next step, which ignores its action. Raises `ParlourError` for an unfit option.
    """

    def __init__(self, num_envs: int, workers: int = 1, **options: Any) -> None:
        self.num_envs = count = whole_number("num_envs", num_envs, 1, MAX_GAMES)
        workers = whole_number("workers", workers, 1, min(count, MAX_WORKERS))
        sample = PacmanEnv(**options)
        if not isinstance(options.get("maze"), MazeSet):
            options["maze"] = sample.game.maze  # Read it, and warn of it, only once.
        self.metadata = {**sample.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = sample.render_mode
        self.single_observation_space = sample.observation_space
        self.single_action_space = sample.action_space
        self.observation_space = batch_space(sample.observation_space, count)
        self.action_space = Actions(np.full(count, len(WAYS)))
        self._observer = Observer(options.get("observation", "grid"), sample.game.maze)
        self._needs_reset = True

        arrays = StepArrays(count, sample.observation_space)
        self._actions, self._results = arrays.actions.view(), arrays.results.view()
        self._observations = {key: array.view() for key, array in arrays.observations.items()}
        bounds = (count * share // workers for share in range(workers + 1))
        own, *others = (range(*ends) for ends in pairwise(bounds))
        self._workers: list[Worker] = []
        watchdog = Watchdog() if others else None
        self._release = weakref.finalize(self, _end, self._workers, watchdog)
        try:
            if watchdog:
                self._workers.extend(Worker(rows, arrays, options, watchdog) for rows in others)
            self._batch = Batch(own, arrays, options)
            for worker in self._workers:
                worker.answer()
        except BaseException:
            self._release()
            raise

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """The games take the seeds `seed`, `seed + 1`..., or one each from a list.

        `options` are those of `PacmanEnv.reset`, and `reset_mask`, which picks the games to reset.
        """
        seeds = read_seeds(seed, self.num_envs)
        chosen, options = split_reset_mask(options, self.num_envs)
        start = read_start(options, self._observer)
        if not chosen.all():
            self._require_reset()
        super().reset(seed=seeds[0])
        self._needs_reset = True
        self._call(
            "reset", {row: seeds[row] for row in np.flatnonzero(chosen).tolist()}, vars(start)
        )
        self._needs_reset = False
        return self._observe(), self._info(self._results.T.copy(), chosen)

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, Info]:
        self._require_reset()
        self._actions[:] = read_actions(actions, self.num_envs, len(WAYS))
        self._needs_reset = True  # Until every game has moved.
        for worker in self._workers:
            worker.order(None)
        self._batch.step()
        for worker in self._workers:
            worker.answer()
        self._needs_reset = False
        columns = self._results.T.copy()
        rewards, terminated, truncated = columns[0].astype(float), columns[1] > 0, columns[2] > 0
        info = self._info(columns, np.ones(self.num_envs, np.bool_))
        return self._observe(), rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...]:
        return tuple(self._ask("render", range(self.num_envs)))

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, as `PacmanEnv.action_masks` gives it."""
        return np.array(self._ask("action_masks", range(self.num_envs)))

    def replay(self, index: int) -> Replay:
        """That game's episode so far. One that has ended is there until the next step."""
        index = whole_number("index", index, 0, self.num_envs - 1)
        replay: Replay = self._ask("replay", range(index, index + 1))[0]
        return replay

    def close_extras(self, **kwargs: Any) -> None:
        self._release()

    def _require_reset(self) -> None:
        self._require_open()
        if self._needs_reset:
            raise ParlourError("Reset all the games first, and again after an error in one.")

    def _require_open(self) -> None:
        if self.closed:
            raise ParlourError("The environment is closed.")

    def _call(self, method: str, *arguments: object) -> list[Any]:
        """Call a method of every batch."""
        self._require_open()
        for worker in self._workers:
            worker.order((method, *arguments))
        own = getattr(self._batch, method)(*arguments)
        return [own, *(worker.answer() for worker in self._workers)]

    def _ask(self, method: str, rows: range) -> list[Any]:
        return list(chain.from_iterable(self._call("ask", method, rows)))

    def _observe(self) -> Observation:
        copies = {key: array.copy() for key, array in self._observations.items()}
        return copies.get(WHOLE, copies)

    def _info(self, columns: NDArray[np.int64], present: NDArray[np.bool_]) -> Info:
        """In Gymnasium's form, where `_score` tells which games have a `score`."""
        info: Info = {}
        for key, column in zip(INFO_KEYS, columns[-len(INFO_KEYS) :], strict=True):
            info[key], info[f"_{key}"] = column, present.copy()
        return info


def _end(workers: list[Worker], watchdog: Watchdog | None) -> None:
    if watchdog:
        watchdog.close()
    for worker in workers:
        worker.close()
