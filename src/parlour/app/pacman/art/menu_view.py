"""Drawing a menu, and telling which part of it is under the pointer. All in screen units."""

from parlour.app.pacman.art.camera import HEADER, SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.app.pacman.art.lettering import (
    LEFT_ALIGNED,
    RIGHT_ALIGNED,
    draw_fitted,
    draw_text,
    text_width,
)
from parlour.app.pacman.menus.menu import Page
from parlour.pacman.grid import LEFT, RIGHT
from parlour.pacman.pictures import sprites
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import Box, Drawing, faded, rounded_box, shaded

_WIDTH, _TITLE_SCREEN_WIDTH, _TOUCH_WIDTH = 184, 144, 220
_HEADING, _LOGO, _HELP = 28, 56, 28
_ROW, _TOUCH_ROW = 13.0, 28.0
_INDENT, _VALUE_WIDTH, _ARROW_WIDTH = 15, 76, 12


class MenuView:
    """Given the height of a `touch_screen`, it spreads over it, with rows fit for a finger."""

    def __init__(self, page: Page, touch_screen: float | None = None) -> None:
        self._page = page
        self._top = _LOGO if page.is_title_screen else _HEADING
        room = (touch_screen - 8 if touch_screen else SCREEN_HEIGHT - 2 * (HEADER + 2)) - self._top
        tallest = _TOUCH_ROW if touch_screen else _ROW
        self._row_height = min(tallest, (room - _HELP) / len(page.items))
        self._text = 6.6 if touch_screen else 5.0
        width = _TITLE_SCREEN_WIDTH if page.is_title_screen else _WIDTH
        width = _TOUCH_WIDTH if touch_screen else width
        height = self._top + self._row_height * len(page.items) + _HELP
        self.panel = Box.around(SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2, width, height)

    def row(self, index: int) -> Box:
        top = self.panel.top + self._top + index * self._row_height
        return Box(self.panel.left + 6, top, self.panel.width - 12, self._row_height)

    def arrow(self, index: int, step: int) -> Box:
        row = self.row(index)
        left = row.right - (_VALUE_WIDTH if step < 0 else _ARROW_WIDTH)
        return Box(left, row.top, _ARROW_WIDTH, row.height)

    def hit(self, x: float, y: float) -> tuple[int, int] | None:
        """The selectable row at a point, with -1 or 1 on its arrows and 0 elsewhere."""
        spare = max(0.0, self._row_height - _ROW) / 2
        for index, item in enumerate(self._page.items):
            if item.selectable and self.row(index).inset(-spare, 0, -spare, 0).contains(x, y):
                for step in (-1, 1) if item.adjust else ():
                    if self.arrow(index, step).inset(-spare, 0, -spare, 0).contains(x, y):
                        return index, step
                return index, 0
        return None

    def draw(self, drawing: Drawing, palette: Palette, selected: int) -> None:
        panel, outline = self.panel, rounded_box(self.panel, 7)
        drawing.fill(outline, faded(palette.background, 0.957))
        drawing.stroke(outline, palette.wall_edge, 0.9)
        with drawing.placed(panel.centre[0], panel.top):
            if self._page.is_title_screen:
                _draw_logo(drawing, palette)
            else:
                draw_text(drawing, self._page.title, 0, 15, 8, palette.pacman)
        for index in range(len(self._page.items)):
            self._draw_row(drawing, palette, index, index == selected)
        box = Box(panel.left + 8, panel.bottom - _HELP + 2, panel.width - 16, _HELP - 5)
        drawing.sentence(self._page.items[selected].help, box, self._text + 0.2, palette.quiet_text)

    def _draw_row(self, drawing: Drawing, palette: Palette, index: int, selected: bool) -> None:
        row, item = self.row(index), self._page.items[index]
        colour = palette.text if item.selectable else palette.quiet_text
        colour = palette.pacman if selected else palette.points if item.marked else colour
        if selected:
            drawing.fill(rounded_box(row.inset(0, 0.5, 0, 0.5), 4), shaded(palette.wall_fill, 1.3))
            with drawing.placed(row.left + 7.5, row.centre[1], 0.6):
                drawing.stamp(sprites.pacman(palette.pacman, RIGHT, 38))
        label = row.inset(_INDENT, 0, _VALUE_WIDTH if item.adjust else 4, 0)
        draw_fitted(drawing, item.label, label, self._text, colour, LEFT_ALIGNED)
        if item.adjust:
            for sign, step in ("<", -1), (">", 1):
                ink = colour if selected else palette.quiet_text
                draw_text(drawing, sign, *self.arrow(index, step).centre, self._text, ink)
            between = row.inset(row.width - _VALUE_WIDTH + _ARROW_WIDTH, 0, _ARROW_WIDTH, 0)
            dim = item.value == "off" and not selected
            draw_fitted(
                drawing, item.value, between, self._text, palette.quiet_text if dim else colour
            )
        elif item.value:
            rest = label.inset(text_width(item.label, self._text) + 5, 0, 0, 0)
            draw_fitted(drawing, item.value, rest, self._text, colour, RIGHT_ALIGNED)


def _draw_logo(drawing: Drawing, palette: Palette) -> None:
    for shift, colour in (1.1, palette.ghosts[0]), (0, palette.pacman):
        draw_text(drawing, "pa -man", shift, 20 + shift, 16, colour)
    with drawing.placed(-15, 20.3, 1.6):
        drawing.stamp(sprites.pacman(palette.pacman, RIGHT, 36))
    for place, colour in enumerate(palette.ghosts):
        with drawing.placed(15 * place - 22.5, 43, 0.95):
            drawing.stamp(sprites.ghost_body(colour, 5 * place))
            drawing.stamp(sprites.eyes(palette, LEFT if place > 1 else RIGHT))
