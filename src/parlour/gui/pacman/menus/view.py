"""Painting a menu, and telling which part of it is under the mouse. All in screen units."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from parlour.app.pacman.menus.menu import Item, Menu, Page
from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art import sprites
from parlour.gui.pacman.art.camera import HEADER, SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.gui.pacman.art.lettering import (
    CENTRED,
    LEFT_ALIGNED,
    RIGHT_ALIGNED,
    can_draw,
    draw_text,
    round_pen,
    text_width,
)
from parlour.pacman.grid import LEFT, RIGHT

_WIDTH, _TITLE_SCREEN_WIDTH = 184, 144
_HEADING, _LOGO, _HELP = 28, 56, 28
_ROW, _TEXT, _MIN_TEXT = 13.0, 5.0, 3.2
_INDENT, _VALUE_WIDTH, _ARROW_WIDTH = 15, 76, 12
_FONT_PIXELS = 40
"""The desktop's font is laid out at this size and scaled, since its sizes are whole numbers."""


class MenuView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._top = _LOGO if page.is_title_screen else _HEADING
        room = SCREEN_HEIGHT - 2 * (HEADER + 2) - self._top - _HELP
        self._row_height = min(_ROW, room / len(page.items))
        width = _TITLE_SCREEN_WIDTH if page.is_title_screen else _WIDTH
        self.panel = QRectF(0, 0, width, self._top + self._row_height * len(page.items) + _HELP)
        self.panel.moveCenter(QPointF(SCREEN_WIDTH, SCREEN_HEIGHT) / 2)

    def row(self, index: int) -> QRectF:
        top = self.panel.top() + self._top + index * self._row_height
        return QRectF(self.panel.left() + 6, top, self.panel.width() - 12, self._row_height)

    def arrow(self, index: int, step: int) -> QRectF:
        row = self.row(index)
        left = row.right() - (_VALUE_WIDTH if step < 0 else _ARROW_WIDTH)
        return QRectF(left, row.top(), _ARROW_WIDTH, row.height())

    def hit(self, point: QPointF) -> tuple[int, int] | None:
        """The selectable row at `point`, with -1 or 1 on its arrows and 0 elsewhere."""
        for index, item in enumerate(self._page.items):
            if item.selectable and self.row(index).contains(point):
                steps = (step for step in (-1, 1) if self.arrow(index, step).contains(point))
                return index, next(steps, 0) if item.adjust else 0
        return None

    def paint(self, painter: QPainter, palette: Palette, menu: Menu) -> None:
        panel, fill = self.panel, QColor(palette.background)
        fill.setAlpha(244)
        painter.setPen(round_pen(palette.wall_edge, 0.9))
        painter.setBrush(fill)
        painter.drawRoundedRect(panel, 7, 7)
        with sprites.placed(painter, panel.center().x(), panel.top()):
            if self._page.is_title_screen:
                _paint_logo(painter, palette)
            else:
                draw_text(painter, self._page.title, QPointF(0, 15), 8, palette.pacman)
        for index, item in enumerate(self._page.items):
            self._paint_row(painter, palette, index, item, index == menu.selected)
        box = QRectF(panel.left() + 8, panel.bottom() - _HELP + 2, panel.width() - 16, _HELP - 5)
        _write(painter, menu.item.help, box, 5.2, palette.quiet_text)

    def _paint_row(
        self, painter: QPainter, palette: Palette, index: int, item: Item, selected: bool
    ) -> None:
        row = self.row(index)
        colour = palette.text if item.selectable else palette.quiet_text
        colour = palette.pacman if selected else palette.points if item.marked else colour
        if selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.wall_fill).lighter(130))
            painter.drawRoundedRect(row.adjusted(0, 0.5, 0, -0.5), 4, 4)
            with sprites.placed(painter, row.left() + 7.5, row.center().y(), 0.6):
                sprites.draw_pacman(painter, palette.pacman, RIGHT, 38)
        label = row.adjusted(_INDENT, 0, -_VALUE_WIDTH if item.adjust else -4, 0)
        draw_fitted(painter, item.label, label, _TEXT, colour, LEFT_ALIGNED)
        if item.adjust:
            left, right = self.arrow(index, -1), self.arrow(index, 1)
            for sign, box in ("<", left), (">", right):
                draw_text(
                    painter, sign, box.center(), _TEXT, colour if selected else palette.quiet_text
                )
            between = QRectF(left.topRight(), right.bottomLeft())
            dim = item.value == "off" and not selected
            draw_fitted(painter, item.value, between, _TEXT, palette.quiet_text if dim else colour)
        elif item.value:
            label.setLeft(label.left() + text_width(item.label, _TEXT) + 5)
            draw_fitted(painter, item.value, label, _TEXT, colour, RIGHT_ALIGNED)


def draw_fitted(
    painter: QPainter, text: str, box: QRectF, height: float, colour: str, align: float = CENTRED
) -> None:
    """One line, made smaller and then cut at its start to fit, since a path's end says most."""
    letters = max(2, int(box.width() / min(height, _MIN_TEXT)))
    if len(text) > letters:
        text = f"…{text[1 - letters :]}"
    height = min(height, height * box.width() / text_width(text, height))
    at = QPointF(box.left() + align * box.width(), box.center().y())
    if can_draw(text):
        draw_text(painter, text, at, height, colour, align)
    else:
        _write(painter, text, box, 1.2 * height, colour)


def _write(painter: QPainter, text: str, box: QRectF, size: float, colour: str) -> None:
    """Sentences in the desktop's font, centred and wrapped."""
    scale, font = size / _FONT_PIXELS, QFont()
    font.setPixelSize(_FONT_PIXELS)
    with sprites.placed(painter, box.left(), box.top(), scale):
        painter.setFont(font)
        painter.setPen(QColor(colour))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(QRectF(QPointF(), box.size() / scale), flags, text)


def _paint_logo(painter: QPainter, palette: Palette) -> None:
    for shift, colour in (QPointF(1.1, 1.1), palette.ghosts[0]), (QPointF(), palette.pacman):
        draw_text(painter, "pa -man", QPointF(0, 20) + shift, 16, colour)
    with sprites.placed(painter, -15, 20.3, 1.6):
        sprites.draw_pacman(painter, palette.pacman, RIGHT, 36)
    for place, colour in enumerate(palette.ghosts):
        with sprites.placed(painter, 15 * place - 22.5, 43, 0.95):
            sprites.draw_ghost_body(painter, colour, 5 * place)
            sprites.draw_eyes(painter, palette, LEFT if place > 1 else RIGHT)
