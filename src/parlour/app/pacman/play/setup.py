"""All that decides what game is played."""

import random
from dataclasses import dataclass, replace

from parlour.app.pacman.play.scores import table_name
from parlour.pacman import Maze, Options
from parlour.pacman.rules.difficulty import find_difficulty

ARCADE = "arcade"
"""The name of both the preset and the difficulty that the Arcade choice selects."""


@dataclass(frozen=True)
class Setup:
    maze: Maze
    ghosts: str = ARCADE
    difficulty: str = ARCADE
    speed_percent: int = 100
    level: int = 1
    agent: str | None = None
    seed: int | None = None
    lives: int | None = None
    ghost_count: int | None = None
    turn_based: bool = False
    levels: int | None = None
    """The game ends once so many are cleared."""
    opening: int | None = None
    players: int = 1
    versus: bool = False
    tour: bool = False
    trial: str = ""
    """The address of the drawing that is being tried, if it is one. It sets no score."""

    @property
    def options(self) -> Options:
        difficulty = find_difficulty(self.difficulty)
        rules = difficulty.options(self.level, self.lives, self.ghost_count, self.turn_based)
        return self._with_modes(rules)

    @property
    def has_own_rules(self) -> bool:
        usual = self._with_modes(find_difficulty(self.difficulty).options(self.level))
        return self.options != usual or self.levels is not None

    @property
    def table_name(self) -> str:
        name = table_name(self.maze, self.ghosts, self.difficulty)
        return f"{name} tour" if self.tour else name

    def draw_seed(self) -> int:
        """Each game has luck of its own, except that a route learned in the arcade must repeat."""
        if self.seed is not None:
            return self.seed
        return 0 if self.ghosts == self.difficulty == ARCADE else random.getrandbits(32)

    def _with_modes(self, rules: Options) -> Options:
        return replace(rules, players=self.players, versus=self.versus, tour=self.tour)


@dataclass(frozen=True)
class Choices:
    """What the command line asks for, in place of the saved settings and for this run alone."""

    maze: str | None = None
    """Anything that `SavedMazes.load` takes."""
    ghosts: str | None = None
    seed: int | None = None
    difficulty: str | None = None
    level: int | None = None
    arcade: bool = False
    agent: str | None = None
    lives: int | None = None
    ghost_count: int | None = None
    turn_based: bool = False
    levels: int | None = None
    opening: int | None = None
    players: int | None = None
    versus: bool = False
    tour: bool = False
    daily: bool = False
