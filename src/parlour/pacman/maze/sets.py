"""Endless sets of mazes of one size, for training a learner on some and testing it on others.

Different seeds can give the same maze, so ranges of seeds would not keep two sets apart. Instead
a checksum of a maze's walls decides which set it is in.
"""

import random
import zlib
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral
from typing import Final

from parlour.errors import ParlourError
from parlour.pacman.maze import generator, small, symbols
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import parse_maze

SPLITS: Final = ("train", "test")
ONE_TEST_MAZE_IN: Final = 4
MAX_REMEMBERED_MAZES: Final = 128

_SOLID: Final = symbols.WALL + symbols.DOOR + symbols.HOUSE_FLOOR


@dataclass(frozen=True)
class MazeSet:
    """Numbered mazes. No `train` maze has the walls of a `test` one, even mirrored or turned.

    Raises `ParlourError` for an unfit split, size or count.
    """

    split: str = "train"
    size: tuple[int, int] = generator.DEFAULT_SIZE
    """Tiles across and down. With a side under 22, a maze has two ghosts and no house."""
    count: int | None = None
    """Only the first so many are used. None is no limit."""

    def __post_init__(self) -> None:
        if not isinstance(self.split, str) or self.split not in SPLITS:
            raise ParlourError(f"A maze set's split is 'train' or 'test', not {self.split!r}.")
        sides = range(small.MIN_SIDE_TILES, symbols.MAX_SIDE_TILES + 1)
        size = tuple(self.size) if isinstance(self.size, tuple | list) else ()
        if len(size) != 2 or not all(side in sides for side in size):
            raise ParlourError(
                f"A maze set's size is (width, height), each from {sides[0]} to {sides[-1]}, "
                f"not {self.size!r}."
            )
        object.__setattr__(self, "size", tuple(map(int, size)))
        if self.count is not None and not _is_whole_from(1, self.count):
            raise ParlourError(f"A maze set's count is 1 or more, or None, not {self.count!r}.")

    def maze(self, number: int) -> Maze:
        """The same number always gives the same maze. Numbers wrap round at `count`."""
        if not _is_whole_from(0, number):
            raise ParlourError(f"A maze's number is a whole number from 0 up, not {number!r}.")
        number = int(number) % int(self.count) if self.count else int(number)
        return _find(self.split, self.size, number)


def _is_whole_from(least: int, value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= least


@lru_cache(MAX_REMEMBERED_MAZES)
def _find(split: str, size: tuple[int, int], number: int) -> Maze:
    has_house = min(size) >= generator.MIN_SIDE_TILES
    generate = generator.generate_maze_text if has_house else small.small_maze_text
    rng = random.Random(f"{split} {number}")
    while True:
        text = generate(int(rng.random() * 2**53), size)
        if split_of(text) == split:
            return parse_maze(text, f"{split} {number}")


def split_of(text: str) -> str:
    """The set that a generated maze is in, which its mirror images and turns are in too."""
    walls = str.maketrans(dict.fromkeys(_SOLID, "1") | dict.fromkeys(symbols.WALKABLE, "0"))
    rows = text.translate(walls).splitlines()[1:]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    images = ["\n".join(lines[::way]) for lines in (rows, columns) for way in (1, -1)]
    first = min(*images, *(image[::-1] for image in images))
    return "train" if zlib.crc32(first.encode()) % ONE_TEST_MAZE_IN else "test"
