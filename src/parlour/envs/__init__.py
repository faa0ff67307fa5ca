"""Both games as learning environments. Importing this registers `parlour/Pacman-v0`."""

from parlour.errors import MissingExtraError

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise MissingExtraError.naming("rl", "parlour.envs") from error

from parlour.envs.othello import OthelloEnv
from parlour.envs.pacman import PacmanEnv
from parlour.envs.planes import Plane

gymnasium.register("parlour/Pacman-v0", "parlour.envs:PacmanEnv")

__all__ = ["OthelloEnv", "PacmanEnv", "Plane"]
