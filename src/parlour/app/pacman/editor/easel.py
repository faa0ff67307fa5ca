"""The editor on show: where its buttons and the maze lie, and what a press there does."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, Self

from parlour.app.pacman.art.buttons import (
    FINGER,
    Button,
    draw_button,
    grid,
    units_of,
)
from parlour.app.pacman.art.layout_art import draw_marks, draw_sheet, fitted, tile_picture
from parlour.app.pacman.commands import DIRECTIONS, Command
from parlour.app.pacman.editor.editor import TOOLS, Editor, Tool
from parlour.pacman.grid import Tile, ahead
from parlour.pacman.maze.checker import WHOLE_MAZE, Finding
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import Box, Drawing, Placement, Point, faded, rounded_box

_PANEL_WIDTH, _REPORT_HEIGHT, _HEADING_HEIGHT = 270, 58, 22
_WIDE_BAR = 720
"""From this width, the tools fit in one row."""
_LARGEST_TILE = 30
"""Zooming goes on until a tile is this large, which a finger can hit."""
_MAX_MARKS = 2000
_HAIR = 0.01
_WARNING = "#ffb020"
_LONG_REPORT_CHARACTERS = 85
"""A longer one needs the room of the tool's help too."""
_SIZE_HELP = "Tiles come or go inside the right or bottom border."
_MOVE_HELP = "Drag to move about the maze, once you have zoomed in."


class Actions(NamedTuple):
    open_menu: Callable[[], None]
    try_it: Callable[[], None]
    save: Callable[[], None]
    copy_link: Callable[[], None]


class Layout(NamedTuple):
    heading: Box
    board: Box
    report: Box
    buttons: list[tuple[Button, Box]]


