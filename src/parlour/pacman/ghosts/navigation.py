"""Navigation strategies: each picks the exit that a ghost takes at a junction."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Protocol

from parlour.pacman.ghosts.atlas import atlas_of
from parlour.pacman.ghosts.dice import Dice
from parlour.pacman.grid import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Direction,
    Tile,
    ahead,
    manhattan_distance,
    squared_distance,
)
from parlour.pacman.maze.maze import Exits, Maze

GREEDY_BASE_SCORE = 500
"""Added to every exit alike, so it changes no choice."""


class Junction(NamedTuple):
    """A choice that a ghost faces."""

    maze: Maze
    tile: Tile
    exits: Exits
    """The way back is not among them, except in a dead end."""
    target: Tile
    """The tile to reach or, when frightened, Pac-Man's tile to get away from."""
    frightened: bool


class Navigation(Protocol):
    def choose(self, junction: Junction, dice: Dice) -> Direction:
        """One of `junction.exits`. Any luck must come from `dice`, so that games repeat."""


class ScoredNavigation(ABC):
    """A navigation that takes the exit with the highest score: the first listed, on a tie."""

    @abstractmethod
    def scores(self, junction: Junction) -> dict[Direction, int]:
        """What each exit is worth. Asking changes nothing in the game."""

    def choose(self, junction: Junction, dice: Dice) -> Direction:
        scores = self.scores(junction)
        return max(scores, key=scores.__getitem__)


class BreadthFirst(ScoredNavigation):
    """Takes the shortest route that never turns back. Frightened, gets as far away as it can.

    An exit's score is minus its `pathfinding.onward_distance` to the target or, when frightened,
    its distance from Pac-Man. Both are looked up in the atlas, a cache of those searches.
    """

    def scores(self, junction: Junction) -> dict[Direction, int]:
        atlas, exits = atlas_of(junction.maze), junction.exits.items()
        if junction.frightened:
            return {way: atlas.distance(tile, junction.target) for way, tile in exits}
        target = atlas.nearest_reachable(junction.tile, junction.target)
        return {way: -atlas.onward_distance(tile, way, target) for way, tile in exits}


class Greedy(ScoredNavigation):
    """Judges by Manhattan distance and ignores walls, so it makes mistakes, on purpose."""

    def scores(self, junction: Junction) -> dict[Direction, int]:
        sign = 1 if junction.frightened else -1
        return {
            way: GREEDY_BASE_SCORE + sign * manhattan_distance(tile, junction.target)
            for way, tile in junction.exits.items()
        }

    def choose(self, junction: Junction, dice: Dice) -> Direction:
        # With ties in a fixed order, the ghosts would merge and circle half the maze forever.
        scores = self.scores(junction)
        best = max(scores.values())
        tied = [way for way, score in scores.items() if score == best]
        return tied[dice.roll(len(tied))]


class Careless:
    """Takes any exit, each as likely as the next: the ghost that expectimax assumes."""

    def choose(self, junction: Junction, dice: Dice) -> Direction:
        return list(junction.exits)[dice.roll(len(junction.exits))]


class StraightLine(ScoredNavigation):
    """The arcade's rule: the exit nearest as the crow flies. Frightened, a random one."""

    def scores(self, junction: Junction) -> dict[Direction, int]:
        if junction.frightened:
            return dict.fromkeys(junction.exits, 0)
        ways = [way for way in (UP, LEFT, DOWN, RIGHT) if way in junction.exits]
        if junction.tile in junction.maze.no_up and len(ways) > 1:
            ways = [way for way in ways if way is not UP]
        return {way: -squared_distance(ahead(junction.tile, way), junction.target) for way in ways}

    def choose(self, junction: Junction, dice: Dice) -> Direction:
        if not junction.frightened:
            return super().choose(junction, dice)
        clockwise, first = (UP, RIGHT, DOWN, LEFT), dice.roll(4)
        return next(way for way in clockwise[first:] + clockwise if way in junction.exits)
