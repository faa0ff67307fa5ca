"""Drawing one maze: the tools, strokes, undo and the checker's findings."""

import secrets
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
from parlour.support.translation import N_, _

MAX_UNDOS = 500
MAX_NAME_CHARACTERS = 40
_MAX_TILES_CHECKED_IN_A_STROKE = 1500
"""A larger maze is checked only when the stroke ends, so that the brush keeps up."""


class Tool(NamedTuple):
    name: str
    symbol: str
    help: str


TOOLS = (
    Tool(N_("Wall"), symbols.WALL, N_("Drag to draw walls.")),
    Tool(N_("Dot"), symbols.DOT, N_("A corridor with dots to eat.")),
    Tool(
        N_("Floor"), symbols.FLOOR, N_("Bare floor. On the border, it leads to the opposite side.")
    ),
    Tool(N_("Power dot"), symbols.ENERGIZER, N_("It makes the ghosts edible.")),
    Tool(N_("Pac-Man"), symbols.PACMAN, N_("Where he starts.")),
    Tool(N_("Ghost"), symbols.GHOST, N_("Where a ghost starts. Press it again to number it.")),
    Tool(
        N_("House"), symbols.HOUSE_FLOOR, N_("The inside of the house, which brings four ghosts.")
    ),
    Tool(N_("Door"), symbols.DOOR, N_("One or two tiles, with floor above and the house below.")),
    Tool(N_("Tunnel"), symbols.TUNNEL, N_("Floor that slows the ghosts.")),
    Tool(
        N_("No up"),
        symbols.NO_UP_FLOOR,
        N_("Floor from which the original ghosts may not turn up."),
    ),
    Tool(
        N_("No-up dot"),
        symbols.NO_UP_DOT,
        N_("A dot from which the original ghosts may not turn up."),
    ),
)


class Editor:
    """Every change that is not saved is kept as a draft, when its stroke ends.

    Raises `ParlourError` if there is no room for another.
    """

    def __init__(
        self, mazes: SavedMazes, name: str, layout: Layout, draft: Draft | None = None
    ) -> None:
        if not draft:
            mazes.require_room_for_draft()
        self.name, self.layout, self.tool, self.mirrored = name, layout, TOOLS[0], False
        self._mazes, self.draft = mazes, draft
        self._saved = None if draft else layout
        self._undos: deque[Layout] = deque(maxlen=MAX_UNDOS)
        self._redos: list[Layout] = []
        self._before_stroke: Layout | None = None
        self._brush, self._last_tile = self.tool.symbol, (0, 0)
        self._checked: tuple[str, Layout] | None = None
        self._findings: list[Finding] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    @property
    def findings(self) -> list[Finding]:
        layout = self.layout
        waits = (
            self._before_stroke and layout.width * layout.height > _MAX_TILES_CHECKED_IN_A_STROKE
        )
        if self._checked != (self.name, layout) and not waits:
            self._checked, self._findings = (self.name, layout), layout.findings(self.name)
        return self._findings

    def maze(self) -> Maze:
        """Raises `ParlourError` unless it can be played."""
        self.release()
        for finding in self.findings:
            if finding.severity == "error":
                raise ParlourError(finding.advice)
        return parse_maze(self.layout.text, self.name)

    def press(self, tile: Tile) -> None:
        self.release()
        self._before_stroke, self._brush, self._last_tile = self.layout, self.tool.symbol, tile
        under = self.layout.rows[tile[1]][tile[0]] if self.layout.holds(tile) else symbols.FLOOR
        if self._brush == symbols.GHOST and under in GHOST_TURNS:
            self._brush = GHOST_TURNS[(GHOST_TURNS.index(under) + 1) % len(GHOST_TURNS)]
        self._paint([tile])

    def drag(self, tile: Tile) -> None:
        """Pac-Man or a ghost is carried along. Any other tool leaves a line."""
        if not self._before_stroke:
            return
        if self._brush not in symbols.PACMAN + GHOST_TURNS:
            self._paint(list(_steps(self._last_tile, tile)))
        elif self.layout.holds(tile):
            self.layout = self._before_stroke
            self._paint([tile])
        self._last_tile = tile

    def release(self) -> None:
        before, self._before_stroke = self._before_stroke, None
        if before:
            after, self.layout = self.layout, before
            self._change(after)

    def cancel(self) -> None:
        """Take back the stroke in hand, whose finger has turned out to be half of a pinch."""
        self.layout, self._before_stroke = self._before_stroke or self.layout, None

    def resize(self, columns: int = 0, rows: int = 0) -> None:
        """Each is 1, 0 or -1. Raises `ParlourError` at the limits."""
        self.release()
        layout = self.layout.widened(columns, self.mirrored) if columns else self.layout
        self._change(layout.heightened(rows) if rows else layout)

    def undo(self) -> None:
        self.release()
        if self._undos:
            self._redos.append(self.layout)
            self._show(self._undos.pop())

    def redo(self) -> None:
        self.release()
        if self._redos:
            self._undos.append(self.layout)
            self._show(self._redos.pop())

    def would_replace(self, name: str) -> bool:
        """Whether saving as `name` would lose a maze other than the one that was opened."""
        text = self._mazes.mazes.get(name)
        return text is not None and (name != self.name or Layout.read(text) != self._saved)

    def save(self, name: str) -> None:
        """Among the player's own mazes. Raises `ParlourError` unless it can be played."""
        if not (0 < len(name) <= MAX_NAME_CHARACTERS and name.isprintable()):
            refusal = _("A maze needs a name of 1 to {count} characters.")
            raise ParlourError(refusal.format(count=MAX_NAME_CHARACTERS))
        self.maze()
        self._mazes.put(name, self.layout.text)
        self.name, self._saved = name, self.layout
        self._keep(None)

    def discard(self) -> None:
        self._keep(None)

    def _paint(self, tiles: list[Tile]) -> None:
        if self.mirrored and self._brush != symbols.PACMAN:
            tiles += [(self.layout.width - 1 - x, y) for x, y in tiles]
        self.layout = self.layout.painted(tiles, self._brush)

    def _change(self, layout: Layout) -> None:
        if layout != self.layout:
            self._undos.append(self.layout)
            self._redos.clear()
            self._show(layout)

    def _show(self, layout: Layout) -> None:
        self.layout = layout
        # If another tab has changed this draft, each goes on with its own.
        key = self.draft.key if self.draft and self.draft in self._mazes.drafts else None
        draft = Draft(self.name, layout.rows, key or secrets.token_hex(8))
        self._keep(None if layout == self._saved else draft)

    def _keep(self, draft: Draft | None) -> None:
        self._mazes.swap_draft(self.draft, draft)
        self.draft = draft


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
