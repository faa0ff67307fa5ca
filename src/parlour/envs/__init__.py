"""Both games as learning environments. Importing this registers `parlour/Pacman-v0`."""

import os

from parlour.errors import MissingExtraError

try:
    # Importing PettingZoo selects an audio driver that few systems have, which silences Pac-Man.
    _audio_driver = os.environ.get("SDL_AUDIODRIVER")
    import gymnasium
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise MissingExtraError.naming("rl", "parlour.envs") from error
finally:
    if _audio_driver is None:
        os.environ.pop("SDL_AUDIODRIVER", None)
    else:
        os.environ["SDL_AUDIODRIVER"] = _audio_driver

from parlour.envs.othello import OthelloEnv
from parlour.envs.pacman import PacmanEnv, Snapshot
from parlour.envs.planes import Plane
from parlour.pacman.maze.sets import MazeSet

gymnasium.register("parlour/Pacman-v0", "parlour.envs:PacmanEnv")

__all__ = ["MazeSet", "OthelloEnv", "PacmanEnv", "Plane", "Snapshot"]
