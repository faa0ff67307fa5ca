"""Teach an agent Pac-Man by Q-learning, then compare it with a random one.

The value of a move is a weighted sum of a few facts about it, read from the observation's planes.
The weights start at zero: the agent has to find out that dots are good and ghosts are not.

    python examples/learn_pacman.py
"""

import argparse
from functools import partial

import gymnasium
import numpy as np

from parlour.envs import Plane

FACTS = ("constant", "wall", "to nearest dot", "ghost very near", "ghost near", "prey near")
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # up, down, left, right, as (row, column)
SIGHT_TILES, VERY_NEAR_TILES = 6, 3
LEARNING_RATE, DISCOUNT, EXPLORATION, DEATH_COST = 0.003, 0.9, 0.05, 20
FIRST_TEST_SEED = 1_000_000


def ripples(planes):
    """Search breadth-first from Pac-Man, giving (distance, first move, tile) for each tile."""
    walls = planes[Plane.WALLS].tolist()
    height, width = len(walls), len(walls[0])
    start = divmod(int(planes[Plane.PACMAN].argmax()), width)
    queue, seen = [(0, None, start)], {start}
    for distance, first_move, (row, column) in queue:
        for move, (down, across) in enumerate(STEPS):
            tile = (row + down) % height, (column + across) % width
            if tile not in seen and not walls[tile[0]][tile[1]]:
                seen.add(tile)
                queue.append((distance + 1, move if first_move is None else first_move, tile))
                yield queue[-1]


def describe(planes):
    """A row of `FACTS` for each of the four moves."""
    facts = np.zeros((len(FACTS), len(STEPS)))
    constant, wall, to_dot, ghost_very_near, ghost_near, prey_near = facts
    constant[:] = wall[:] = 1
    food = planes[Plane.DOTS] | planes[Plane.ENERGIZERS]
    ghosts, prey = planes[Plane.GHOSTS], planes[Plane.FRIGHTENED]
    found_food = False
    for distance, move, tile in ripples(planes):
        wall[move] = 0
        if food[tile] and not found_food:
            to_dot[move] = found_food = True
        if distance > SIGHT_TILES:
            if found_food:
                break
        elif ghosts[tile]:
            (ghost_very_near if distance <= VERY_NEAR_TILES else ghost_near)[move] = 1
        elif prey[tile]:
            prey_near[move] = 1
    return facts.T


def learn_from_game(env, weights, seed):
    """Play once, nudging the value of each move toward what followed it. Gives the score."""
    rng = np.random.default_rng(seed)
    planes, info = env.reset(seed=seed)
    facts, over = describe(planes), False
    while not over:
        move = rng.integers(4) if rng.random() < EXPLORATION else (facts @ weights).argmax()
        chosen, lives = facts[move], info["lives"]
        planes, points, terminated, truncated, info = env.step(move)
        facts, over = describe(planes), terminated or truncated
        if info["lives"] < lives:
            target = -DEATH_COST
        else:
            target = np.sqrt(points) + DISCOUNT * (facts @ weights).max()  # tames the big prizes
        weights += LEARNING_RATE * (target - chosen @ weights) * chosen
    return info["score"]


def play(env, choose, seed):
    planes, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        planes, _, terminated, truncated, info = env.step(choose(planes))
    return info["score"]


def best_move(weights, planes):
    return (describe(planes) @ weights).argmax()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--train", type=int, default=200, metavar="N", help="games to learn from")
    parser.add_argument("--test", type=int, default=50, metavar="N", help="new games to compare on")
    options = parser.parse_args()
    if options.train < 0 or options.test < 2:
        parser.error("--train must be at least 0, and --test at least 2")

    env = gymnasium.make("parlour/Pacman-v0", max_steps=5000)
    weights, scores = np.zeros(len(FACTS)), []
    for seed in range(options.train):
        scores.append(learn_from_game(env, weights, seed))
        if len(scores) % 20 == 0:
            print(f"After {len(scores)} games: {np.mean(scores[-20:]):.0f} points", flush=True)
    for fact, weight in zip(FACTS, weights, strict=True):
        print(f"{weight:+7.2f}  {fact}")

    env.action_space.seed(0)
    agents = {"Random": lambda _: env.action_space.sample(), "Trained": partial(best_move, weights)}
    for name, choose in agents.items():
        scores = [play(env, choose, FIRST_TEST_SEED + game) for game in range(options.test)]
        error = np.std(scores, ddof=1) / np.sqrt(len(scores))
        print(f"{name}: {np.mean(scores):.0f} points a game (standard error {error:.0f})")


if __name__ == "__main__":
    main()
