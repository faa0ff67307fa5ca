"""Ghosts and agents that answer about a game which is being played in another process."""

from functools import lru_cache

from parlour.pacman.agents.agent import Pilot, find_agent
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.insight import Thought, read_minds
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.state import Ghost, State
from parlour.pacman.rules.steering import PRESETS, find_preset

Turn = tuple[Direction, int]
"""A ghost's decision, and the value of the dice after it."""


class _Remote:
    def __init__(self, maze: Maze) -> None:
        self._new_game = lru_cache(1)(lambda options: Game(maze, options=options))

    def load(self) -> None:
        """Being answered shows that the user's code has loaded."""

    def _game(self, options: Options, state: State) -> Game:
        game = self._new_game(options)
        game.restore(state)
        return game


class RemoteAgent(_Remote):
    def __init__(self, name: str, maze: Maze, seed: int, opening: int | None = None) -> None:
        super().__init__(maze)
        self._pilot = Pilot(find_agent(name), seed, opening)

    def wish(self, options: Options, state: State, ghosts: str) -> Direction | None:
        game = self._game(options, state)
        game.steering = PRESETS.get(ghosts, PRESETS["bfs"])  # The pilot rehearses its opening.
        return self._pilot.wish(game)


class RemoteGhosts(_Remote):
    def __init__(self, name: str, maze: Maze) -> None:
        super().__init__(maze)
        self._preset = find_preset(name)
        self._turns: list[Turn] = []

    def turns(self, options: Options, state: State, wish: Direction | None) -> list[Turn]:
        """Those of the next tick."""
        game, self._turns = self._game(options, state), []
        game.steering = self
        game.tick(wish)
        return self._turns

    def steer(self, maze: Maze, state: State, ghost: Ghost, tile: Tile, exits: Exits) -> Direction:
        way = self._preset.steer(maze, state, ghost, tile, exits)
        self._turns.append((way, state.dice.value))
        return way

    def read_minds(self, options: Options, state: State) -> tuple[Thought, ...]:
        game = self._game(options, state)
        game.steering = self._preset
        return read_minds(game)
