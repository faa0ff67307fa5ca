"""How the board and its discs look. Everything is drawn in units of one square."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient

from parlour.app.othello.board_picture import Ring
from parlour.othello.board import Colour

FRAME = 0.5
"""The width of the frame round the eight rows and columns."""
GOLD = QColor("#f5b942")
LAST_MOVE = QColor("#ef5b45")
RING_COLOURS = {
    Ring.ADVISED: QColor("#7fe0ff"),
    Ring.MISTAKEN: QColor("#ff7a66"),
    Ring.PLAYED: QColor(255, 255, 255, 170),
}

_DISC_RADIUS = 0.41
_DISC_SHADES = {
    Colour.BLACK: (QColor("#50555e"), QColor("#0b0c0f")),
    Colour.WHITE: (QColor("#ffffff"), QColor("#cfd0cb")),
}
_SHADE = QColor(150, 120, 255, 170)
_GRID = QColor("#0d4a2e")


def paint_board(painter: QPainter) -> None:
    """The frame, the felt and the grid, with the felt running from (0, 0) to (8, 8)."""
    wood = QLinearGradient(0, 0, 8, 8)
    wood.setColorAt(0, QColor("#46342a"))
    wood.setColorAt(1, QColor("#2b1f19"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wood)
    painter.drawRoundedRect(QRectF(-FRAME, -FRAME, 8 + 2 * FRAME, 8 + 2 * FRAME), 0.2, 0.2)

    felt = QRadialGradient(4, 3.5, 6.5)
    felt.setColorAt(0, QColor("#26925f"))
    felt.setColorAt(1, QColor("#176b43"))
    painter.fillRect(QRectF(0, 0, 8, 8), felt)

    painter.setPen(QPen(_GRID, 0.025))
    for line in range(9):
        painter.drawLine(QPointF(line, 0), QPointF(line, 8))
        painter.drawLine(QPointF(0, line), QPointF(8, line))
    for x, y in ((2, 2), (2, 6), (6, 2), (6, 6)):
        paint_dot(painter, QPointF(x, y), 0.06, _GRID)


def paint_shade(painter: QPainter, centre: QPointF) -> None:
    painter.fillRect(QRectF(centre.x() - 0.48, centre.y() - 0.48, 0.96, 0.96), _SHADE)


def paint_dot(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)


def paint_disc(painter: QPainter, centre: QPointF, colour: Colour, turned: float = 1.0) -> None:
    """A disc that is `turned` of the way, from 0 to 1, through flipping over to `colour`."""
    angle = math.pi * turned
    lift = math.sin(angle)
    height = _DISC_RADIUS * (1 + 0.14 * lift)
    width = max(height * abs(math.cos(angle)), 0.03)
    light, dark = _DISC_SHADES[colour if turned >= 0.5 else colour.opponent]

    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawEllipse(centre + QPointF(0.02, 0.04) * (1 + 2 * lift), width, height)
    face = QRadialGradient(centre - QPointF(0.35 * width, 0.45 * height), 1.6 * height)
    face.setColorAt(0, light)
    face.setColorAt(1, dark)
    painter.setBrush(face)
    painter.drawEllipse(centre, width, height)


def paint_legal_mark(painter: QPainter, centre: QPointF, colour: Colour) -> None:
    shade = QColor(0, 0, 0, 140) if colour is Colour.BLACK else QColor(255, 255, 255, 140)
    paint_dot(painter, centre, 0.12, shade)


def paint_ring(painter: QPainter, centre: QPointF, ring: Ring) -> None:
    style = Qt.PenStyle.DotLine if ring is Ring.PLAYED else Qt.PenStyle.SolidLine
    painter.setPen(QPen(RING_COLOURS[ring], 0.03 if ring is Ring.PLAYED else 0.06, style))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, _DISC_RADIUS, _DISC_RADIUS)


def paint_score_plate(painter: QPainter, centre: QPointF, *, best: bool, exact: bool) -> QColor:
    """What a score is written on: square when exact, and gold for the best. Returns the ink."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(GOLD if best else QColor(4, 36, 22, 200 if exact else 110))
    if exact:
        painter.drawRoundedRect(
            QRectF(centre.x() - 0.29, centre.y() - 0.26, 0.58, 0.52), 0.06, 0.06
        )
    else:
        painter.drawEllipse(centre, 0.36, 0.36)
    return QColor("#231a05" if best else "#eaf6ee")


def paint_count_plate(painter: QPainter, centre: QPointF) -> QColor:
    """What a number of games is written on. Returns the ink."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#dcebf7"))
    painter.drawRoundedRect(QRectF(centre.x() - 0.38, centre.y() - 0.1, 0.76, 0.2), 0.1, 0.1)
    return QColor("#12283a")


def paint_cursor(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(QPen(GOLD, 0.04))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(centre.x() - 0.46, centre.y() - 0.46, 0.92, 0.92), 0.08, 0.08)
