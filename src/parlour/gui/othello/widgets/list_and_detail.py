"""A layout that follows the room there is."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

_WIDE_PIXELS = 590
_LIST_WIDTH = 256


class ListAndDetail(QSplitter):
    """A list beside its detail where both fit, and otherwise above it."""

    def __init__(self, listing: QWidget, detail: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, handleWidth=8)
        self.addWidget(listing)
        self.addWidget(detail)
        self._is_wide: bool | None = None

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (is_wide := self.width() >= _WIDE_PIXELS) != self._is_wide:
            self._is_wide = is_wide
            self.setOrientation(Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical)
            self.setStretchFactor(0, 0 if is_wide else 1)
            self.setStretchFactor(1, 1)
            whole = self.width() if is_wide else self.height()
            listed = _LIST_WIDTH if is_wide else 2 * whole // 5
            self.setSizes([listed, whole - listed])
        super().resizeEvent(event)
