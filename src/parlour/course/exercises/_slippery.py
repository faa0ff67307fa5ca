"""A maze whose floor is slippery, with a dot to reach and ghosts that stand still."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from parlour.course.exercise import Picture, Wrong
from parlour.course.exercises._heat import heat_picture
from parlour.course.exercises._mazes import Floor, random_floor
from parlour.course.exercises._routes import BACK, MOVES, exits, least_costs
from parlour.course.plain import brief
from parlour.pacman.grid import Tile

DOT_REWARD, GHOST_REWARD, STEP_REWARD = 10, -10, -0.2

SIDES = {move: [it for it in MOVES if it not in (move, BACK[move])] for move in MOVES}
_ARROWS = {"up": "^", "down": "v", "left": "<", "right": ">"}

Outcome = tuple[float, Tile, float]
"""Its chance, the tile reached, and the reward."""


@dataclass(frozen=True)
class SlipperyMaze:
    floor: Floor
    dot: Tile
    ghosts: tuple[Tile, ...]
    slide: float
    """The chance of going to one side or the other instead."""

    def is_end(self, tile: Tile) -> bool:
        return tile == self.dot or tile in self.ghosts

    @property
    def starts(self) -> list[Tile]:
        return sorted(tile for tile in self.floor.tiles if not self.is_end(tile))

    @property
    def chances(self) -> tuple[float, float]:
        """Of going ahead, and of going to each side."""
        return 1 - self.slide, self.slide / 2

    def beside(self, tile: Tile) -> list[tuple[str, Tile]]:
        """Where each move ends if he does not slide. A wall leaves him where he is."""
        return [*(dict.fromkeys(MOVES, tile) | exits(self.floor, tile)).items()]

    def reward(self, tile: Tile) -> float:
        return (
            GHOST_REWARD if tile in self.ghosts else DOT_REWARD if tile == self.dot else STEP_REWARD
        )

    def outcomes(self, tile: Tile, move: str) -> list[Outcome]:
        """The intended one is first."""
        (ahead, aside), ends = self.chances, dict(self.beside(tile))
        chances = {move: ahead} | dict.fromkeys(SIDES[move], aside)
        return [(chance, ends[way], self.reward(ends[way])) for way, chance in chances.items()]

    def moves(self, tile: Tile) -> dict[str, list[Outcome]]:
        return {} if self.is_end(tile) else {move: self.outcomes(tile, move) for move in MOVES}

    def picture(
        self, values: Mapping[Tile, float], moves: Mapping[Tile, str], note: str = ""
    ) -> Picture:
        labels = {tile: f"{values[tile]:.1f}" for tile in self.starts if tile in values}
        symbols = {tile: _ARROWS[move] for tile, move in moves.items()}
        symbols |= dict.fromkeys(self.ghosts, "G") | {self.dot: "."}
        legend = f". dot, G ghost; he slides {self.slide:.0%} of the time; {note}"
        return heat_picture(self.floor, labels, symbols, legend.removesuffix("; "))


def checked_move(move: object) -> str:
    if not isinstance(move, str) or move not in MOVES:
        raise Wrong('a move, such as "up"', brief(move))
    return move


def random_slippery_maze(dice: Random, width: int, height: int, slide: float) -> SlipperyMaze:
    """The dot can be reached from every tile, without meeting a ghost."""
    while True:
        floor = random_floor(dice, width, height, loops=width * height // 10)
        dot, *ghosts = dice.sample(sorted(floor.tiles), 1 + len(floor.tiles) // 8)
        if _is_connected(Floor(width, height, floor.tiles - set(ghosts))):
            return SlipperyMaze(floor, dot, tuple(ghosts), slide)


def _is_connected(floor: Floor) -> bool:
    reached = least_costs(min(floor.tiles), lambda at: [(to, 1) for to in floor.neighbours(at)])
    return len(reached) == len(floor.tiles)
