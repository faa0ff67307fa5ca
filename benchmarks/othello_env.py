"""Steps a second of Othello's vector environment beside Pgx's, on one core.

Both play random games, with observations, masks and resets, and take turns. The actions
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


def parlour_players(games, steps):
    envs, actions = OthelloVectorEnv(games), []
    envs.reset()
    envs.action_space.seed(0)
    for _ in range(steps):
        actions.append(envs.action_space.sample(envs.action_masks()))
        envs.step(actions[-1])

    def by_steps():
        envs.reset()
        for row in actions:
            envs.step(row)

    return {"Parlour": by_steps}


def pgx_players(games, steps):
    env = pgx.make("othello")
    fresh = env.init(jax.random.key(0))
    start = jax.vmap(lambda _: fresh)(np.arange(games))

    @jax.jit
    @jax.vmap
    def step(state, action):
        """Resets as ours does, and more cheaply than Pgx's `auto_reset`, which draws lots."""
        return jax.lax.cond(state.terminated, lambda: fresh, lambda: env.step(state, action))

    state, actions, rng = start, [], np.random.default_rng(0)
    for _ in range(steps):
        lots = rng.random((games, env.num_actions)) * np.asarray(state.legal_action_mask)
        actions.append(jax.numpy.array(lots.argmax(1)))
        state = step(state, actions[-1])
    stacked = jax.numpy.stack(actions)

    def by_steps():
        state = start
        for row in actions:
            state = step(state, row)
        jax.block_until_ready(state)

    @jax.jit
    def loop(state, actions):
        def keeping_observations(state, row):
            state = step(state, row)
            return state, (state.observation, state.legal_action_mask)

        return jax.lax.scan(keeping_observations, state, actions)

    return {
        "Pgx, by steps": by_steps,
        "Pgx, one loop": lambda: jax.block_until_ready(loop(start, stacked)),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1024)
    parser.add_argument("--steps", type=int, default=500, help="of every game, in a round")
    parser.add_argument("--rounds", type=int, default=5, help="after one to compile")
    parser.add_argument("--cpu", action="store_true", help="use processor time, on a busy machine")
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter
    size = options.games, options.steps
    players = parlour_players(*size) | pgx_players(*size)
    for play in players.values():
        play()

    speeds = {name: [] for name in players}
    for _ in range(options.rounds):
        for name, play in players.items():
            started = clock()
            play()
            speeds[name].append(options.games * options.steps / (clock() - started))
    for name, rounds in speeds.items():
        print(f"{name:14}{statistics.median(rounds):12,.0f} steps a second")
    ratios = [mine / max(others) for mine, *others in zip(*speeds.values(), strict=True)]
    print(
        f"{statistics.median(ratios):.1f} times Pgx {pgx.__version__} on JAX {jax.__version__} "
        f"(rounds from {min(ratios):.1f} to {max(ratios):.1f})"
    )


if __name__ == "__main__":
    main()
