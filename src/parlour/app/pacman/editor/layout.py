"""A maze in the editor: a rectangle of symbols, which need not be playable."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from parlour.errors import ParlourError
from parlour.pacman.grid import Tile
from parlour.pacman.maze import symbols
from parlour.pacman.maze.checker import WHOLE_MAZE, Finding, check_tiles
from parlour.pacman.maze.drawing import Drawing
from parlour.pacman.maze.symbols import DOT, FLOOR, GHOST, MAX_SIDE_TILES, PACMAN, WALL
from parlour.support.translation import _

MIN_SIDE_TILES = 3
GHOST_TURNS = "G234"
"""A ghost's symbols, in the order that gives the ghosts their personalities."""

_BLANK_SIZE = 19, 21
_SPELLINGS = {"#": WALL, "1": GHOST, symbols.VISIBLE_FLOOR: FLOOR} | dict.fromkeys("56789", "4")


@dataclass(frozen=True)
class Layout:
    """It never changes, so undoing is going back to an earlier one."""

    rows: tuple[str, ...]

    @staticmethod
    def of_rows(rows: Sequence[str]) -> "Layout":
        """Short rows are filled with wall."""
        width = max(map(len, rows))
        return Layout(tuple(row.ljust(width, WALL) for row in rows))

    @staticmethod
    def read(text: str, name: str = "untitled") -> "Layout":
        """Raises `ParlourError` if the text is empty, too large or no text at all."""
        drawing = Drawing(text, name)
        cells = [[FLOOR] * drawing.width for _row in range(drawing.height)]
        for symbol in symbols.KNOWN + drawing.ghost_symbols:
            for x, y in drawing.tiles(symbol):
                cells[y][x] = _SPELLINGS.get(symbol, symbol)
        return Layout(tuple(map("".join, cells)))

    @staticmethod
    def blank() -> "Layout":
        """A room full of dots, with Pac-Man and a ghost, so that it can be tried at once."""
        width, height = _BLANK_SIZE
        inside = [WALL + DOT * (width - 2) + WALL] * (height - 2)
        room = Layout((WALL * width, *inside, WALL * width))
        return room.painted([(width // 2, height - 4)], PACMAN).painted([(width // 2, 3)], GHOST)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    @cached_property
    def text(self) -> str:
        """As a maze file."""
        lines = [f"{symbols.HEADER} {symbols.FORMAT_VERSION}", *map(_with_visible_ends, self.rows)]
        return "\n".join(lines) + "\n"

    def findings(self, name: str) -> list[Finding]:
        try:
            return check_tiles(Drawing(self.text, name))
        except ParlourError as error:
            return [Finding(WHOLE_MAZE, str(error), "error")]

    def painted(self, tiles: Iterable[Tile], symbol: str) -> "Layout":
        """Tiles outside it are passed over. There is one Pac-Man, so painting him moves him."""
        rows = list(self.rows)
        for x, y in filter(self.holds, tiles):
            if symbol == PACMAN:
                rows = [row.replace(PACMAN, FLOOR) for row in rows]
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        return Layout(tuple(rows))

    def widened(self, step: int, both_sides: bool) -> "Layout":
        """With a column more (1) or less (-1) just inside the right border, or inside both."""
        width = self.width + step * (1 + both_sides)
        if width > MAX_SIDE_TILES or (step < 0 and width < MIN_SIDE_TILES):
            refusal = _("A maze has {least} to {most} tiles a side.")
            raise ParlourError(refusal.format(least=MIN_SIDE_TILES, most=MAX_SIDE_TILES))
        rows = [_stretched(row, step) for row in self.rows]
        if both_sides:
            rows = [_stretched(row[::-1], step)[::-1] for row in rows]
        return Layout(tuple(rows))

    def heightened(self, step: int) -> "Layout":
        """With a row more or less, just inside the bottom border."""
        return self._transposed().widened(step, both_sides=False)._transposed()

    def _transposed(self) -> "Layout":
        return Layout(tuple(map("".join, zip(*self.rows, strict=True))))


def _stretched(row: str, step: int) -> str:
    """A new tile continues its neighbour's wall or tunnel, and is otherwise a dot."""
    if step < 0:
        return row[:-2] + row[-1]
    neighbour = row[-2:][0]
    return row[:-1] + (neighbour if neighbour in (WALL, FLOOR, symbols.TUNNEL) else DOT) + row[-1]


def _with_visible_ends(row: str) -> str:
    return "".join(
        symbols.VISIBLE_FLOOR if symbol == FLOOR and x in (0, len(row) - 1) else symbol
        for x, symbol in enumerate(row)
    )
