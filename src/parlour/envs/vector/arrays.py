"""The arrays through which a vector environment and its workers pass each step."""

from multiprocessing.sharedctypes import RawArray
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

INFO_KEYS: Final = ("score", "lives", "level")
RESULT_COLUMNS: Final = ("reward", "terminated", "truncated", *INFO_KEYS)
WHOLE: Final = ""
"""The key of an observation that is one array, and no dict."""


class SharedArray:
    """An array that a process which is handed it at its start sees too."""

    def __init__(self, shape: tuple[int, ...], dtype: Any) -> None:
        self._shape, self._dtype = shape, np.dtype(dtype)
        self._memory = RawArray("B", int(np.prod(shape)) * self._dtype.itemsize)

    def view(self) -> NDArray[Any]:
        return np.frombuffer(self._memory, self._dtype).reshape(self._shape)


class StepArrays:
    """Each has a row for every game."""

    def __init__(self, games: int, space: spaces.Space[Any]) -> None:
        parts = space.spaces if isinstance(space, spaces.Dict) else {WHOLE: space}
        self.actions = SharedArray((games,), np.uint8)
        self.results = SharedArray((games, len(RESULT_COLUMNS)), np.int64)
        self.observations = {
            key: SharedArray((games, *(part.shape or ())), part.dtype)
            for key, part in parts.items()
        }
