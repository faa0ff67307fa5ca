"""Learn Othello by self-play, with NumPy alone, and plot the rating as it rises.

python examples/learn_othello.py

The method is actor-critic. One network gives odds for the moves and a value for the position.
A move becomes likelier if the game then goes better than the value foretold.
"""

import argparse

import matplotlib.pyplot as plt
import numpy as np

from parlour.envs import OthelloVectorEnv, rate

GAMES, HIDDEN, BATCH = 128, 256, 512
LEARNING_RATE, LAMBDA, CURIOSITY = 0.003, 0.7, 0.01


class Network:
    """Discs and legal moves go in. Out come 65 logits and, last, the value for the mover."""

    def __init__(self, rng):
        self.weights = [rng.normal(0, 0.1, (128 + 65, HIDDEN)), np.zeros((HIDDEN, 65 + 1))]
        self.weights = [layer.astype(np.float32) for layer in self.weights]
        self.squares = [np.full_like(layer, 1e-3) for layer in self.weights]

    def think(self, inputs):
        hidden = np.maximum(inputs @ self.weights[0], 0)
        outputs = hidden @ self.weights[1]
        logits = outputs[:, :65] - 1e4 * (1 - inputs[:, 128:])
        return hidden, logits - logits.max(1, keepdims=True), outputs[:, 65]

    def act(self, observations):
        return self.think(features(observations))[1].argmax(1)

    def learn(self, inputs, actions, returns, step_size):
        hidden, logits, values = self.think(inputs)
        odds = np.exp(logits) / np.exp(logits).sum(1, keepdims=True)
        surprise = (returns - values)[:, None]
        to_reward = surprise * (np.eye(65, dtype=np.float32)[actions] - odds)
        to_variety = odds * ((odds * logits).sum(1, keepdims=True) - logits)
        uphill = np.hstack([to_reward + CURIOSITY * to_variety, surprise / 2])
        slopes = inputs.T @ (uphill @ self.weights[1].T * (hidden > 0)), hidden.T @ uphill
        for layer, square, slope in zip(self.weights, self.squares, slopes, strict=True):
            square += 0.01 * (slope**2 - square)  # RMSProp
            layer += step_size * slope / np.sqrt(square + 1e-4)


def features(observations):
    discs = observations["observation"].reshape(-1, 128)
    return np.hstack([discs, observations["action_mask"]], dtype=np.float32)


def self_play(envs, network, rng):
    """Each position of one game in every environment, its move, and the return that followed."""
    observations, _ = envs.reset()
    playing, steps = np.ones(GAMES, bool), []
    while playing.any():
        inputs = features(observations)
        _, logits, values = network.think(inputs)
        actions = (logits - np.log(rng.standard_exponential(logits.shape))).argmax(1)  # By odds.
        observations, rewards, ended, _, _ = envs.step(actions)
        steps.append((inputs, actions, values, rewards, ended, playing))
        playing = playing & ~ended
    inputs, actions, values, rewards, ended, playing = map(np.array, zip(*steps, strict=True))
    returns, ahead = np.zeros_like(values), 0
    for step in reversed(range(len(steps))):
        returns[step] = np.where(ended[step], rewards[step], -ahead)  # The next turn is theirs.
        ahead = LAMBDA * returns[step] + (1 - LAMBDA) * values[step]
    return inputs[playing], actions[playing], returns[playing]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=2000, help=f"of {GAMES} games each")
    parser.add_argument("--ratings", type=int, default=5, help="after the untrained network's")
    parser.add_argument("--rating-games", type=int, default=256)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", default="learn_othello.png")
    options = parser.parse_args()

    rng, envs = np.random.default_rng(options.seed), OthelloVectorEnv(GAMES)
    network, ratings = Network(rng), {}
    rated_at = np.linspace(0, options.rounds, options.ratings + 1, dtype=int)
    for done in range(options.rounds + 1):
        if done in rated_at:
            ratings[done * GAMES] = rating = rate(network.act, options.rating_games, progress=False)
            print(f"After {done * GAMES:,} games: {rating}", flush=True)
        inputs, actions, returns = self_play(envs, network, rng)
        step_size = LEARNING_RATE * (1 - done / (options.rounds + 1))
        for rows in np.array_split(rng.permutation(len(inputs)), len(inputs) // BATCH):
            network.learn(inputs[rows], actions[rows], returns[rows], step_size)

    plt.plot(list(ratings), [rating.elo for rating in ratings.values()], "o-")
    plt.fill_between(
        list(ratings), *np.array([it.interval for it in ratings.values()]).T, alpha=0.3
    )
    plt.xlabel("Games of self-play")
    plt.ylabel("Elo, with its 95% interval")
    plt.savefig(options.plot)


if __name__ == "__main__":
    main()
