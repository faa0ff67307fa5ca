"""Agents: programs that play Pac-Man, a tile at a time."""

import random
from collections.abc import Callable
from typing import Protocol

from parlour.errors import ParlourError
from parlour.pacman.game import Game
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.lookahead import LookaheadAgent
from parlour.pacman.model import View, view_of
from parlour.pacman.nearest import NearestAgent
from parlour.pacman.state import PLAYING

MAX_OPENING_MOVES = 20


class Agent(Protocol):
    def choose(self, view: View) -> Direction:
        """One of `view.maze.exits[view.tile]`. It is asked each time Pac-Man enters a tile."""


class RandomAgent:
    """Wanders, turning back only in dead ends."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Direction:
        return self._rng.choice(list(view.maze.onward(view.tile, view.heading)))


AgentFactory = Callable[[random.Random], Agent]
AGENTS: dict[str, AgentFactory] = {
    "random": RandomAgent,
    "nearest": lambda rng: NearestAgent(),
    "lookahead": lambda rng: LookaheadAgent(),
}


def find_agent(name: str) -> AgentFactory:
    """What makes the agent of that name. Raises `ParlourError` if there is none."""
    if name not in AGENTS:
        raise ParlourError(f"There is no agent called {name!r}: choose {', '.join(AGENTS)}.")
    return AGENTS[name]


class Pilot:
    """Puts an agent at the controls of one game: `game.tick(pilot.wish(game))`.

    The seed picks a short random opening, or a deterministic agent would always play one game.
    """

    def __init__(self, make_agent: AgentFactory, seed: int) -> None:
        # Seeding from text keeps these streams unrelated to the ghosts' dice.
        rng = random.Random(f"opening {seed}")
        self._opening_moves = rng.randint(0, MAX_OPENING_MOVES)
        self._opener = RandomAgent(rng)
        self._agent = make_agent(random.Random(f"agent {seed}"))
        self._last_asked_at: Tile | None = None

    def wish(self, game: Game) -> Direction | None:
        """The agent's move if one is due. Raises `ParlourError` if it is illegal."""
        tile = game.state.pacman.tile
        if game.state.phase is not PLAYING:
            self._last_asked_at = None
            return None
        if tile == self._last_asked_at:
            return None
        self._last_asked_at = tile
        if self._opening_moves:
            self._opening_moves -= 1
            return self._opener.choose(view_of(game))
        way = self._agent.choose(view_of(game))
        if way not in game.maze.exits[tile]:
            raise ParlourError(
                f"The agent {type(self._agent).__name__} chose {way!r}, "
                f"which is not an exit of tile {tile}."
            )
        return way
