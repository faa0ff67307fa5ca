"""A drawing on the canvas: its zoom, the cursor of keys and gamepads, and its picture."""

import math

from parlour.app.pacman.art.layout_art import draw_guides, draw_layout, draw_marks
from parlour.app.pacman.editor.editor import Editor
from parlour.pacman.grid import Direction, Tile, ahead
from parlour.pacman.maze.checker import WHOLE_MAZE
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import Box, Drawing, Placement, Point, faded, rounded_box

LARGEST_TILE_PIXELS = 64
_FINGER_PIXELS = 30
_MAX_MARKS = 2000
_WARNING = "#ffb020"


class Viewport:
    """Points are in the pixels of `area`, which its owner keeps up to date."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self.area, self.zoom = editor, Box(0, 0, 0, 0), 1.0
        self.centre: Point = editor.layout.width / 2, editor.layout.height / 2
        self.cursor: Tile | None = None

    @property
    def tiles(self) -> Placement:
        """Where the tiles lie in the area."""
        area, side = self.area, self.zoom * self._fitted_side
        x = _kept_in_view(self.centre[0], self._editor.layout.width, area.width / side)
        y = _kept_in_view(self.centre[1], self._editor.layout.height, area.height / side)
        return Placement(area.centre[0] - x * side, area.centre[1] - y * side, side)

    def tile_at(self, x: float, y: float) -> Tile:
        """A point outside the area counts as on its edge, so nothing is painted out of sight."""
        x, y = min(max(x, 0), self.area.right - 1), min(max(y, 0), self.area.bottom - 1)
        column, row = self.tiles.inner(x, y)
        return math.floor(column), math.floor(row)

    def pinch(self, start: Point, end: Point, factor: float) -> None:
        """What was at `start` comes to `end`, so many times larger."""
        x, y = self.tiles.inner(*start)
        self.zoom = max(min(self.zoom * factor, LARGEST_TILE_PIXELS / self._fitted_side), 1)
        side, (middle_x, middle_y) = self.zoom * self._fitted_side, self.area.centre
        self.centre = x + (middle_x - end[0]) / side, y + (middle_y - end[1]) / side

    def next_zoom(self) -> None:
        """Twice as large or, once a finger can hit a tile, back to the whole maze."""
        is_large = self.zoom > 1 and self.tiles.scale >= _FINGER_PIXELS
        self.zoom = 1 if is_large else 2 * self.zoom

    def press(self, x: float, y: float) -> None:
        self.cursor, tile = None, self.tile_at(x, y)
        if self.zoom == 1:
            self.centre = tile  # Where `next_zoom` will go.
        self._editor.press(tile)

    def point_out(self, tile: Tile) -> None:
        self.cursor, self.centre = tile, (tile[0] + 0.5, tile[1] + 0.5)

    def move_cursor(self, way: Direction) -> None:
        layout = self._editor.layout
        x, y = ahead(self.cursor, way) if self.cursor else (layout.width // 2, layout.height // 2)
        self.point_out((x % layout.width, y % layout.height))

    def paint_at_cursor(self) -> None:
        if self.cursor:
            self._editor.press(self.cursor)
            self._editor.release()
        else:
            self.move_cursor(Direction.UP)

    def draw(self, drawing: Drawing, area: Box, palette: Palette) -> None:
        editor, layout, tiles = self._editor, self._editor.layout, self.tiles
        pixel, middle = 1 / tiles.scale, layout.width / 2
        seen = Box(*tiles.inner(*area[:2]), area.width * pixel, area.height * pixel)
        near = seen.inset(-1, -1, 0, 0)
        drawing.boxes([area], palette.background)
        with drawing.placed(*tiles):
            draw_layout(drawing, layout, seen, palette)
            draw_guides(drawing, layout, pixel, palette)
            if editor.mirrored:
                drawing.lines(
                    [(middle, 0, middle, layout.height)], faded(palette.pacman, 0.6), pixel
                )
            for finding in reversed(editor.findings):
                if finding.tiles is not WHOLE_MAZE:
                    marked = [tile for tile in finding.tiles if near.contains(*tile)]
                    colour = palette.alarm if finding.severity == "error" else _WARNING
                    draw_marks(drawing, marked[:_MAX_MARKS], colour)
            if self.cursor:
                drawing.stroke(rounded_box(Box(*self.cursor, 1, 1), 0), palette.text, 2 * pixel)

    @property
    def _fitted_side(self) -> float:
        fitted = min(
            self.area.width / self._editor.layout.width,
            self.area.height / self._editor.layout.height,
        )
        return fitted or 1


def _kept_in_view(centre: float, length: int, room: float) -> float:
    """The maze is centred if it fits, and otherwise leaves no gap at an edge."""
    return length / 2 if length <= room else min(max(centre, room / 2), length - room / 2)
