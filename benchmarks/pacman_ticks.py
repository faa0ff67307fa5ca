"""Ticks a second of the Pac-Man rules on one core, and the cost of copying a game.

A random agent's games are recorded and then played again against the clock, so the agent's own
time is left out. Only ticks in which the actors move are counted, though the pauses between
lives are timed too.
"""

import argparse
import time
import timeit

from parlour.pacman import PRESETS, Game, RandomAgent, load_maze
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.rules.state import Phase

MAX_TICKS = 20_000


def measure(maze, preset, games):
    moving_ticks = seconds = 0
    for seed in range(games):
        game, pilot, wishes = Game(maze, preset, seed), Pilot(RandomAgent, seed), []
        while not game.over and len(wishes) < MAX_TICKS:
            moving_ticks += game.state.phase is Phase.PLAYING
            wishes.append(pilot.wish(game))
            game.tick(wishes[-1])
        game = Game(maze, preset, seed)
        started = time.process_time()
        for wish in wishes:
            game.tick(wish)
        seconds += time.process_time() - started
    return moving_ticks / seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maze", default="classic")
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    maze = load_maze(arguments.maze)
    for name, preset in PRESETS.items():
        print(f"{name:8}{measure(maze, preset, arguments.games):10,.0f} ticks a second")
    copy_seconds = timeit.timeit(Game(maze).state.copy, number=10_000) / 10_000
    print(f"Copying the state takes {copy_seconds * 1e6:.1f} microseconds")


if __name__ == "__main__":
    main()
