"""Steps a second of parlour/Pacman-v0 against ALE/MsPacman-v5 with RAM observations.

Both come from `gymnasium.make`, take random actions, play four frames a step and are timed with
their resets, in turns, by processor time. The peer is no dependency: pip install ale-py
"""

import argparse
import statistics
import sys
import time

import gymnasium
import numpy as np

import parlour.envs  # noqa: F401

try:
    import ale_py
except ImportError:
    sys.exit("This benchmark needs its peer: python -m pip install ale-py")

PEER = "ALE/MsPacman-v5, RAM"


def steps_per_second(env, steps, seed):
    actions = np.random.default_rng(seed).integers(env.action_space.n, size=steps)
    env.reset(seed=seed)  # not timed, since ALE loads its cartridge again for a new seed
    started = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return steps / (time.process_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help="in each round")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    gymnasium.register_envs(ale_py)
    envs = {
        PEER: gymnasium.make("ALE/MsPacman-v5", obs_type="ram"),
        "parlour/Pacman-v0": gymnasium.make("parlour/Pacman-v0"),
        "  arcade ghosts": gymnasium.make("parlour/Pacman-v0", ghosts="arcade"),
        "  pixels": gymnasium.make("parlour/Pacman-v0", observation="pixels"),
    }
    rounds = [
        {name: steps_per_second(env, options.steps, seed) for name, env in envs.items()}
        for seed in range(options.rounds)
    ]
    for name in envs:
        speed = statistics.median(speeds[name] for speeds in rounds)
        ratios = [speeds[name] / speeds[PEER] for speeds in rounds]
        print(
            f"{name:22}{speed:9,.0f} steps a second, {statistics.median(ratios):5.1f} times ALE "
            f"(rounds from {min(ratios):.1f} to {max(ratios):.1f})"
        )


if __name__ == "__main__":
    main()
