"""A maze's text, tidied into a rectangle of symbols that remembers where each one was written."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.pacman.grid import Tile
from parlour.pacman.maze.symbols import (
    FORMAT_VERSION,
    GHOSTS,
    HEADER,
    KNOWN,
    MAX_SIDE_TILES,
    NUMBERED_GHOSTS,
    NUMBERED_PACMAN,
    PACMAN,
    WALL,
    WALLS,
)
from parlour.support.translation import _

_HEADER = re.compile(rf"{HEADER}\s+(\d{{1,9}})")
_SPACED = re.compile(r"[^\s,](?:[\s,]+[^\s,]){3,},?")
_RULE = re.compile(r"-{3,}")


class Row(NamedTuple):
    line: int
    """The row's line number in the text, counted from 1."""
    indent: int
    symbols: str
    """The row as written, which may be shorter or longer than the maze is wide."""


class Drawing:
    """A maze's symbols as a rectangle. Surplus wall is cut off, and short rows are filled with it.

    Raises `ParlourError` if the text is empty, too large, binary, foreign or of a newer version.
    """

    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        drawn = _drawn_rows(text, name)
        bare = [row.symbols.strip() for row in drawn]
        self.width = max(len(bare[0]), *(len(symbols.rstrip(WALLS)) for symbols in bare))
        self.height = len(drawn)
        if max(self.width, self.height) > MAX_SIDE_TILES:
            raise ParlourError(
                _(
                    "The maze {name} is {width}x{height} tiles, past the limit of {most}x{most}."
                ).format(name=name, width=self.width, height=self.height, most=MAX_SIDE_TILES)
            )
        self.rows = [_trim(row, self.width) for row in drawn]
        self._places: dict[str, list[Tile]] = defaultdict(list)
        for y, row in enumerate(self.rows):
            for x, symbol in enumerate(row.symbols[: self.width].ljust(self.width, WALL)):
                self._places[symbol].append((x, y))
        self.ghost_symbols = GHOSTS
        if not self.tiles(PACMAN) and len(self.tiles(NUMBERED_PACMAN)) == 1:
            self._places[PACMAN] = self._places.pop(NUMBERED_PACMAN)
            self.ghost_symbols = NUMBERED_GHOSTS
        self.unknown_symbols = sorted(set(self._places) - set(KNOWN + self.ghost_symbols))

    def tiles(self, symbols: Iterable[str]) -> list[Tile]:
        """The tiles that hold these symbols, grouped by symbol and then in reading order."""
        return [tile for symbol in symbols for tile in self._places.get(symbol, ())]

    def line_and_column(self, tile: Tile) -> tuple[int, int]:
        """Where a text editor would show the tile, counting from 1."""
        row = self.rows[tile[1]]
        return row.line, row.indent + tile[0] + 1


def _drawn_rows(text: str, name: str) -> list[Row]:
    """The lines that draw the maze: no header, blank lines or shared indentation."""
    plain = text.replace("\N{NO-BREAK SPACE}", " ").replace("\x1a", "")
    lines = [(number, line) for number, line in enumerate(plain.splitlines(), 1) if line.strip()]
    if header := _HEADER.fullmatch(lines[0][1].strip() if lines else ""):
        if int(header[1]) > FORMAT_VERSION:
            raise ParlourError(
                _("The maze {name} needs a newer version of Parlour.").format(name=name)
            )
        del lines[0]
    else:
        del lines[: _preface_length([line.strip() for _, line in lines])]
    if not lines:
        raise ParlourError(_("The maze {name} is empty.").format(name=name))
    if "\0" in text:
        raise ParlourError(_("The maze {name} is not a text file.").format(name=name))
    if not header and _is_foreign([line.strip() for _, line in lines]):
        raise ParlourError(
            _(
                "The maze {name} is in another program's format. Draw it with {wall} for a "
                "wall, one character to a tile, and nothing between tiles."
            ).format(name=name, wall=WALL)
        )
    dedented = textwrap.dedent("\n".join(line for _, line in lines)).split("\n")
    return [
        Row(number, len(line) - len(symbols), symbols)
        for (number, line), symbols in zip(lines, dedented, strict=True)
    ]


def _is_foreign(rows: list[str]) -> bool:
    """Whether the walls are digits or signs that we do not know, or the cells are set apart."""
    if set(WALLS).isdisjoint("".join(rows)):
        border = "".join((rows[0] + rows[-1]).split())
        odd = sum(symbol.isdigit() or symbol not in KNOWN for symbol in border)
        return len(rows) > 2 and odd > len(border) / 2
    is_spaced = [bool(_SPACED.fullmatch(row)) for row in rows]
    return is_spaced[0] and is_spaced[-1] and sum(is_spaced) > max(2, len(rows) / 2)


def _preface_length(lines: list[str]) -> int:
    """How many lines hold another program's options: `{...}` or nothing, then a line of dashes."""
    for number, line in enumerate(lines):
        if _RULE.fullmatch(line):
            is_preface = number == 0 or (lines[0][0], lines[number - 1][-1]) == ("{", "}")
            return number + 1 if is_preface else 0
    return 0


def _trim(row: Row, width: int) -> Row:
    """Spaces at the ends are floor only in a row that would be too short without them."""
    bare = row.symbols.strip()
    if len(bare) < width:
        return row
    return Row(row.line, row.indent + row.symbols.index(bare), bare)
