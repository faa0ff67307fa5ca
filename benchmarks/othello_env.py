"""Steps a second of Othello's vector environment beside Pgx's, on one core.

Both play the same random games, with observations, masks and resets, and take turns. The actions
are drawn beforehand, so no policy is timed. Pgx is timed with a call for each step, and with all
steps compiled into one loop; the ratio is to the faster. It is no dependency: pip install pgx
"""

import argparse
import os
import statistics
import sys
import time

if hasattr(os, "sched_setaffinity"):  # Before JAX counts the cores.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
os.environ["JAX_PLATFORMS"] = "cpu"

import numpy as np

from parlour.envs import OthelloVectorEnv

try:
    import jax
    import pgx
except ImportError:
    sys.exit("This benchmark needs its peer: python -m pip install pgx")


def random_actions(envs, steps):
    envs.action_space.seed(0)
    observations, _ = envs.reset()
    for _ in range(steps):
        actions = envs.action_space.sample(observations["action_mask"])
        observations = envs.step(actions)[0]
        yield actions


def parlour_player(envs, actions):
    def play():
        envs.reset()
        for row in actions:
            observations = envs.step(row)[0]
        return observations["observation"]

    return play


def pgx_players(actions):
    env, actions = pgx.make("othello"), jax.numpy.array(actions)
    fresh, rows = env.init(jax.random.key(0)), list(actions)
    start = jax.vmap(lambda _: fresh)(rows[0])

    @jax.jit
    @jax.vmap
    def step(state, action):
        """Resets as ours does, and more cheaply than Pgx's `auto_reset`, which draws lots."""
        return jax.lax.cond(state.terminated, lambda: fresh, lambda: env.step(state, action))

    def by_steps():
        state = start
        for row in rows:
            state = step(state, row)
        return np.asarray(state.observation)

    @jax.jit
    def loop(state, actions):
        def keeping_observations(state, row):
            state = step(state, row)
            return state, (state.observation, state.legal_action_mask)

        return jax.lax.scan(keeping_observations, state, actions)[1]

    return {
        "Pgx, by steps": by_steps,
        "Pgx, one loop": lambda: np.asarray(loop(start, actions)[0])[-1],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1024)
    parser.add_argument("--steps", type=int, default=500, help="of every game, in a round")
    parser.add_argument("--rounds", type=int, default=5, help="after one to compile")
    parser.add_argument("--cpu", action="store_true", help="use processor time, on a busy machine")
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter
    envs = OthelloVectorEnv(options.games)
    actions = np.array(list(random_actions(envs, options.steps)))
    players = {"Parlour": parlour_player(envs, actions), **pgx_players(actions)}
    ours, *theirs = (play() for play in players.values())
    if not all(np.array_equal(ours, each) for each in theirs):
        sys.exit("The games did not end in the same positions.")

    speeds = {name: [] for name in players}
    for _ in range(options.rounds):
        for name, play in players.items():
            started = clock()
            play()
            speeds[name].append(actions.size / (clock() - started))
    for name, rounds in speeds.items():
        print(f"{name:14}{statistics.median(rounds):12,.0f} steps a second")
    ratios = [mine / max(others) for mine, *others in zip(*speeds.values(), strict=True)]
    print(
        f"{statistics.median(ratios):.1f} times Pgx {pgx.__version__} on JAX {jax.__version__} "
        f"(rounds from {min(ratios):.1f} to {max(ratios):.1f})"
    )


if __name__ == "__main__":
    main()
