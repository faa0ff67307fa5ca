"""Games of Pac-Man as a learning agent remembers them: features and rewards."""

from random import Random
from typing import NamedTuple

from parlour.pacman.agents.model import PACMAN, View
from parlour.pacman.ghosts.atlas import path_length
from parlour.pacman.grid import Direction

MAX_STEPS = 60
CAUGHT_REWARD = -50

Features = dict[str, float]


class Step(NamedTuple):
    features: Features
    reward: int
    options: list[Features]


def q_value(weights: Features, features: Features) -> float:
    return sum(weights.get(name, 0) * feature for name, feature in features.items())


def options_in(view: View) -> dict[Direction, Features]:
    """The features of each of Pac-Man's moves."""

    def features(way: Direction) -> Features:
        tile = view.maze.exits[view.tile][way]
        dot = min(path_length(view.maze, tile, dot) or 0 for dot in view.dots)
        danger = any(
            ghost.tile in (tile, *view.maze.exits[tile].values()) for ghost in view.at_large
        )
        return {"constant": 1, "dot": round(1 / (1 + dot), 3)} | ({"ghost": 1} if danger else {})

    return {way: features(way) for way in view.legal_moves()}


def play(
    view: View, weights: Features, dice: Random, exploration: float = 0
) -> tuple[list[View], list[Step]]:
    """One game against careless ghosts, by the highest Q-value or now and then at random."""
    views, steps, options = [view], list[Step](), options_in(view)
    while options and len(steps) < MAX_STEPS:
        ways = dice.sample(list(options), len(options))
        if dice.random() >= exploration:
            ways.sort(key=lambda way: -q_value(weights, options[way]))
        view, features = view.successor(PACMAN, ways[0]), options[ways[0]]
        for ghost in range(1, view.agent_count):
            if not view.over:
                view = view.successor(ghost, dice.choice(view.legal_moves(ghost)))
        options = options_in(view)
        reward = view.score - views[-1].score + CAUGHT_REWARD * view.caught
        steps.append(Step(features, reward, list(options.values())))
        views.append(view)
    return views, steps
