"""Painting a `Drawing` with Qt. Only its sentences need a display."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import starmap
from weakref import WeakKeyDictionary

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from parlour.app.drawing import Box, Drawing, Glow, Line, Path, Picture, Point, Step

Scene = Callable[[Drawing, Box], None]
"""Fills an area."""

_FONT_PIXELS = 40
"""The desktop's font is laid out at this size and scaled, since its sizes are whole numbers."""
_SCALES_KEPT = 3
_images: WeakKeyDictionary[Picture, dict[float, QImage]] = WeakKeyDictionary()


def area_of(widget: QWidget) -> Box:
    area = widget.contentsRect()
    return Box(area.x(), area.y(), area.width(), area.height())


def paint(device: QWidget | QImage, area: Box, scene: Scene) -> None:
    drawing = Drawing(device.devicePixelRatioF())
    scene(drawing, area)
    _Artist(device).follow(drawing.steps)


def image_of(scene: Scene, width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    paint(image, Box(0, 0, width, height), scene)
    return image


class _Artist:
    """It has a method for each kind of step."""

    def __init__(self, device: QWidget | QImage) -> None:
        self._painter, self._density = QPainter(device), device.devicePixelRatioF()
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def follow(self, steps: Sequence[Step]) -> None:
        with self._painter:
            for name, *arguments in steps:
                getattr(self, name)(*arguments)

    def fill(self, path: Path, colour: str | Glow) -> None:
        brush = _gradient(colour) if isinstance(colour, Glow) else _colour(colour)
        self._painter.fillPath(qt_path(path), brush)

    def stroke(self, path: Path, colour: str, width: float) -> None:
        pen = QPen(_colour(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        self._painter.strokePath(qt_path(path), pen)

    def lines(self, lines: Sequence[Line], colour: str, width: float) -> None:
        self._painter.setPen(QPen(_colour(colour), width))
        self._painter.drawLines(list(starmap(QLineF, lines)))

    def boxes(self, boxes: Sequence[Box], colour: str) -> None:
        shade = _colour(colour)
        for box in boxes:
            self._painter.fillRect(QRectF(*box), shade)

    def cells(self, cells: bytes, columns: int, colours: Sequence[str], box: Box) -> None:
        image = QImage(
            cells, columns, len(cells) // columns, columns, QImage.Format.Format_Indexed8
        )
        image.setColorTable([_colour(colour).rgb() for colour in colours])
        self._painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._painter.drawImage(QRectF(*box), image)

    def sentence(self, text: str, box: Box, size: float, colour: str) -> None:
        scale, font = size / _FONT_PIXELS, QFont()
        font.setPixelSize(_FONT_PIXELS)
        self.placed(box.left, box.top, scale, 1)
        self._painter.setFont(font)
        self._painter.setPen(_colour(colour))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        self._painter.drawText(QRectF(0, 0, box.width / scale, box.height / scale), flags, text)
        self.restore()

    def stamp(self, picture: Picture, x: float, y: float) -> None:
        painter, density, transform = self._painter, self._density, self._painter.transform()
        image = _image(picture, transform.m11() * density)
        corner = (transform.map(QPointF(x, y)) * density).toPoint() + image.offset()
        painter.setTransform(QTransform.fromScale(1 / density, 1 / density))
        painter.drawImage(corner, image)
        painter.setTransform(transform)

    def placed(self, x: float, y: float, scale: float, opacity: float) -> None:
        self._painter.save()
        self._painter.setTransform(QTransform(scale, 0, 0, scale, x, y), combine=True)
        self._painter.setOpacity(opacity * self._painter.opacity())

    def clipped(self, box: Box, holes: Sequence[Point], radius: float) -> None:
        reach, region = round(radius), QRegion(QRectF(*box).toAlignedRect())
        hole = QRegion(-reach, -reach, 2 * reach, 2 * reach, QRegion.RegionType.Ellipse)
        for x, y in holes:
            region -= hole.translated(round(x), round(y))
        self._painter.save()
        self._painter.setClipRegion(region)

    def restore(self) -> None:
        self._painter.restore()


def qt_path(path: Path) -> QPainterPath:
    result = QPainterPath()
    for segment in path:
        match segment:
            case "move", x, y:
                result.moveTo(x, y)
            case "line", x, y:
                result.lineTo(x, y)
            case "curve", toward_x, toward_y, x, y:
                result.quadTo(toward_x, toward_y, x, y)
            case "arc", x, y, radius, start, sweep:
                result.arcTo(x - radius, y - radius, 2 * radius, 2 * radius, start, sweep)
            case "oval", x, y, across, down:
                result.addEllipse(QPointF(x, y), across, down)
            case "box", left, top, width, height, radius:
                result.addRoundedRect(left, top, width, height, radius, radius)
            case ("close",):
                result.closeSubpath()
    return result


def _image(picture: Picture, scale: float) -> QImage:
    """Its `offset` leads from the picture's origin to its corner."""
    images = _images.setdefault(picture, {})
    if scale not in images:
        if len(images) == _SCALES_KEPT:
            del images[next(iter(images))]
        pixels = QRectF(*(round(length * scale, 3) for length in picture.box)).toAlignedRect()
        image = images[scale] = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setOffset(pixels.topLeft())
        image.fill(0)
        place = ("placed", -pixels.x(), -pixels.y(), scale, 1)
        _Artist(image).follow([place, *picture.steps, ("restore",)])
    return images[scale]


@lru_cache(256)
def _colour(text: str) -> QColor:
    return QColor(*bytes.fromhex(text[1:]))


def _gradient(glow: Glow) -> QRadialGradient:
    gradient = QRadialGradient(glow.x, glow.y, glow.radius)
    for share, colour in glow.colours:
        gradient.setColorAt(share, _colour(colour))
    return gradient
