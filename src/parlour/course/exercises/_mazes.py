"""Small random mazes for exercises, and pictures of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from parlour.course.exercise import Picture
from parlour.pacman.grid import Direction, Tile, ahead

_MEANINGS = {
    "P": "Pac-Man",
    ".": "dot",
    "G": "ghost",
    "T": "target",
    "+": "expanded",
    "@": "being expanded",
    "*": "your path",
}


@dataclass(frozen=True)
class Floor:
    """The open tiles of a walled maze with no tunnels."""

    width: int
    height: int
    tiles: frozenset[Tile]

    def neighbours(self, tile: Tile) -> list[Tile]:
        """In the order up, down, left, right."""
        return [near for way in Direction if (near := ahead(tile, way)) in self.tiles]

    def picture(self, marks: Mapping[str, Iterable[Tile]]) -> Picture:
        """With each symbol drawn on its tiles, later ones over earlier."""
        symbols = dict.fromkeys(self.tiles, " ")
        symbols |= {tile: symbol for symbol, tiles in marks.items() for tile in tiles}
        text = "\n".join(
            "".join(symbols.get((column, row), "%") for column in range(self.width))
            for row in range(self.height)
        )
        legend = [f"{symbol} {meaning}" for symbol, meaning in _MEANINGS.items() if symbol in text]
        return Picture(text, "maze", ", ".join([*legend, "(0, 0) is the top left"]))


def random_floor(dice: Random, width: int, height: int, loops: int = 0) -> Floor:
    """A connected maze with odd sides. Each of the `loops` knocks through one more wall."""
    rooms = {(x, y) for x in range(1, width - 1, 2) for y in range(1, height - 1, 2)}
    tiles, trail = {(1, 1)}, [(1, 1)]
    while trail:
        here = trail[-1]
        ways = [w for w in Direction if (room := ahead(here, w, 2)) in rooms and room not in tiles]
        if ways:
            way = dice.choice(ways)
            trail.append(ahead(here, way, 2))
            tiles |= {ahead(here, way), trail[-1]}
        else:
            trail.pop()
    between = {ahead(r, way) for r in rooms for way in Direction if ahead(r, way, 2) in rooms}
    walls = sorted(between - tiles)
    return Floor(width, height, frozenset(tiles | set(dice.sample(walls, min(loops, len(walls))))))