class Easel:
    """A `Screen`, and its own `Brush`."""

    def __init__(self, editor: Editor, actions: Actions, palette: Callable[[], Palette]) -> None:
        self.editor, self.actions, self._palette = editor, actions, palette
        self._zoom, self._centre = 1, (editor.sheet.width / 2, editor.sheet.height / 2)
        self._is_moving = self._is_sizing = False
        self._grip: Point | None = None
        """The point of the maze that the Move tool holds."""
        self._cursor: Tile | None = None
        """Where keys paint."""
        self._shown = 0
        """Which finding is spelt out."""

    @property
    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {
            "Ctrl+Z": self.editor.undo,
            "Ctrl+Y": self.editor.redo,
            "Ctrl+Shift+Z": self.editor.redo,
            "Ctrl+S": self.actions.save,
            "Ctrl+C": self.actions.copy_link,
        }

    @property
    def report(self) -> str:
        """What the checker has to say."""
        if not (finding := self._finding()):
            return "No problems found."
        count = f" ({len(finding.tiles):,} tiles)" if finding.tiles[1:] else ""
        more = len(self.editor.findings) - 1
        rest = f" Press here for {more} more." if more else ""
        return f"{finding.severity.capitalize()}: {finding.message}{count}{rest}"

    def choose(self, tool: Tool) -> None:
        self.editor.tool, self._is_moving = tool, False

    def toggle_mirror(self) -> None:
        self.editor.mirrored = not self.editor.mirrored

    def obey(self, command: Command) -> bool:
        sheet, cursor = self.editor.sheet, self._cursor
        if command is Command.BACK:
            self.release()
            self.actions.open_menu()
        elif not (cursor and sheet.holds(cursor)):
            self._point_out((sheet.width // 2, sheet.height // 2))
        elif command in DIRECTIONS:
            x, y = ahead(cursor, DIRECTIONS[command])
            self._point_out((x % sheet.width, y % sheet.height))
        else:
            self.editor.press(cursor)
            self.editor.release()
        return True

    def buttons(self, area: Box) -> list[tuple[Button, Box]]:
        layout = self.layout(area)
        return [*layout.buttons, (Button("Findings", self._show_next_finding), layout.report)]

    def press(self, point: Point, area: Box) -> Self | None:
        if not self.layout(area).board.contains(*units_of(area)[0].inner(*point)):
            return None
        x, y = self.tiles(area).inner(*point)
        if self._is_moving:
            self._grip = x, y
        else:
            self._cursor, self._shown = None, 0
            self._centre = (x, y) if self._zoom == 1 else self._centre  # Where Zoom will go.
            self.editor.press((math.floor(x), math.floor(y)))
        return self

    def drag(self, point: Point, area: Box) -> None:
        tiles, seen = self.tiles(area), self._seen(area)
        x, y = tiles.inner(*point)
        if self._grip:
            self._centre = seen.centre[0] + self._grip[0] - x, seen.centre[1] + self._grip[1] - y
            return
        if self._zoom > 1:  # Nothing is painted out of sight.
            x = min(max(x, seen.left + _HAIR), seen.right - _HAIR)
            y = min(max(y, seen.top + _HAIR), seen.bottom - _HAIR)
        self.editor.drag((math.floor(x), math.floor(y)))

    def release(self) -> None:
        self._grip = None
        self.editor.release()

    def layout(self, area: Box) -> Layout:
        """The buttons stand beside the maze in a wide area, and otherwise above and below it."""
        room = units_of(area)[1].inset(2, 2, 2, 2)
        if room.width > 1.25 * room.height:
            panel = room.inset(room.width - _PANEL_WIDTH, 0, 0, 0)
            board = room.inset(0, _HEADING_HEIGHT, _PANEL_WIDTH + 4, 0)
            actions = grid(panel._replace(height=FINGER), 4, 1)
            actions += grid(Box(panel.left, actions[0].bottom, panel.width, FINGER), 3, 1)
            tray = Box(panel.left, actions[-1].bottom + 8, panel.width, 3 * FINGER)
            tools = grid(tray, 2, 2) if self._is_sizing else grid(tray, 5, 3)[:-1]
            report = Box(panel.left, tray.bottom + 4, panel.width, 1.3 * _REPORT_HEIGHT)
        else:
            rows = 1 if room.width >= _WIDE_BAR else 2
            actions = grid(room._replace(height=FINGER), 7, 1)
            tray = room.inset(0, room.height - rows * FINGER, 0, 0)
            tools = grid(tray, 4, 1) if self._is_sizing else grid(tray, 14 // rows, rows)
            report = Box(room.left, tray.top - _REPORT_HEIGHT, room.width, _REPORT_HEIGHT)
            board = room.inset(0, FINGER + _HEADING_HEIGHT, 0, room.bottom - report.top)
        heading = Box(board.left, board.top - _HEADING_HEIGHT, board.width, _HEADING_HEIGHT)
        buttons = [*self._action_buttons(), *self._tray_buttons(board)]
        return Layout(heading, board, report, list(zip(buttons, actions + tools, strict=True)))

    def tiles(self, area: Box) -> Placement:
        """Where the maze lies in the area."""
        sheet, board, units = self.editor.sheet, self.layout(area).board, units_of(area)[0]
        side = self._zoom * fitted(sheet, board).width / sheet.width
        x = _kept_in_view(self._centre[0], sheet.width, board.width / side)
        y = _kept_in_view(self._centre[1], sheet.height, board.height / side)
        corner = units.outer(board.centre[0] - x * side, board.centre[1] - y * side)
        return Placement(*corner, side * units.scale)

    def draw(self, drawing: Drawing, area: Box) -> None:
        layout, units, palette = self.layout(area), units_of(area)[0], self._palette()
        drawing.boxes([area], palette.background)
        tiles, seen = self.tiles(area), self._seen(area)
        with drawing.clipped(_outer(layout.board, units)), drawing.placed(*tiles):
            self._draw_board(drawing, seen, 1 / tiles.scale)
        with drawing.placed(*units):
            drawing.sentence(self._heading(), layout.heading, 12, palette.quiet_text)
            self._draw_report(drawing, layout.report)
            for button, box in layout.buttons:
                draw_button(drawing, button, box, palette)
                if button.symbol:
                    with drawing.placed(box.centre[0], box.top + 16, 18):
                        drawing.boxes([Box.around(0, 0, 1.1, 1.1)], palette.background)
                        drawing.stamp(tile_picture(button.symbol, palette))

    def _seen(self, area: Box) -> Box:
        """The board, in tiles of the maze."""
        board, tiles = _outer(self.layout(area).board, units_of(area)[0]), self.tiles(area)
        return Box(*tiles.inner(*board[:2]), board.width / tiles.scale, board.height / tiles.scale)

    def _action_buttons(self) -> list[Button]:
        editor, actions = self.editor, self.actions
        return [
            Button("Menu", actions.open_menu),
            Button("Undo", editor.undo if editor.can_undo else None),
            Button("Redo", editor.redo if editor.can_redo else None),
            Button("Size", self._toggle_sizing, self._is_sizing),
            Button("Save", actions.save),
            Button("Share", actions.copy_link),
            Button("Try it", actions.try_it),
        ]

    def _tray_buttons(self, board: Box) -> list[Button]:
        editor = self.editor
        if self._is_sizing:
            return [
                Button("Narrower", partial(editor.resize, columns=-1)),
                Button("Wider", partial(editor.resize, columns=1)),
                Button("Shorter", partial(editor.resize, rows=-1)),
                Button("Taller", partial(editor.resize, rows=1)),
            ]
        chosen = None if self._is_moving else editor.tool
        brushes = [
            Button(tool.name, partial(self.choose, tool), tool == chosen, tool.symbol)
            for tool in TOOLS
        ]
        return [
            *brushes,
            Button("Mirror", self.toggle_mirror, editor.mirrored),
            Button("Zoom", partial(self._zoom_in, board), self._zoom > 1),
            Button("Move", self._take_move_tool, self._is_moving),
        ]

    def _toggle_sizing(self) -> None:
        self._is_sizing, self._zoom = not self._is_sizing, 1

    def _take_move_tool(self) -> None:
        self._is_moving = True

    def _zoom_in(self, board: Box) -> None:
        """Twice as large, or from the largest back to the whole maze."""
        side = self._zoom * fitted(self.editor.sheet, board).width / self.editor.sheet.width
        self._zoom = 1 if self._zoom > 1 and side >= _LARGEST_TILE else 2 * self._zoom

    def _point_out(self, tile: Tile) -> None:
        self._cursor, self._centre = tile, (tile[0] + 0.5, tile[1] + 0.5)

    def _finding(self) -> Finding | None:
        findings = self.editor.findings
        return findings[self._shown % len(findings)] if findings else None

    def _show_next_finding(self) -> None:
        self._shown += 1
        if (finding := self._finding()) and finding.tiles is not WHOLE_MAZE:
            self._point_out(min(finding.tiles))

    def _heading(self) -> str:
        editor = self.editor
        unsaved = " · not saved yet" if editor.is_unsaved else ""
        return f"{editor.name} · {editor.sheet.width}x{editor.sheet.height}{unsaved}"

    def _draw_board(self, drawing: Drawing, seen: Box, pixel: float) -> None:
        sheet, palette = self.editor.sheet, self._palette()
        width, height = sheet.width, sheet.height
        draw_sheet(drawing, sheet, seen, palette)
        if pixel < 1 / 6:
            down = [(x, 0, x, height) for x in range(width + 1)]
            across = [(0, y, width, y) for y in range(height + 1)]
            drawing.lines([*down, *across], faded(palette.quiet_text, 0.2), pixel)
        if self.editor.mirrored:
            drawing.lines([(width / 2, 0, width / 2, height)], faded(palette.pacman, 0.6), pixel)
        near = seen.inset(-1, -1, 0, 0)
        for finding in reversed(self.editor.findings):
            if finding.tiles is not WHOLE_MAZE:
                marked = [tile for tile in finding.tiles if near.contains(*tile)]
                draw_marks(drawing, marked[:_MAX_MARKS], self._colour(finding))
        if self._cursor:
            drawing.stroke(rounded_box(Box(*self._cursor, 1, 1), 0), palette.text, 2 * pixel)

    def _draw_report(self, drawing: Drawing, box: Box) -> None:
        palette, finding = self._palette(), self._finding()
        colour = self._colour(finding) if finding else palette.points
        if len(self.report) > _LONG_REPORT_CHARACTERS:
            drawing.sentence(self.report, box.inset(2, 0, 2, 0), 12, colour)
            return
        about = _MOVE_HELP if self._is_moving else self.editor.tool.help
        about = _SIZE_HELP if self._is_sizing else about
        drawing.sentence(self.report, box.inset(2, 0, 2, 0.33 * box.height), 12, colour)
        drawing.sentence(about, box.inset(2, 0.67 * box.height, 2, 0), 11, palette.quiet_text)

    def _colour(self, finding: Finding) -> str:
        return self._palette().alarm if finding.severity == "error" else _WARNING


def _outer(box: Box, place: Placement) -> Box:
    return Box(*place.outer(box.left, box.top), box.width * place.scale, box.height * place.scale)


def _kept_in_view(centre: float, length: int, room: float) -> float:
    """The maze is centred if it fits, and otherwise leaves no gap at an edge."""
    return length / 2 if length <= room else min(max(centre, room / 2), length - room / 2)
