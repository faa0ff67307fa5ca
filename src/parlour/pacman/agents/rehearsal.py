"""Trying moves on a copy of a game, to see that a random opening decides nothing."""

import copy
import random
from collections.abc import Iterator
from contextlib import contextmanager

from parlour.pacman.grid import Direction
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.state import PLAYING, Phase
from parlour.pacman.rules.steering import PRESETS

ENDINGS = (Phase.DYING, Phase.CLEARED)
ESCAPE_TILES = 10

_MAX_TICKS_A_MOVE = 600


@contextmanager
def rehearsing(game: Game) -> Iterator[Game]:
    """A copy whose play changes neither what a user's ghosts remember nor the luck that they get.

    `bfs` ghosts stand in for any that cannot be copied.
    """
    try:
        ghosts = copy.deepcopy(game.steering, {id(game.maze): game.maze})
    except (TypeError, copy.Error):
        ghosts = PRESETS["bfs"]
    twin, luck = Game(game.first_maze, ghosts, game.seed, game.options), random.getstate()
    twin.restore(game.state)
    try:
        yield twin
    finally:
        random.setstate(luck)


def can_escape(game: Game, tiles: int = ESCAPE_TILES) -> bool:
    """Whether some route of so many tiles, which may begin by turning back, costs no life."""
    state, maze = game.state, game.maze
    if state.phase in ENDINGS or not tiles:
        return state.phase is not Phase.DYING
    tile, heading = state.pacman.tile, state.pacman.heading
    ways = maze.exits[tile] if tiles == ESCAPE_TILES else maze.onward(tile, heading)
    return any(can_escape(_after_move(game, way), tiles - 1) for way in ways)


def _after_move(game: Game, way: Direction) -> Game:
    game = game.copy()
    state, start = game.state, game.state.pacman.tile
    for _ in range(_MAX_TICKS_A_MOVE):
        game.tick(way)
        may_move = game.awaits_move if game.options.turn_based else state.phase is PLAYING
        if state.phase in ENDINGS or (may_move and state.pacman.tile != start):
            break
    return game
