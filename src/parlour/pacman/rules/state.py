"""Everything that changes during a game: plain values that can be copied, compared and pickled."""

from dataclasses import dataclass, field, fields
from enum import Enum, auto
from operator import attrgetter
from typing import Any, Final, NamedTuple

from parlour.pacman.ghosts.dice import Dice
from parlour.pacman.grid import DOWN, LEFT, STEPS, Direction, Tile, centre_pixel
from parlour.pacman.maze.maze import Maze
from parlour.pacman.rules.levels import STILL, Pace

GHOST_NAMES: Final = ("Blinky", "Pinky", "Inky", "Clyde")
BLINKY, PINKY, INKY, CLYDE = range(4)


class Phase(Enum):
    READY = auto()
    PLAYING = auto()
    GHOST_EATEN = auto()
    DYING = auto()
    CLEARED = auto()
    OVER = auto()


class Activity(Enum):
    """What a ghost is doing. Once eaten, it goes through these in order and roams again."""

    ROAMING = auto()
    RETURNING = auto()
    ENTERING = auto()
    WAITING = auto()
    LEAVING = auto()


# Python 3.11 finds a member of an enum slowly, so the busiest get names of their own.
PLAYING: Final = Phase.PLAYING
ROAMING, RETURNING, ENTERING, WAITING, LEAVING = Activity


class EventKind(Enum):
    READY = auto()
    DOT = auto()
    ENERGIZER = auto()
    GHOST_EATEN = auto()
    FRUIT_EATEN = auto()
    EXTRA_LIFE = auto()
    CAUGHT = auto()
    CLEARED = auto()
    GAME_OVER = auto()


class Event(NamedTuple):
    """Something worth a sound or an animation, and where Pac-Man was when it happened."""

    kind: EventKind
    tile: Tile
    points: int


@dataclass(slots=True)
class Pacman:
    tile: Tile
    dx: int = 0
    """Pixels right of the tile's centre."""
    dy: int = 0
    heading: Direction = LEFT
    wish: Direction = LEFT
    """The last direction asked for. He takes it as soon as he can."""
    stall_ticks: int = 0
    pixels_moved: int = 0

    def position(self) -> tuple[int, int]:
        """His centre, in pixels from the maze's top left."""
        x, y = centre_pixel(self.tile)
        return x + self.dx, y + self.dy


@dataclass(slots=True)
class Ghost:
    number: int
    home: Tile
    """Where it heads when eaten: the house's porch if it can get there, or else its start."""
    tile: Tile
    activity: Activity = ROAMING
    heading: Direction = DOWN
    plan: Direction = DOWN
    """The exit it will take at the next tile centre."""
    offset: int = 0
    """Pixels past the tile's centre or, in the house, pixels along its track."""
    waypoint: int = 0
    """The offset at which something next happens to it."""
    pace: Pace = STILL
    frightened: bool = False
    must_reverse: bool = False
    harmless_until: int = 0
    """The time on `State.clock` until which it cannot kill Pac-Man."""
    eaten_at: int = -1

    @property
    def personality(self) -> int:
        """`BLINKY`, `PINKY`, `INKY` or `CLYDE`. They repeat when there are more than four."""
        return self.number % len(GHOST_NAMES)

    @property
    def eaten(self) -> bool:
        return self.activity is RETURNING or self.activity is ENTERING

    @property
    def seat(self) -> int:
        """Its place in the house: -1 on the left, 0 in the middle, 1 on the right."""
        return {INKY: -1, CLYDE: 1}.get(self.number, 0)

    def position(self, maze: Maze) -> tuple[int, int]:
        """Its centre, in pixels from the maze's top left."""
        if maze.house and self.activity not in (ROAMING, RETURNING):
            inward = self.activity is ENTERING
            pixels_in = self.offset if inward else self.waypoint - self.offset
            return maze.house.position(self.seat, pixels_in)
        x, y = centre_pixel(self.tile)
        across, down = STEPS[self.heading]
        return x + across * self.offset, y + down * self.offset


class Standing(NamedTuple):
    """The fields of `State` that a player keeps while the other has a turn."""

    level: int
    lives: int
    dots: frozenset[Tile]
    score: int = 0
    personal_dots: tuple[int, ...] = (0, 0, 0, 0)
    global_dots: int | None = None
    elroy_suspended: bool = False


@dataclass(slots=True)
class State:
    level: int
    lives: int
    """The lives left, including the one in play."""
    dots: frozenset[Tile]
    """The dots left, energizers included."""
    pacman: Pacman
    ghosts: list[Ghost]
    dice: Dice = field(compare=False)
    """Not compared, because a replay may not repeat every roll that a strategy made."""
    score: int = 0
    ticks: int = 0
    clock: int = 0
    """Ticks of movement in this life, which leaves out the pauses."""
    phase: Phase = Phase.READY
    pause_ticks: int = 0
    """This and the three timers below count down, and rest at zero."""
    mode_ticks: int = 0
    fright_ticks: int = 0
    fruit_ticks: int = 0
    mode_number: int = 0
    """The place in the level's schedule of scatter and chase."""
    ghosts_eaten: int = 0
    """How many have been eaten since the last energizer."""
    elroy_stage: int = 0
    elroy_suspended: bool = False
    """Blinky is not Elroy from a death until Clyde starts to leave the house."""
    personal_dots: tuple[int, ...] = (0, 0, 0, 0)
    global_dots: int | None = None
    """The house's counter after a death, or None while the personal ones apply."""
    idle_deadline: int = 0
    """The time on `clock` at which a ghost is let out unless a dot is eaten."""
    player: int = 0
    """Whose turn it is, counting from 0."""
    waiting: Standing | None = None
    """The other player, if there are two."""
    ghost_wish: Direction | None = None
    """The last direction asked of Blinky, or None if no person steers him."""

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Each player's, the first player first."""
        own = Standing(*_standing_values(self))
        if self.waiting is None:
            return (own,)
        return (self.waiting, own) if self.player else (own, self.waiting)

    def pass_turn(self) -> None:
        """Let the other player in, if there is one with a life left."""
        if (coming := self.waiting) and coming.lives:
            self.waiting, self.player = self.standings[self.player], 1 - self.player
            for name, value in coming._asdict().items():
                setattr(self, name, value)

    @property
    def scattering(self) -> bool:
        return self.mode_number % 2 == 0

    @property
    def elroy(self) -> int:
        """Blinky's stage as Cruise Elroy, who speeds up as the dots run out: 0, 1 or 2."""
        return 0 if self.elroy_suspended else self.elroy_stage

    def copy(self) -> "State":
        twin = State(*_state_values(self))
        twin.pacman = Pacman(*_pacman_values(self.pacman))
        twin.ghosts = [Ghost(*_ghost_values(ghost)) for ghost in self.ghosts]
        twin.dice = Dice(self.dice.value)
        return twin

    def __setstate__(self, pickled: tuple[None, dict[str, Any]]) -> None:
        """An older pickle lacks the later fields, which keep their defaults."""
        for each in fields(self):
            setattr(self, each.name, pickled[1].get(each.name, each.default))


# Several times faster than `dataclasses.replace`, which matters to agents that look ahead.
_state_values, _pacman_values, _ghost_values = (
    attrgetter(*(each.name for each in fields(kind))) for kind in (State, Pacman, Ghost)
)
_standing_values = attrgetter(*Standing._fields)
