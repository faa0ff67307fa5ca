"""Drawing one maze: the tools, strokes, undo and the checker's findings."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from parlour.app.pacman.editor.layout import GHOST_TURNS, Layout
from parlour.app.pacman.saved_mazes import Draft, SavedMazes
from parlour.errors import ParlourError
from parlour.pacman import Maze
from parlour.pacman.grid import Tile
from parlour.pacman.maze import symbols
from parlour.pacman.maze.checker import Finding
from parlour.pacman.maze.text import parse_maze

MAX_UNDOS = 500
MAX_NAME_CHARACTERS = 40
_MAX_TILES_CHECKED_IN_A_STROKE = 1500
"""A larger maze is checked only when the stroke ends, so that the brush keeps up."""


class Tool(NamedTuple):
    name: str
    symbol: str
    help: str


TOOLS = (
    Tool("Wall", symbols.WALL, "Drag to draw walls."),
    Tool("Dot", symbols.DOT, "A corridor with dots to eat."),
    Tool("Floor", symbols.FLOOR, "Bare floor. On the border, it leads to the opposite side."),
    Tool("Energizer", symbols.ENERGIZER, "It makes the ghosts edible."),
    Tool("Pac-Man", symbols.PACMAN, "Where he starts."),
    Tool("Ghost", symbols.GHOST, "Where a ghost starts. Press it again to number it."),
    Tool("House", symbols.HOUSE_FLOOR, "The inside of the house, which brings four ghosts."),
    Tool("Door", symbols.DOOR, "One or two tiles, with floor above and the house below."),
    Tool("Tunnel", symbols.TUNNEL, "Floor that slows the ghosts."),
    Tool("No up", symbols.NO_UP_FLOOR, "Floor from which arcade ghosts may not turn up."),
    Tool("No-up dot", symbols.NO_UP_DOT, "A dot from which arcade ghosts may not turn up."),
)


class Editor:
    """Every change that is not saved is kept on the shelf as a draft, when its stroke ends.

    Raises `ParlourError` if the shelf has no room for another.
    """

    def __init__(
        self, shelf: SavedMazes, name: str, sheet: Layout, draft: Draft | None = None
    ) -> None:
        if not draft:
            shelf.require_room_for_draft()
        self.name, self.sheet, self.tool, self.mirrored = name, sheet, TOOLS[0], False
        self._shelf, self._draft = shelf, draft
        self._saved = None if draft else sheet
        self._undos: deque[Layout] = deque(maxlen=MAX_UNDOS)
        self._redos: list[Layout] = []
        self._before_stroke: Layout | None = None
        self._brush, self._last_tile = self.tool.symbol, (0, 0)
        self._checked: tuple[str, Layout] | None = None
        self._findings: list[Finding] = []

    @property
    def is_unsaved(self) -> bool:
        return self._draft is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    @property
    def findings(self) -> list[Finding]:
        sheet = self.sheet
        waits = self._before_stroke and sheet.width * sheet.height > _MAX_TILES_CHECKED_IN_A_STROKE
        if self._checked != (self.name, sheet) and not waits:
            self._checked, self._findings = (self.name, sheet), sheet.findings(self.name)
        return self._findings

    def maze(self) -> Maze:
        """Raises `ParlourError` unless it can be played."""
        maze = parse_maze(self.sheet.text, self.name)
        maze.require_playable()
        return maze

    def press(self, tile: Tile) -> None:
        self.release()
        self._before_stroke, self._brush, self._last_tile = self.sheet, self.tool.symbol, tile
        under = self.sheet.rows[tile[1]][tile[0]] if self.sheet.holds(tile) else symbols.FLOOR
        if self._brush == symbols.GHOST and under in GHOST_TURNS:
            self._brush = GHOST_TURNS[(GHOST_TURNS.index(under) + 1) % len(GHOST_TURNS)]
        self._paint([tile])

    def drag(self, tile: Tile) -> None:
        """Pac-Man or a ghost is carried along. Any other tool leaves a line."""
        if not self._before_stroke:
            return
        if self._brush not in symbols.PACMAN + GHOST_TURNS:
            self._paint(list(_steps(self._last_tile, tile)))
        elif self.sheet.holds(tile):
            self.sheet = self._before_stroke
            self._paint([tile])
        self._last_tile = tile

    def release(self) -> None:
        before, self._before_stroke = self._before_stroke, None
        if before:
            after, self.sheet = self.sheet, before
            self._change(after)

    def resize(self, columns: int = 0, rows: int = 0) -> None:
        """Each is 1, 0 or -1. Raises `ParlourError` at the limits."""
        self.release()
        sheet = self.sheet.widened(columns, self.mirrored) if columns else self.sheet
        self._change(sheet.heightened(rows) if rows else sheet)

    def undo(self) -> None:
        self.release()
        if self._undos:
            self._redos.append(self.sheet)
            self._show(self._undos.pop())

    def redo(self) -> None:
        self.release()
        if self._redos:
            self._undos.append(self.sheet)
            self._show(self._redos.pop())

    def would_replace(self, name: str) -> bool:
        """Whether saving as `name` would lose a maze other than the one that was opened."""
        text = self._shelf.mazes.get(name)
        return text is not None and (name != self.name or Layout.read(text) != self._saved)

    def save(self, name: str) -> None:
        """Among the player's own mazes. Raises `ParlourError` unless it can be played."""
        if not (0 < len(name) <= MAX_NAME_CHARACTERS and name.isprintable()):
            raise ParlourError(f"A maze needs a name of 1 to {MAX_NAME_CHARACTERS} characters.")
        self.maze()
        self._shelf.put(name, self.sheet.text)
        self.name, self._saved = name, self.sheet
        self._keep(None)

    def discard(self) -> None:
        self._keep(None)

    def _paint(self, tiles: list[Tile]) -> None:
        if self.mirrored and self._brush != symbols.PACMAN:
            tiles += [(self.sheet.width - 1 - x, y) for x, y in tiles]
        self.sheet = self.sheet.painted(tiles, self._brush)

    def _change(self, sheet: Layout) -> None:
        if sheet != self.sheet:
            self._undos.append(self.sheet)
            self._redos.clear()
            self._show(sheet)

    def _show(self, sheet: Layout) -> None:
        self.sheet = sheet
        self._keep(None if sheet == self._saved else Draft(self.name, sheet.rows))

    def _keep(self, draft: Draft | None) -> None:
        self._shelf.swap_draft(self._draft, draft)
        self._draft = draft


def _steps(start: Tile, end: Tile) -> Iterator[Tile]:
    """The tiles after `start` on a line to `end`. No step is diagonal, so corridors join up."""
    across, down = end[0] - start[0], end[1] - start[1]
    count = abs(across) + abs(down)
    for step in range(1, count + 1):
        gone_across = (2 * step * abs(across) + count) // (2 * count)
        gone_down = step - gone_across
        yield (
            start[0] + (gone_across if across > 0 else -gone_across),
            start[1] + (gone_down if down > 0 else -gone_down),
        )
