"""Buttons for the pages that draw themselves. A unit is about a pixel of a phone."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import Box, Drawing, Placement, faded, rounded_box, shaded

FINGER = 46
"""The height of a button."""
_GAP = 2
_SMALLEST_ROOM, _LARGEST_SCALE = 340, 1.25


class Button(NamedTuple):
    label: str
    act: Callable[[], object] | None
    """None greys it out."""
    lit: bool = False
    symbol: str = ""
    """A tile to show above the label."""


def units_of(area: Box) -> tuple[Placement, Box]:
    """Where the units lie, and the area in them. They shrink in a tiny window."""
    short = min(area.width, area.height)
    scale = min(short / _SMALLEST_ROOM, max(1, short / 700), _LARGEST_SCALE)
    return Placement(area.left, area.top, scale), Box(0, 0, area.width / scale, area.height / scale)


def grid(room: Box, columns: int, rows: int) -> list[Box]:
    """In reading order."""
    width, height = room.width / columns, room.height / rows
    return [
        Box(room.left + x * width, room.top + y * height, width, height)
        for y in range(rows)
        for x in range(columns)
    ]


def draw_button(drawing: Drawing, button: Button, box: Box, palette: Palette) -> None:
    face = box.inset(_GAP, _GAP, _GAP, _GAP)
    outline = rounded_box(face, 7)
    drawing.fill(outline, shaded(palette.wall_fill, 1.5) if button.lit else palette.wall_fill)
    if button.lit:
        drawing.stroke(outline, palette.pacman, 1.5)
    ink = palette.pacman if button.lit else palette.text
    ink = ink if button.act else faded(palette.quiet_text, 0.5)
    if button.symbol:
        drawing.sentence(button.label, face.inset(-4, face.height - 17, -4, 1), 9.5, ink)
    else:
        drawing.sentence(button.label, face.inset(-1, 0, -1, 0), 12, ink)
