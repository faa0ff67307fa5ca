"""Both games as learning environments. Importing this registers them with Gymnasium."""

from parlour.errors import MissingExtraError

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise MissingExtraError.naming("rl", "parlour.envs") from error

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
