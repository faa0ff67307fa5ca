"""What both games' vector environments take: actions, seeds and the games to reset."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.spaces import MultiDiscrete
from numpy.typing import NDArray

from parlour.envs.task import read_seed
from parlour.errors import ParlourError


class Actions(MultiDiscrete):
    """An action for each game. Gymnasium's own space takes masks only as a tuple of rows."""

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[Any]:
        """With an array of masks, any action that its row allows, or 0 if that allows none."""
        if not isinstance(mask, np.ndarray) or probability is not None:
            return super().sample(mask, probability)
        if mask.shape != (shape := (len(self.nvec), int(self.nvec[0]))):
            raise ParlourError(f"The masks must have the shape {shape}, not {mask.shape}.")
        lots: NDArray[np.float64] = (1 + self.np_random.random(shape)) * (mask != 0)
        return np.asarray(lots.argmax(axis=1))


def read_actions(actions: Any, games: int, choices: int) -> NDArray[np.int64]:
    try:
        array = np.asarray(actions)
    except ValueError:
        array = np.empty(0)
    is_fit = array.shape == (games,) and array.dtype.kind in "iu"
    if not is_fit or array.min() < 0 or array.max() >= choices:
        raise ParlourError(
            f"A step takes {games} actions, each a whole number from 0 to {choices - 1}."
        )
    return array.astype(np.int64)


def read_seeds(seed: Any, games: int) -> list[int | None]:
    if not isinstance(seed, list | tuple | range | np.ndarray):
        first = read_seed(seed)
        return [None if first is None else first + row for row in range(games)]
    if len(seed) != games:
        raise ParlourError(f"There are {len(seed)} seeds for {games} games.")
    return [read_seed(each) for each in seed]


def split_reset_mask(options: Any, games: int) -> tuple[NDArray[np.bool_], Any]:
    """Which games to reset, and the other options."""
    if not (isinstance(options, Mapping) and "reset_mask" in options):
        return np.ones(games, np.bool_), options
    options = dict(options)
    chosen = np.array(options.pop("reset_mask"))
    if chosen.shape != (games,) or chosen.dtype != np.bool_:
        raise ParlourError(f"reset_mask must be an array of {games} booleans.")
    return chosen, options
