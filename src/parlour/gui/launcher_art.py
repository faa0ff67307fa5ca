"""The pictures on the launcher's cards. Each fills PICTURE, which the card scales to fit."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from parlour.gui.icon import draw_pacman

PICTURE = QRectF(0, 0, 300, 240)

WALLS = (
    QRectF(-20, -20, 130, 44),
    QRectF(160, -20, 160, 44),
    QRectF(-20, 70, 62, 24),
    QRectF(88, 70, 122, 24),
    QRectF(256, 70, 64, 24),
    QRectF(-20, 152, 130, 24),
    QRectF(160, 152, 160, 24),
    QRectF(-20, 222, 340, 40),
)
DOTS = (
    *((x, 47) for x in range(15, 200, 24)),
    *((x, 123) for x in (207, 231, 255)),
    *((x, 199) for x in range(111, 300, 24)),
)
GHOSTS = ((100, 123, "#ff4d4d"), (42, 123, "#ff9fdc"), (250, 47, "#45dbe8"), (62, 199, "#ffab4a"))
OTHELLO_ROWS = ("..O*.", ".XOO*", ".XXOX", ".*OX.")
SQUARE = 60


def draw_maze_scene(painter: QPainter) -> None:
    painter.fillRect(PICTURE, QColor("#06070f"))
    painter.setPen(QPen(QColor("#3d5afe"), 3))
    painter.setBrush(QColor("#0d1340"))
    for wall in WALLS:
        painter.drawRoundedRect(wall, 11, 11)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#ffe0c2"))
    for x, y in DOTS:
        painter.drawEllipse(QPointF(x, y), 3, 3)
    painter.drawEllipse(QPointF(281, 123), 8, 8)
    draw_pacman(painter, QRectF(152, 103, 40, 40))
    for x, y, colour in GHOSTS:
        _draw_ghost(painter, QPointF(x, y), QColor(colour))


def draw_board_scene(painter: QPainter) -> None:
    painter.fillRect(PICTURE, QColor("#0e4a33"))
    painter.setPen(Qt.PenStyle.NoPen)
    for row, cells in enumerate(OTHELLO_ROWS):
        for column, cell in enumerate(cells):
            square = QRectF(column * SQUARE, row * SQUARE, SQUARE, SQUARE).adjusted(1, 1, -1, -1)
            painter.fillRect(square, QColor("#1d8058"))
            if cell == "*":
                painter.setBrush(QColor(0, 0, 0, 70))
                painter.drawEllipse(square.center(), 6, 6)
            elif cell != ".":
                _draw_disc(painter, square.center(), is_black=cell == "X")


def _draw_ghost(painter: QPainter, centre: QPointF, colour: QColor) -> None:
    body = QPainterPath(QPointF(18, 14))
    body.arcTo(QRectF(-18, -18, 36, 36), 0, 180)
    body.lineTo(-18, 14)
    for left in (-18, -6, 6):
        body.quadTo(left + 6, 23, left + 12, 14)
    painter.fillPath(body.translated(centre), colour)
    for x in (-5, 8):
        painter.setBrush(QColor("white"))
        painter.drawEllipse(centre + QPointF(x, -3), 5, 6)
        painter.setBrush(QColor("#1a2380"))
        painter.drawEllipse(centre + QPointF(x + 2, -3), 2.6, 2.6)


def _draw_disc(painter: QPainter, centre: QPointF, is_black: bool) -> None:
    radius = 0.4 * SQUARE
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawEllipse(centre + QPointF(1, 2.5), radius, radius)
    shine = QRadialGradient(centre - QPointF(8, 10), 1.6 * radius)
    shine.setColorAt(0, QColor("#4b505c" if is_black else "#ffffff"))
    shine.setColorAt(1, QColor("#0a0b0e" if is_black else "#cfd1cc"))
    painter.setBrush(shine)
    painter.drawEllipse(centre, radius, radius)
