"""Both games as learning environments. Importing this registers them with Gymnasium."""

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

from parlour.envs.old_states import let_version_1_unpickle
from parlour.envs.othello import OthelloEnv
from parlour.envs.othello_versus import OthelloVersusEnv
from parlour.envs.pacman import PacmanEnv, Snapshot
from parlour.envs.planes import Plane
from parlour.envs.policy import PolicyAgent
from parlour.envs.vector.env import PacmanVectorEnv
from parlour.pacman.agents.agent import TimedAgent
from parlour.pacman.maze.sets import MazeSet

gymnasium.register("parlour/Pacman-v0", "parlour.envs:PacmanEnv")
gymnasium.register("parlour/Othello-v0", "parlour.envs:OthelloVersusEnv")
let_version_1_unpickle()

__all__ = [
    "MazeSet",
    "OthelloEnv",
    "OthelloVersusEnv",
    "PacmanEnv",
    "PacmanVectorEnv",
    "Plane",
    "PolicyAgent",
    "Snapshot",
    "TimedAgent",
]
