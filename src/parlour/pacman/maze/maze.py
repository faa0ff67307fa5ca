"""A maze: everything about the board that stays the same throughout a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from parlour.errors import ParlourError
from parlour.pacman.grid import (
    HALF_TILE,
    LEFT,
    OPPOSITE,
    TILE_PIXELS,
    UP,
    Direction,
    Tile,
    centre_pixel,
)
from parlour.support.translation import _

Exits = Mapping[Direction, Tile]
"""Where each open direction leads, in the order up, down, left, right."""


@dataclass(frozen=True)
class House:
    """The ghost house. Each ghost's track runs down from the porch, then sideways to a seat."""

    tiles: frozenset[Tile]
    door: tuple[Tile, ...]
    porch: tuple[Tile, ...]
    """The one or two floor tiles above the door, left to right."""
    depth_pixels: int
    side_pixels: int

    @property
    def shift_pixels(self) -> int:
        """How far right of the first porch tile's centre the middle of the door is."""
        return HALF_TILE * (len(self.door) - 1)

    def track_pixels(self, seat: int) -> int:
        """The length of the track to a seat: -1 is the left one, 0 the middle, 1 the right."""
        return self.depth_pixels + abs(seat) * self.side_pixels

    def position(self, seat: int, pixels_in: int) -> tuple[int, int]:
        """The pixel that lies `pixels_in` along the track to a seat."""
        x, y = centre_pixel(self.porch[0])
        down = min(pixels_in, self.depth_pixels)
        return x + self.shift_pixels + seat * (pixels_in - down), y + down


@dataclass(frozen=True, eq=False, repr=False)
class Maze:
    """A board that many games can share. Make one with `load_maze` or `parse_maze`."""

    name: str
    text: str
    """The text that the maze was parsed from."""
    width: int
    height: int
    exits: Mapping[Tile, Exits]
    """The exits of every floor tile. The house and its door count as wall."""
    dots: frozenset[Tile]
    """The dots that Pac-Man can reach, energizers included."""
    energizers: frozenset[Tile]
    tunnel: frozenset[Tile]
    no_up: frozenset[Tile]
    pacman_starts: tuple[Tile, ...]
    ghost_starts: tuple[Tile, ...]
    """Ghosts placed in the open, besides the four that a house brings."""
    house: House | None
    notices: tuple[str, ...]
    """A sentence for each oddity that was tolerated in the text."""

    def __repr__(self) -> str:
        return f"<Maze {self.name}, {self.width}x{self.height}>"

    @property
    def pacman_start(self) -> Tile:
        """The tile of the first P in the text. Raises `ParlourError` if there is none."""
        if not self.pacman_starts:
            raise ParlourError(
                _("The maze {name} has no P to mark Pac-Man's start.").format(name=self.name)
            )
        return self.pacman_starts[0]

    @property
    def fruit_tile(self) -> Tile:
        """The first floor below the house, or else Pac-Man's start."""
        if self.house:
            column, door_row = self.house.door[0]
            for row in range(door_row, self.height):
                if (column, row) in self.exits:
                    return column, row
        return self.pacman_start

    @property
    def size_pixels(self) -> tuple[int, int]:
        return self.width * TILE_PIXELS, self.height * TILE_PIXELS

    @cached_property
    def wraps_across(self) -> bool:
        """Whether a tunnel joins the left edge to the right."""
        return any(LEFT in self.exits.get((0, row), ()) for row in range(self.height))

    @cached_property
    def wraps_down(self) -> bool:
        """Whether a tunnel joins the top edge to the bottom."""
        return any(UP in self.exits.get((column, 0), ()) for column in range(self.width))

    def shift_pixels(self, tile: Tile) -> int:
        """How far right of its tile's centre a thing stands, to line up with a wide door."""
        column, row = tile
        if self.house and self.house.door[0][0] == column and (column + 1, row) in self.exits:
            return self.house.shift_pixels
        return 0

    def onward(self, tile: Tile, heading: Direction) -> Exits:
        """The exits for someone who arrived going `heading` and turns back only in a dead end."""
        exits = self.exits[tile]
        forward = dict(exits)
        forward.pop(OPPOSITE[heading], None)
        return forward or exits

    def require_playable(self) -> None:
        """Raise `ParlourError`, saying what is lacking, unless a game can be played here."""
        column, row = self.pacman_start
        if not self.dots:
            raise ParlourError(
                _("The maze {name} has no dot that Pac-Man can reach from {column},{row}.").format(
                    name=self.name, column=column, row=row
                )
            )
