"""A line of text under a picture."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter

_STRIP_PIXELS = 44


def captioned(picture: QImage, caption: str) -> QImage:
    whole = picture.copy(0, 0, picture.width(), picture.height() + _STRIP_PIXELS)
    strip = QRect(0, picture.height(), picture.width(), _STRIP_PIXELS)
    with QPainter(whole) as painter:
        font = painter.font()
        font.setPixelSize(_STRIP_PIXELS // 2)
        painter.setFont(font)
        painter.fillRect(strip, Qt.GlobalColor.white)
        painter.setPen(Qt.GlobalColor.black)
        painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, caption)
    return whole
