"""Parlour's icon: a yellow mouth about to eat an Othello disc."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

SIZES = (16, 32, 48, 64, 128, 256)
DEGREE = 16  # Qt measures arcs in sixteenths of a degree.


def parlour_icon() -> QIcon:
    icon = QIcon()
    for size in SIZES:
        icon.addPixmap(_draw(size))
    return icon


def draw_pacman(painter: QPainter, box: QRectF) -> None:
    """Draw him facing right with his mouth open."""
    painter.setBrush(QColor("#ffd23f"))
    painter.drawPie(box, 38 * DEGREE, 284 * DEGREE)


def _draw(size: int) -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size / 100, size / 100)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#17694a"))
        painter.drawRoundedRect(QRectF(2, 2, 96, 96), 22, 22)
        draw_pacman(painter, QRectF(10, 18, 64, 64))
        disc = QRectF(63, 36, 28, 28)
        for colour, start in (("#f4f4f0", 90), ("#14161c", 270)):
            painter.setBrush(QColor(colour))
            painter.drawPie(disc, start * DEGREE, 180 * DEGREE)
    return pixmap
