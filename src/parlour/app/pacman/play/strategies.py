"""Where a session's ghosts and agent think. A front end may put a user's code somewhere safer."""

from collections.abc import Callable

from parlour.pacman import Direction, Game, Maze
from parlour.pacman.agents.agent import Pilot, find_agent
from parlour.pacman.rules.steering import Preset, find_preset

Wish = Callable[[Game], Direction | None]


class StillThinking(Exception):
    """The tick cannot be played yet. Ask again later."""


class Strategies:
    """Runs everything here and at once. Its methods raise `ParlourError` for a refused name."""

    def ghosts(self, name: str, maze: Maze) -> Preset:
        return find_preset(name)

    def pilot(self, name: str, maze: Maze, seed: int, opening: int | None = None) -> Wish:
        return Pilot(find_agent(name), seed, opening).wish

    def decide(self, game: Game, wish: Wish) -> Direction | None:
        """Pac-Man's wish, once all is ready for the next tick. May raise `StillThinking`."""
        return wish(game)

    def overdue(self) -> str | None:
        """Who has kept the game waiting for so long that the player should be asked."""
        return None

    def close(self) -> None:
        """Let go of whatever was started."""
