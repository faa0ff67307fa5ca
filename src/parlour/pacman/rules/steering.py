"""Where ghosts' decisions come from. The rules reach the strategies only through `Steering`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from parlour.errors import ParlourError
from parlour.pacman.ghosts.navigation import (
    BreadthFirst,
    Careless,
    Greedy,
    Junction,
    Navigation,
    StraightLine,
)
from parlour.pacman.ghosts.targeting import (
    ArcadeClyde,
    Blinky,
    Clyde,
    Inky,
    Overflowing,
    Pinky,
    Scene,
    Targeting,
)
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.rules.lineup import Lineup
from parlour.pacman.rules.state import BLINKY, RETURNING, Ghost, State
from parlour.support.plugins import StrategyError, strategy_name


class Steering(Protocol):
    """Makes every ghost decision. A recording of its answers is enough to replay the ghosts."""

    def steer(self, maze: Maze, state: State, ghost: Ghost, tile: Tile, exits: Exits) -> Direction:
        """Which of two or more `exits` the ghost will take from `tile`, the one ahead of it."""


def illegal_move(noun: str, chooser: object, way: object, tile: Tile, exits: Exits) -> ParlourError:
    """The error for a strategy that chose none of the `exits` that it was offered."""
    chosen = f"Direction.{way.name}" if isinstance(way, Direction) else repr(way)
    legal = " or ".join(f"Direction.{each.name}" for each in exits)
    return StrategyError(
        f"The {noun} {strategy_name(chooser)} chose {chosen}, "
        f"which is not an exit of tile {tile}: it may choose {legal}."
    )


def maze_corners(maze: Maze) -> tuple[Tile, ...]:
    right, bottom = maze.width - 1, maze.height - 1
    return (right, 0), (0, 0), (right, bottom), (0, bottom)


def arcade_corners(maze: Maze) -> tuple[Tile, ...]:
    return (maze.width - 3, -3), (2, -3), (maze.width - 1, maze.height), (0, maze.height)


_HOMEWARD = BreadthFirst()


@dataclass(frozen=True)
class Preset:
    """Strategies for Blinky, Pinky, Inky and Clyde, in that order. Any pair can be combined."""

    name: str
    targetings: tuple[Targeting, ...]
    navigations: tuple[Navigation, ...]
    corners: Callable[[Maze], tuple[Tile, ...]] = maze_corners

    def target(self, maze: Maze, state: State, ghost: Ghost) -> Tile:
        """The tile that the ghost is heading for or, if it is frightened, fleeing from."""
        pacman = state.pacman
        if ghost.activity is RETURNING:
            return ghost.home
        if ghost.frightened:
            return pacman.tile
        if state.scattering and not (state.elroy and ghost.number == BLINKY):
            return self.corners(maze)[ghost.personality]
        scene = Scene(maze, ghost.tile, state.ghosts[BLINKY].tile, pacman.tile, pacman.heading)
        return self.targetings[ghost.personality].target(scene)

    def navigation(self, ghost: Ghost) -> Navigation:
        return _HOMEWARD if ghost.activity is RETURNING else self.navigations[ghost.personality]

    def steer(self, maze: Maze, state: State, ghost: Ghost, tile: Tile, exits: Exits) -> Direction:
        junction = Junction(maze, tile, exits, self.target(maze, state, ghost), ghost.frightened)
        navigation = self.navigation(ghost)
        way = navigation.choose(junction, state.dice)
        if type(way) is not Direction or way not in exits:
            raise illegal_move("navigation", navigation, way, tile, exits)
        return way


PRESETS = {
    preset.name: preset
    for preset in (
        Preset("bfs", (Blinky(), Pinky(), Inky(), Clyde()), (BreadthFirst(),) * 4),
        Preset("greedy", (Blinky(),) * 4, (Greedy(),) * 4),
        Preset(
            "arcade",
            (Blinky(), Overflowing(Pinky()), Overflowing(Inky()), ArcadeClyde()),
            (StraightLine(),) * 4,
            arcade_corners,
        ),
        Preset("random", (Blinky(),) * 4, (Careless(),) * 4),
    )
}


def find_preset(spec: str) -> Preset:
    """A preset by name, or one changed as in `arcade,navigation=bfs,pinky=mine.py:Lurker`.

    Changes are to `bfs` unless another is named first. Raises `ParlourError` for a bad spec.
    """
    first, *changes = (item.strip() for item in spec.split(","))
    base = PRESETS.get(first.lower())
    if base is None:
        base, changes = PRESETS["bfs"], [first, *changes]
    if not changes:
        return base
    lineup = Lineup(base.targetings, base.navigations)
    for item in changes:
        lineup.change(item, PRESETS)
    return Preset(spec.strip(), tuple(lineup.targetings), tuple(lineup.navigations), base.corners)
