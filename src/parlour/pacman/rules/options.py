"""The choices that change the rules of a game."""

from dataclasses import astuple, dataclass, fields
from typing import Any

from parlour.errors import ParlourError

MAX_START_LEVEL = 255
MAX_LIVES = 9
MAX_PLAYERS = 2
GHOST_SPEED_LIMITS_PERCENT = (25, 150)


@dataclass(frozen=True)
class Options:
    start_level: int = 1
    lives: int = 3
    ghost_speed_percent: int = 100
    """The ghosts' speeds, as a share of the arcade's."""
    pass_through: bool = False
    """Whether Pac-Man and a ghost that swap tiles in one tick miss each other."""
    ghost_count: int | None = None
    """Only the first so many of the maze's ghosts play. None is all of them."""
    turn_based: bool = False
    """Whether Pac-Man and the ghosts take turns to move a tile, exactly as in a `View`."""
    players: int = 1
    """Two take turns, a life each, and keep their own dots, level, lives and score."""
    versus: bool = False
    """Whether a person steers Blinky, through `Game.steer_ghost`."""
    tour: bool = False
    """Whether each level after the first has another maze."""

    def __post_init__(self) -> None:
        for title, value, (low, high) in (
            ("start level", self.start_level, (1, MAX_START_LEVEL)),
            ("number of lives", self.lives, (1, MAX_LIVES)),
            ("number of players", self.players, (1, MAX_PLAYERS)),
            ("ghosts' speed", self.ghost_speed_percent, GHOST_SPEED_LIMITS_PERCENT),
        ):
            if not low <= value <= high:
                raise ParlourError(f"The {title} must be from {low} to {high}, not {value}.")
        if self.ghost_count is not None and self.ghost_count < 0:
            raise ParlourError(f"The number of ghosts must be 0 or more, not {self.ghost_count}.")
        if self.versus and self.turn_based:
            raise ParlourError("A person cannot steer a ghost in a turn-based game.")

    def __getstate__(self) -> tuple[Any, ...]:
        return astuple(self)

    def __setstate__(self, values: tuple[Any, ...]) -> None:
        """An older pickle has fewer values, and the later options keep their defaults."""
        vars(self).update(zip((each.name for each in fields(self)), values, strict=False))
