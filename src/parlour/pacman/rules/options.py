"""The choices that change the rules of a game."""

from dataclasses import dataclass

from parlour.errors import ParlourError

MAX_START_LEVEL = 255
MAX_LIVES = 9
GHOST_SPEED_LIMITS_PERCENT = (25, 150)


@dataclass(frozen=True, slots=True)
class Options:
    start_level: int = 1
    lives: int = 3
    ghost_speed_percent: int = 100
    """The ghosts' speeds, as a share of the arcade's."""
    pass_through: bool = False
    """Whether Pac-Man and a ghost that swap tiles in one tick miss each other."""

    def __post_init__(self) -> None:
        for title, value, (low, high) in (
            ("start level", self.start_level, (1, MAX_START_LEVEL)),
            ("number of lives", self.lives, (1, MAX_LIVES)),
            ("ghosts' speed", self.ghost_speed_percent, GHOST_SPEED_LIMITS_PERCENT),
        ):
            if not low <= value <= high:
                raise ParlourError(f"The {title} must be from {low} to {high}, not {value}.")
