"""Making up mazes: symmetric, in one piece and without dead ends.

Streets start as a full grid with a block of wall in each cell. Closing a street joins the blocks
on its two sides, and streets are closed at random for as long as that traps nobody. Only the
left half is planned; the right is its mirror image.
"""

import random
from collections import Counter
from itertools import accumulate, product
from typing import Final

from parlour.errors import ParlourError
from parlour.pacman.grid import Tile
from parlour.pacman.maze import symbols
from parlour.support.translation import _

DEFAULT_SIZE: Final = (28, 31)
MIN_SIDE_TILES: Final = 22
STREET_SPACING: Final = 3
MAX_BLOCK_CELLS: Final = 4
STREETS_PER_TUNNEL: Final = 10

Crossing = tuple[int, int]
"""Where two streets meet, counted in streets. It also names the cell below and to its right."""
Street = tuple[Crossing, Crossing]
"""From a crossing to the next one down or to the right, which may lie in the other half."""


def generate_maze_text(seed: int, size: tuple[int, int] = DEFAULT_SIZE) -> str:
    """The text of a maze `size` tiles wide and high. Raises `ParlourError` for an unfit size."""
    width, height = size
    if not MIN_SIDE_TILES <= min(size) <= max(size) <= symbols.MAX_SIDE_TILES:
        raise ParlourError(
            _(
                "Each side of a random maze must be from {least} to {most} tiles, not "
                "{width}x{height}."
            ).format(least=MIN_SIDE_TILES, most=symbols.MAX_SIDE_TILES, width=width, height=height)
        )
    plan = _Plan(width, height, random.Random(seed))
    left_half = _draw(plan)
    rows = (
        "".join(left_half.get((min(x, width - 1 - x), y), symbols.WALL) for x in range(width))
        for y in range(height)
    )
    # The mirror gives a maze of even width a second P.
    drawing = "\n".join(rows).replace(symbols.PACMAN * 2, symbols.PACMAN + symbols.FLOOR)
    return f"{symbols.HEADER} {symbols.FORMAT_VERSION}\n{drawing}\n"


class _Plan:
    """Which streets of the left half stay open."""

    def __init__(self, width: int, height: int, rng: random.Random) -> None:
        self.middle = (width - 1) // 2
        self.columns = [*_spread(width // 2 - 2, -1), self.middle]
        self.inner = len(self.columns) - 2
        """The last street before the middle."""
        self.house_row = ((height - 3) // STREET_SPACING - 2) // 2
        self.rows = _spread(height - 2, self.house_row, self.house_row + 1)
        self.start_row = min(self.house_row + 4, len(self.rows) - 2)
        self.house_cells = set(
            product((self.inner - 1, self.inner), (self.house_row, self.house_row + 1))
        )
        self.tunnel_rows = self._pick_tunnel_rows(rng)
        cells = product(range(self.inner + 1), range(len(self.rows) - 1))
        self._blocks = {cell: {cell} for cell in cells}
        self.streets = self._full_grid()
        self._ways = Counter(crossing for street in self.streets for crossing in street)
        self._make_room()
        # Unlike `shuffle`, `random` promises the same numbers in every version of Python.
        for street in sorted(sorted(self.streets), key=lambda _: rng.random()):
            self._close_if_harmless(street)

    def _pick_tunnel_rows(self, rng: random.Random) -> list[int]:
        last = len(self.rows) - 3
        firsts = range(2, last + 1, STREETS_PER_TUNNEL)
        return [first + int(rng.random() * min(6, last + 1 - first)) for first in firsts]

    def _full_grid(self) -> set[Street]:
        crossings = product(range(self.inner + 1), range(len(self.rows)))
        across = {((x, y), (x + 1, y)) for x, y in crossings}
        return across | {((x, y), (x, y + 1)) for x, y in self._blocks}

    def _make_room(self) -> None:
        """Close the streets through the house and beside each tunnel, and reserve those cells."""
        for street in list(self.streets):
            if self.house_cells.issuperset(_cells_beside(street)):
                self._close(street)
        for cell in self.house_cells:
            del self._blocks[cell]
        for row in self.tunnel_rows:
            for cell_row in (row - 1, row):
                self._close(((0, cell_row), (0, cell_row + 1)))
                del self._blocks[0, cell_row]

    def _close_if_harmless(self, street: Street) -> None:
        first, second = (self._blocks.get(cell) for cell in _cells_beside(street))
        if not first or not second or first is second or len(first | second) > MAX_BLOCK_CELLS:
            return
        if any(self._ways[x, y] <= 2 for x, y in street if x <= self.inner):
            return  # That would leave a dead end.
        if street[1][0] > self.inner:
            if street[0][1] == self.start_row:
                return
        elif all(any(x == self.inner for x, _ in block) for block in (first, second)):
            return  # With their mirror images, the two blocks would form a ring.
        self._close(street)
        joined = first | second
        self._blocks.update(dict.fromkeys(joined, joined))

    def _close(self, street: Street) -> None:
        self.streets.remove(street)
        self._ways.subtract(street)

    def tiles(self, first: Crossing, last: Crossing) -> list[Tile]:
        """The rectangle between two crossings, with its edges."""
        across = range(self.columns[first[0]], self.columns[last[0]] + 1)
        return list(product(across, range(self.rows[first[1]], self.rows[last[1]] + 1)))


def _cells_beside(street: Street) -> tuple[Crossing, Crossing]:
    (x, y), (_, end_y) = street
    return ((x, y - 1) if end_y == y else (x - 1, y)), (x, y)


def _spread(last: int, *house_gaps: int) -> list[int]:
    """Where streets lie, from tile 1 to `last`. Spare tiles widen any gap but the house's."""
    count, spare = divmod(last - 1, STREET_SPACING)
    gaps = [STREET_SPACING] * count
    free = sorted(set(range(count)) - {gap % count for gap in house_gaps})
    for turn in range(spare):
        gaps[free[turn % len(free)]] += 1
    return list(accumulate(gaps, initial=1))


def _draw(plan: _Plan) -> dict[Tile, str]:
    """Every tile of the left half that is not wall."""
    drawing = {tile: symbols.DOT for street in plan.streets for tile in plan.tiles(*street)}
    for x, y in product(range(0, plan.inner, 5), _energizer_rows(len(plan.rows))):
        drawing[plan.columns[x], plan.rows[y]] = symbols.ENERGIZER
    for row in plan.tunnel_rows:
        drawing |= {(x, plan.rows[row]): symbols.TUNNEL for x in range(plan.columns[1])}
    left, top = plan.columns[plan.inner - 1], plan.rows[plan.house_row]
    bottom = plan.rows[plan.house_row + 2]
    for tile in product(range(left, plan.middle + 1), range(top, bottom + 1)):
        if tile in drawing:
            drawing[tile] = symbols.FLOOR
    for tile in product(range(left + 2, plan.middle + 1), range(top + 2, bottom - 1)):
        drawing[tile] = symbols.HOUSE_FLOOR
    drawing[plan.middle, top + 1] = symbols.DOOR
    drawing[plan.middle, plan.rows[plan.start_row]] = symbols.PACMAN
    return drawing


def _energizer_rows(streets: int) -> list[int]:
    """The second street, the last but one, and in a tall maze some between them."""
    gaps = max(1, streets // 8)
    return [1 + (streets - 3) * number // gaps for number in range(gaps + 1)]
