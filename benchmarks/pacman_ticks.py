"""Ticks a second of the Pac-Man rules on one core, and the cost of copying a game.

A random agent's games are recorded and then played again against the clock, so the agent's own
time is left out. Only ticks in which the actors move are counted, though the pauses between
lives are timed too. The worst tick is taken from the first playing, when no search is remembered.

`--maze room` is the hardest kind for `bfs` ghosts: 200 x 200, open, and scattered with walls.
"""

import argparse
import random
import time
import timeit

from parlour.pacman import PRESETS, Game, RandomAgent, load_maze, parse_maze
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.replay.timeline import Timeline
from parlour.pacman.rules.state import Phase

MAX_TICKS = 20_000


def scattered_room(side=199):
    rng = random.Random(0)
    rows = [rng.choices(".%", (9, 1), k=side) for _ in range(side)]
    near, middle, far = side // 8, side // 2, side - side // 8
    for x, y in (near, near), (near, far), (far, near), (far, far):
        rows[y][x] = "G"
    rows[middle][middle] = "P"
    return parse_maze("\n".join(["%" * (side + 1), *("%" + "".join(row) for row in rows)]), "room")


def measure(maze, preset, games):
    moving_ticks = seconds = worst_seconds = 0
    for seed in range(games):
        game, pilot, wishes = Game(maze, preset, seed), Pilot(RandomAgent, seed), []
        timeline = Timeline(game)
        while not game.over and len(wishes) < MAX_TICKS:
            moving_ticks += game.state.phase is Phase.PLAYING
            wishes.append(pilot.wish(game))
            started = time.process_time()
            timeline.tick(wishes[-1])
            worst_seconds = max(worst_seconds, time.process_time() - started)
        game = Game(maze, preset, seed)
        started = time.process_time()
        for wish in wishes:
            game.tick(wish)
        seconds += time.process_time() - started
    return moving_ticks / seconds, worst_seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maze", default="classic")
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    maze = scattered_room() if arguments.maze == "room" else load_maze(arguments.maze)
    for name, preset in PRESETS.items():
        rate, worst_seconds = measure(maze, preset, arguments.games)
        print(f"{name:8}{rate:10,.0f} ticks a second, the worst {worst_seconds * 1000:.1f} ms")
    copy_seconds = timeit.timeit(Game(maze).state.copy, number=10_000) / 10_000
    print(f"Copying the state takes {copy_seconds * 1e6:.1f} microseconds")


if __name__ == "__main__":
    main()
