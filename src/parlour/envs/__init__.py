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
from parlour.envs.rating import rate
from parlour.envs.vector.othello import OthelloVectorEnv
from parlour.envs.vector.pacman import PacmanVectorEnv
from parlour.othello.ladder.rating import Rating
from parlour.pacman.agents.agent import TimedAgent
from parlour.pacman.maze.sets import MazeSet

gymnasium.register(
    "parlour/Pacman-v0", "parlour.envs:PacmanEnv", vector_entry_point="parlour.envs:PacmanVectorEnv"
)
gymnasium.register("parlour/Othello-v0", "parlour.envs:OthelloVersusEnv")
# Self-play is another task than facing an opponent, so it has a name of its own.
gymnasium.register("parlour/OthelloSelfPlay-v0", vector_entry_point="parlour.envs:OthelloVectorEnv")
let_version_1_unpickle()

__all__ = [
    "MazeSet",
    "OthelloEnv",
    "OthelloVectorEnv",
    "OthelloVersusEnv",
    "PacmanEnv",
    "PacmanVectorEnv",
    "Plane",
    "PolicyAgent",
    "Rating",
    "Snapshot",
    "TimedAgent",
    "rate",
]
