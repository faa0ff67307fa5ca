"""The buttons along the bottom, each showing the key that also presses it. All in screen units."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import Command
from parlour.app.pacman.hints import Hint, hints_for, key_for
from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.gui.pacman.menus.view import draw_fitted

BAR_HEIGHT = 13
_LETTER, _GAP = 3.6, 2.0


class HintBar:
    def __init__(self, cabinet: Cabinet) -> None:
        hints = hints_for(cabinet)
        self._keys = {hint: key_for(hint, cabinet) for hint in hints}
        lengths = [len(self._keys[hint]) + len(hint.label) + 2 for hint in hints]
        self._letter = min(_LETTER, (SCREEN_WIDTH - 4 - _GAP * len(hints)) / sum(lengths))
        left = (SCREEN_WIDTH - self._letter * sum(lengths) - _GAP * (len(hints) - 1)) / 2
        self.buttons: dict[Hint, QRectF] = {}
        for hint, length in zip(hints, lengths, strict=True):
            self.buttons[hint] = QRectF(left, SCREEN_HEIGHT, length * self._letter, BAR_HEIGHT - 3)
            left += length * self._letter + _GAP

    def hit(self, point: QPointF) -> Command | None:
        return next(
            (hint.command for hint, box in self.buttons.items() if box.contains(point)), None
        )

    def paint(self, painter: QPainter, palette: Palette) -> None:
        for hint, box in self.buttons.items():
            fill = QColor(palette.wall_edge).darker(150) if hint.lit else QColor(palette.wall_fill)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawRoundedRect(box, 3, 3)
            left = box.left() + 0.6 * self._letter
            label_colour = palette.text if hint.lit else palette.quiet_text
            for text, colour in (self._keys[hint], palette.pacman), (hint.label, label_colour):
                place = QRectF(left, box.top(), len(text) * self._letter, box.height())
                draw_fitted(painter, text, place, 0.98 * self._letter, colour)
                left = place.right() + 0.8 * self._letter
