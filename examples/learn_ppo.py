"""Train Stable-Baselines3's PPO on ever new mazes, then test it on mazes it has never seen.

python -m pip install stable-baselines3
python examples/learn_ppo.py
parlour pacman --ghosts bfs --difficulty hard --agent examples/learn_ppo.py:Trained
"""

import argparse

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from parlour.envs import MazeSet, PacmanEnv, Plane, PolicyAgent
from parlour.pacman import Game, simulate

FRAME_SKIP, SIGHT_TILES, DEATH_COST = 8, 4, 3
SEEN = [Plane.WALLS, Plane.DOTS, Plane.ENERGIZERS, Plane.GHOSTS, Plane.FRIGHTENED]
MODEL = "ppo_pacman.zip"

torch.set_num_threads(1)  # More only slow so small a network.


def surroundings(planes):
    """The tiles around Pac-Man, and the share of the dots that lies in each direction."""
    row, column = divmod(planes[Plane.PACMAN].argmax(), planes.shape[2])
    near = np.arange(-SIGHT_TILES, SIGHT_TILES + 1)
    around = planes[SEEN].take(row + near, 1, mode="wrap").take(column + near, 2, mode="wrap")
    rows, columns = (planes[Plane.DOTS] | planes[Plane.ENERGIZERS]).nonzero()
    shares = np.array([rows < row, rows > row, columns < column, columns > column]).sum(1)
    return np.concatenate([around.ravel(), shares / max(len(rows), 1)], dtype=np.float32)


class Lesson(gymnasium.Wrapper):
    """Shows the surroundings, tames the big prizes and charges for being caught."""

    def __init__(self):
        env = PacmanEnv(MazeSet("train"), levels=1, max_steps=1000, frame_skip=FRAME_SKIP)
        super().__init__(env)
        self.observation_space = gymnasium.spaces.Box(0, 1, self.reset()[0].shape)

    def reset(self, **options):
        planes, info = self.env.reset(**options)
        return surroundings(planes), info

    def step(self, action):
        lives = self.unwrapped.game.state.lives
        planes, points, terminated, truncated, info = self.env.step(action)
        reward = np.sqrt(points) / 10 - DEATH_COST * (info["lives"] < lives)
        return surroundings(planes), reward, terminated, truncated, info


class Trained(PolicyAgent):
    frame_skip = FRAME_SKIP

    def __init__(self, model=MODEL):
        self.model = PPO.load(model, device="cpu")

    def act(self, observation):
        return self.model.predict(surroundings(observation), deterministic=True)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=1_200_000, help="steps to learn from")
    parser.add_argument("--test", type=int, default=200, metavar="N", help="mazes to compare on")
    options = parser.parse_args()
    if options.steps < 0 or options.test < 2:
        parser.error("--steps must be at least 0, and --test at least 2")

    model = PPO(
        "MlpPolicy",
        make_vec_env(Lesson, n_envs=32, seed=0),
        learning_rate=lambda share_left: 0.002 * share_left,
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        gamma=0.95,
        gae_lambda=0.85,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        seed=0,
        device="cpu",
        verbose=1,
    )
    model.learn(options.steps, log_interval=20).save(MODEL)

    mazes, seeds = MazeSet("test"), range(options.test)
    agents = {"random": "random", "PPO": Trained(), "lookahead": "lookahead"}
    for name, agent in agents.items():
        endings = [simulate(Game(mazes.maze(k), seed=k), agent) for k in seeds]
        scores = [ending.score for ending in endings]
        mean, error = np.mean(scores), np.std(scores, ddof=1) / np.sqrt(len(scores))
        cleared = sum(ending.outcome == "cleared" for ending in endings)
        print(f"{name}: {mean:.0f} points (standard error {error:.0f}), {cleared} cleared")


if __name__ == "__main__":
    main()
