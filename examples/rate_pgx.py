"""Train a small JAX policy in Pgx, and rate it in Parlour.

python -m pip install pgx
python examples/rate_pgx.py

Both number the actions alike and show the same two planes, so nothing needs converting.
"""

import jax
import jax.numpy as jnp
import pgx

from parlour.envs import rate

GAMES, STEPS, ROUNDS, LEARNING_RATE = 256, 66, 100, 1.0
env = pgx.make("othello")


def logits(weights, planes, mask):
    """Put your own network here."""
    return jnp.where(mask, planes.reshape(-1, 128) @ weights[:-1] + weights[-1], -1e9)


def gain(weights, key):
    """REINFORCE: its gradient makes the winners' moves likelier, in games of self-play."""

    def step(state, key):
        odds = jax.nn.log_softmax(logits(weights, state.observation, state.legal_action_mask))
        actions = jax.random.categorical(key, odds)
        chosen = odds[jnp.arange(GAMES), actions] * ~state.terminated
        after = jax.vmap(env.step)(state, actions)
        return after, (chosen[:, None] * jax.nn.one_hot(state.current_player, 2), after.rewards)

    start = jax.vmap(env.init)(jax.random.split(key, GAMES))
    _, (chosen, rewards) = jax.lax.scan(step, start, jax.random.split(key, STEPS))
    return (chosen.sum(0) * rewards.sum(0)).mean()


weights, slope = jnp.zeros((129, 65)), jax.jit(jax.grad(gain))
for key in jax.random.split(jax.random.key(0), ROUNDS):
    weights += LEARNING_RATE * slope(weights, key)


@jax.jit
def policy(observations):
    return logits(weights, observations["observation"], observations["action_mask"]).argmax(1)


print(rate(policy))
