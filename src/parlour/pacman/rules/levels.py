"""What changes from level to level: the arcade's tables, as data.

The figures are those of Jamey Pittman's *The Pac-Man Dossier*.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, TypeVar

TICKS_PER_SECOND: Final = 60
PACE_TICKS: Final = 16
FLASH_TICKS: Final = 14
CLASSIC_DOTS: Final = 244

Pace = tuple[int, ...]
"""The pixels moved on each tick of a repeating cycle."""


def pace(percent: float) -> Pace:
    """A speed as whole pixels, spread evenly. 100% is 1.25 pixels a tick."""
    pixels = round(percent / 100 * 1.25 * PACE_TICKS)
    return tuple(
        (tick + 1) * pixels // PACE_TICKS - tick * pixels // PACE_TICKS
        for tick in range(PACE_TICKS)
    )


STILL: Final = pace(0)
HOUSE_PACE: Final = pace(40)
EYES_PACE: Final = pace(160)

# In every table, a row holds from its level until the next row's.

# Percent: Pac-Man, Pac-Man in fright, ghost, frightened ghost, tunnel, Elroy 1, Elroy 2.
_SPEEDS = {
    1: (80, 90, 75, 50, 40, 80, 85),
    2: (90, 95, 85, 55, 45, 90, 95),
    5: (100, 100, 95, 60, 50, 100, 105),
    21: (90, 90, 95, 60, 50, 100, 105),
}
# Fruit, its points, dots left at Elroy 1 and at Elroy 2, seconds of fright, flashes.
_STAGES = {
    1: ("cherry", 100, 20, 10, 6, 5),
    2: ("strawberry", 300, 30, 15, 5, 5),
    3: ("peach", 500, 40, 20, 4, 5),
    4: ("peach", 500, 40, 20, 3, 5),
    5: ("apple", 700, 40, 20, 2, 5),
    6: ("apple", 700, 50, 25, 5, 5),
    7: ("grapes", 1000, 50, 25, 2, 5),
    9: ("galaxian", 2000, 60, 30, 1, 3),
    10: ("galaxian", 2000, 60, 30, 5, 5),
    11: ("bell", 3000, 60, 30, 2, 5),
    12: ("bell", 3000, 80, 40, 1, 3),
    13: ("key", 5000, 80, 40, 1, 3),
    14: ("key", 5000, 80, 40, 3, 5),
    15: ("key", 5000, 100, 50, 1, 3),
    17: ("key", 5000, 100, 50, 0, 0),
    18: ("key", 5000, 100, 50, 1, 3),
    19: ("key", 5000, 120, 60, 0, 0),
}
# Seconds of scatter and chase in turn. The chase that follows lasts forever.
_SCHEDULES = {
    1: (7, 20, 7, 20, 5, 20, 5),
    2: (7, 20, 7, 20, 5, 1033, 1 / TICKS_PER_SECOND),
    5: (5, 20, 5, 20, 5, 1037, 1 / TICKS_PER_SECOND),
}
# The dots that Blinky, Pinky, Inky and Clyde each wait for in the house.
_HOUSE_DOTS = {1: (0, 0, 30, 60), 2: (0, 0, 0, 50), 3: (0, 0, 0, 0)}
_IDLE_SECONDS = {1: 4, 5: 3}
_FRUIT_AFTER_DOTS = (70, 170)


@dataclass(frozen=True, slots=True)
class Level:
    pacman_pace: Pace
    pacman_fright_pace: Pace
    frightened_pace: Pace
    tunnel_pace: Pace
    ghost_paces: tuple[Pace, ...]
    """A ghost's usual pace, then Blinky's two faster ones as Cruise Elroy."""
    elroy_dots_left: tuple[int, int]
    fruit: str
    fruit_points: int
    fruit_dots_left: tuple[int, ...]
    fright_ticks: int
    flashes: int
    schedule_ticks: tuple[int, ...]
    house_dots: tuple[int, ...]
    idle_ticks: int

    def fright_is_ending(self, fright_ticks_left: int) -> bool:
        return fright_ticks_left < 2 * self.flashes * FLASH_TICKS

    def flashing(self, fright_ticks_left: int) -> bool:
        """Whether frightened ghosts show white just now, as a warning that time is short."""
        beats_left = fright_ticks_left // FLASH_TICKS
        return self.fright_is_ending(fright_ticks_left) and beats_left % 2 == 0


@lru_cache(256)
def level_rules(number: int, dots: int = CLASSIC_DOTS, ghost_speed_percent: int = 100) -> Level:
    """The rules of a level. Elroy and fruit come at the same share of any maze's `dots`."""
    pacman, pacman_fright, *ghost_speeds = _row(_SPEEDS, number)
    ghost, frightened, tunnel, *elroy = (pace(s * ghost_speed_percent / 100) for s in ghost_speeds)
    fruit, points, elroy_1, elroy_2, fright_seconds, flashes = _row(_STAGES, number)
    return Level(
        pacman_pace=pace(pacman),
        pacman_fright_pace=pace(pacman_fright),
        frightened_pace=frightened,
        tunnel_pace=tunnel,
        ghost_paces=(ghost, *elroy),
        elroy_dots_left=(elroy_1 * dots // CLASSIC_DOTS, elroy_2 * dots // CLASSIC_DOTS),
        fruit=fruit,
        fruit_points=points,
        fruit_dots_left=tuple(dots - eaten * dots // CLASSIC_DOTS for eaten in _FRUIT_AFTER_DOTS),
        fright_ticks=fright_seconds * TICKS_PER_SECOND,
        flashes=flashes,
        schedule_ticks=tuple(round(s * TICKS_PER_SECOND) for s in _row(_SCHEDULES, number)),
        house_dots=_row(_HOUSE_DOTS, number),
        idle_ticks=_row(_IDLE_SECONDS, number) * TICKS_PER_SECOND,
    )


_Row = TypeVar("_Row")


def _row(table: Mapping[int, _Row], level: int) -> _Row:
    return table[max(first for first in table if first <= level)]
