"""How often a model of a newcomer clears level 1 of Pac-Man, at each difficulty.

The model heads for the nearest dot. It sees the ghosts as they were a moment ago, overlooks all
but the close ones, never hunts them or saves an energizer, and now and then fumbles the keys.
"""

import argparse
import random
from collections import deque

from parlour.pacman import PRESETS, Game, load_maze
from parlour.pacman.agents.model import view_of
from parlour.pacman.ghosts.atlas import atlas_of
from parlour.pacman.rules.difficulty import DIFFICULTIES
from parlour.pacman.rules.state import Phase

REACTION_TICKS = 30
SIGHT_TILES = 5
FUMBLE_CHANCE = 0.25
MAX_TICKS = 40_000


class Newcomer:
    def __init__(self, seed):
        self._rng = random.Random(seed)
        self._views = deque(maxlen=REACTION_TICKS)
        self._decided_at, self._waited_ticks, self._fumbling = None, 0, False

    def wish(self, game):
        view = view_of(game)
        self._views.append(view)
        self._waited_ticks += 1
        nothing_new = self._fumbling or view.tile == self._decided_at
        if nothing_new and self._waited_ticks < REACTION_TICKS:
            return None
        self._decided_at, self._waited_ticks = view.tile, 0
        self._fumbling = self._rng.random() < FUMBLE_CHANCE
        return None if self._fumbling else choose(view, self._views[0].at_large)


def choose(view, ghosts):
    """Away from a ghost in sight if there is one, and otherwise toward the nearest dot."""
    distance = atlas_of(view.maze).distance
    threats = [ghost.tile for ghost in ghosts if not ghost.frightened]

    def appeal(way):
        tile = view.maze.exits[view.tile][way]
        safety = min([SIGHT_TILES, *(distance(threat, tile) for threat in threats)])
        return safety, -min(distance(dot, tile) for dot in view.dots)

    return max(view.maze.exits[view.tile], key=appeal)


def clears_level(game, player):
    while game.state.phase not in (Phase.CLEARED, Phase.OVER) and game.state.ticks < MAX_TICKS:
        game.tick(player.wish(game))
    return game.state.phase is Phase.CLEARED


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maze", default="classic")
    parser.add_argument("--ghosts", default="bfs", choices=PRESETS)
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    maze, preset = load_maze(arguments.maze), PRESETS[arguments.ghosts]
    for name, difficulty in DIFFICULTIES.items():
        cleared = sum(
            clears_level(Game(maze, preset, seed, difficulty.options()), Newcomer(seed))
            for seed in range(arguments.games)
        )
        print(f"{name:8}{cleared / arguments.games:5.0%} of {arguments.games} games")


if __name__ == "__main__":
    main()
