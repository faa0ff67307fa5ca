"""Quick ways to draw the overlays' lines and small pictures.

Qt strokes a curve many times slower than it draws separate straight lines or copies an image.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

_CORNER = 2.6
_DASH = 2.2
_MAX_STAMPS = 512


def faded(colour: str, opacity: float) -> QColor:
    shade = QColor(colour)
    shade.setAlphaF(opacity)
    return shade


def direction(start: QPointF, end: QPointF) -> QPointF:
    """One unit of the way from `start` to `end`."""
    step = end - start
    return step / (math.hypot(step.x(), step.y()) or 1)


def draw_lines(painter: QPainter, lines: Sequence[QLineF], colour: QColor, width: float) -> None:
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.SquareCap))
    painter.drawLines(lines)


def rounded(points: Sequence[QPointF]) -> list[QLineF]:
    """Lines through the points, which cut each corner in two short steps."""
    path = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        back, on = direction(corner, before) * _CORNER, direction(corner, after) * _CORNER
        path += (corner + back, corner + (back + on) * 0.29, corner + on)
    return [QLineF(*ends) for ends in pairwise((*path, points[-1]))]


def arrowhead(tip: QPointF, heading: QPointF) -> list[QLineF]:
    back, across = tip - heading * 1.9, QPointF(heading.y(), -heading.x()) * 1.9
    return [QLineF(back + across, tip), QLineF(back - across, tip)]


def dashed_line(start: QPointF, end: QPointF) -> list[QLineF]:
    dash = direction(start, end) * _DASH
    count = round(QLineF(start, end).length() / _DASH)
    return [QLineF(start + dash * n, start + dash * (n + 0.8)) for n in range(0, count, 2)]


@lru_cache(4)
def dashed_circle(radius: float) -> list[QLineF]:
    """Around the origin."""
    count = round(math.pi * radius / _DASH)

    def point(dashes: float) -> QPointF:
        return QLineF.fromPolar(radius, 360 * dashes / count).p2()

    return [QLineF(point(n), point(n + 0.4)) for n in range(count)]


def stamp(
    painter: QPainter, at: QPointF, reach: float, draw: Callable[..., None], *details: Hashable
) -> None:
    """Do `draw(painter, *details)` around `at`, from a remembered image of it.

    The drawing must stay within `reach` of the origin.
    """
    to_area, density = painter.transform(), painter.device().devicePixelRatioF()
    image = _stamp_image(to_area.m11() * density, density, reach, draw, details)
    middle = QPointF(image.width(), image.height()) / 2
    corner = (to_area.map(at) * density - middle).toPoint().toPointF() / density
    painter.resetTransform()
    painter.drawImage(corner, image)
    painter.setTransform(to_area)


@lru_cache(_MAX_STAMPS)
def _stamp_image(
    scale: float,
    density: float,
    reach: float,
    draw: Callable[..., None],
    details: tuple[Hashable, ...],
) -> QImage:
    half = math.ceil(reach * scale)
    image = QImage(2 * half, 2 * half, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(half, half)
        painter.scale(scale, scale)
        draw(painter, *details)
    image.setDevicePixelRatio(density)
    return image
