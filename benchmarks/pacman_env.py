"""Steps a second of Pac-Man's environments, against ALE's Ms. Pac-Man, singly and in vectors.

All take random actions, play four frames a step and are timed with their resets, in turns, by the
clock: run it on an idle machine. The peer is no dependency: pip install ale-py
"""

import argparse
import statistics
import sys
import time
from functools import partial

import gymnasium
import numpy as np

from parlour.envs import MazeSet, PacmanEnv, PacmanVectorEnv

try:
    import ale_py
except ImportError:
    sys.exit("This benchmark needs its peer: python -m pip install ale-py")

PEER, SINGLE = "ALE/MsPacman-v5, RAM", "parlour/Pacman-v0"


def contestants(games, workers):
    """For each name, what makes the environment and what share of the steps it plays."""
    single = partial(gymnasium.make, SINGLE)
    vector = partial(PacmanVectorEnv, games)
    ale_vector = partial(gymnasium.make_vec, "ALE/MsPacman-v5", games)
    return {
        PEER: (partial(gymnasium.make, "ALE/MsPacman-v5", obs_type="ram"), 0.05),
        SINGLE: (single, 1),
        "  without make's wrappers": (PacmanEnv, 1),
        "  arcade ghosts": (partial(single, ghosts="arcade"), 1),
        "  fresh mazes": (partial(single, maze=MazeSet()), 0.5),
        "  full observation": (partial(single, observation="full"), 0.3),
        "  pixels": (partial(single, observation="pixels"), 0.1),
        f"SyncVectorEnv of {games}": (partial(gymnasium.make_vec, SINGLE, games, "sync"), 1),
        f"PacmanVectorEnv({games})": (vector, 1),
        f"  {workers} workers": (partial(vector, workers), 1),
        "  fresh mazes, 1 worker": (partial(vector, maze=MazeSet()), 0.5),
        f"  fresh mazes, {workers} workers": (partial(vector, workers, maze=MazeSet()), 0.5),
        "  pixels, 1 worker": (partial(vector, observation="pixels"), 0.1),
        f"  pixels, {workers} workers": (partial(vector, workers, observation="pixels"), 0.1),
        f"ALE's vector of {games}, 84x84": (partial(ale_vector, num_threads=1), 0.05),
        f"  {workers} threads": (partial(ale_vector, num_threads=workers), 0.05),
    }


def steps_per_second(env, steps, rng):
    """Carries on from the last round, so that a vector's games are at all stages."""
    if isinstance(env, gymnasium.vector.VectorEnv):
        shape = (max(steps // env.num_envs, 1), env.num_envs)
        actions = rng.integers(env.single_action_space.n, size=shape)
        started = time.perf_counter()
        for row in actions:
            env.step(row)
    else:
        actions = rng.integers(env.action_space.n, size=max(steps, 1))
        started = time.perf_counter()
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
    return actions.size / (time.perf_counter() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=64_000, help="in a round; slow ones do fewer")
    parser.add_argument("--rounds", type=int, default=5, help="after one to warm up")
    parser.add_argument("--games", type=int, default=64, help="in a vector")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    gymnasium.register_envs(ale_py)
    envs = {
        name: (make(), int(options.steps * share))
        for name, (make, share) in contestants(options.games, options.workers).items()
    }
    for env, _ in envs.values():
        env.reset(seed=0)
    rng = np.random.default_rng(0)
    _, *rounds = (
        {name: steps_per_second(env, steps, rng) for name, (env, steps) in envs.items()}
        for _ in range(options.rounds + 1)
    )
    print(f"{'':28}{'steps a second':>15}{'times ALE':>11}   times one {SINGLE}")
    for name, (env, _) in envs.items():
        speed = statistics.median(speeds[name] for speeds in rounds)
        to_peer = statistics.median(speeds[name] / speeds[PEER] for speeds in rounds)
        ratios = [speeds[name] / speeds[SINGLE] for speeds in rounds]
        print(
            f"{name:28}{speed:15,.0f}{to_peer:11.1f}   {statistics.median(ratios):.2f} "
            f"(rounds from {min(ratios):.2f} to {max(ratios):.2f})"
        )
        env.close()


if __name__ == "__main__":
    main()
