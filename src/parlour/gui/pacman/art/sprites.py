"""The actors, each drawn around the origin in maze pixels."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient, QTransform

from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art.lettering import round_pen
from parlour.pacman.grid import STEPS, Direction

RADIUS = 5.6
_BOX = QRectF(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS)
_FACING_DEGREES = (90, 270, 180, 0)


@contextmanager
def transformed(painter: QPainter, transform: QTransform) -> Iterator[None]:
    painter.save()
    painter.setTransform(transform, combine=True)
    try:
        yield
    finally:
        painter.restore()


def placed(painter: QPainter, x: float, y: float, scale: float = 1) -> AbstractContextManager[None]:
    """Move the origin for a while."""
    return transformed(painter, QTransform(scale, 0, 0, scale, x, y))


def lit(colour: str) -> QRadialGradient:
    """A colour as if lit from the top left."""
    gradient = QRadialGradient(QPointF(-2, -3), 2 * RADIUS)
    gradient.setColorAt(0, QColor(colour).lighter(125))
    gradient.setColorAt(0.4, QColor(colour))
    gradient.setColorAt(1, QColor(colour).darker(125))
    return gradient


def draw_disc(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(centre, radius, radius)


def draw_pacman(painter: QPainter, colour: str, heading: Direction, gape_degrees: float) -> None:
    """`gape_degrees` is how far each jaw is from shut: at 180 he is gone."""
    across, down = STEPS[heading]
    body = QPainterPath(QPointF(-across, -down) * 1.6 * max(0.0, 1 - gape_degrees / 120))
    body.arcTo(_BOX, _FACING_DEGREES[heading] + gape_degrees, 360 - 2 * gape_degrees)
    painter.fillPath(body, lit(colour))


def draw_burst(painter: QPainter, colour: str, progress: float) -> None:
    """The last of Pac-Man: sparks that fly out as `progress` goes from 0 to 1."""
    painter.setPen(round_pen(colour, 0.9 * (1 - progress) + 0.1))
    for spark in range(8):
        ray = QPointF(math.cos(spark * math.tau / 8), math.sin(spark * math.tau / 8))
        painter.drawLine(ray * (1 + 6 * progress), ray * (3 + 5 * progress))


def draw_ghost_body(painter: QPainter, colour: str, ticks: int) -> None:
    body = QPainterPath(QPointF(RADIUS, 0))
    body.arcTo(_BOX, 0, 180)
    for step in range(25):
        ripple = math.cos(step / 24 * 3 * math.tau + ticks * 0.3)
        body.lineTo(RADIUS * (step / 12 - 1), RADIUS - 0.8 + 0.9 * ripple)
    painter.fillPath(body, lit(colour))


def draw_eyes(painter: QPainter, palette: Palette, heading: Direction) -> None:
    look = QPointF(*STEPS[heading])
    painter.setPen(Qt.PenStyle.NoPen)
    for side in (-1, 1):
        centre = QPointF(2.2 * side, -1.2) + look * 0.7
        painter.setBrush(QColor(palette.eye))
        painter.drawEllipse(centre, 1.7, 2.1)
        draw_disc(painter, centre + look * 0.85, 1, palette.pupil)


def draw_frightened_face(painter: QPainter, colour: str) -> None:
    for side in (-1, 1):
        draw_disc(painter, QPointF(1.9 * side, -1.3), 1, colour)
    painter.setPen(round_pen(colour, 0.7))
    painter.drawPolyline(QPolygonF([QPointF(1.2 * x, 1.5 + x % 2) for x in range(-3, 4)]))
