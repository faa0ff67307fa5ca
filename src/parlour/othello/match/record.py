"""What a match is, and what is known of each of its games."""

from dataclasses import dataclass
from typing import Literal

SideName = Literal["a", "b"]
SIDES: tuple[SideName, SideName] = ("a", "b")


@dataclass(frozen=True, slots=True)
class Side:
    spec: str
    clock_seconds: float | None = None
    """For all its moves in one game."""


@dataclass(frozen=True, slots=True)
class Terms:
    """All that decides a game but its opening."""

    a: Side
    b: Side
    seed: int = 0
    lose_on_time: bool = True
    """Otherwise a side whose clock has run out plays on, and the overrun is counted."""
    cpu_clock: bool = False
    """Whether clocks count processor time, of which a busy machine robs nobody."""
    forfeit_errors: bool = False
    """Otherwise an error in a user's player stops the match. It alters no game played before."""
    in_own_folders: tuple[str, ...] = ()
    """The specs of players whose working folder is the one that holds them."""

    def side(self, name: SideName) -> Side:
        return self.a if name == "a" else self.b


@dataclass(frozen=True, slots=True)
class PlayedGame:
    black: SideName
    opening: str
    moves: str
    """The whole game's transcript, opening included."""
    margin: int
    """A's final lead in discs. A forfeit counts as 64, or as 0 if both sides forfeit."""
    cpu_seconds: dict[SideName, float]
    overran: list[SideName]
    forfeited: SideName | None = None
    reason: str | None = None
    """Why the game was forfeited."""


Pair = tuple[PlayedGame, PlayedGame]
"""The games from one opening: A as Black, then A as White."""
