"""A layout that follows the room there is."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

_WIDE_PIXELS = 590
_TALL_PIXELS = 720
_LIST_WIDTH = 256


class ListAndDetail(QSplitter):
    """A list beside its detail or above it, and in a small window as the detail's first tab."""

    def __init__(self, listing: QWidget, title: str, detail: QTabWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, handleWidth=8)
        self.addWidget(listing)
        self.addWidget(detail)
        self._listing, self._title, self._detail = listing, title, detail
        self._shape: tuple[bool, bool] | None = None

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= _WIDE_PIXELS
        is_tabbed = not is_wide and self.window().height() < _TALL_PIXELS
        if (is_wide, is_tabbed) != self._shape:
            is_first, self._shape = self._shape is None, (is_wide, is_tabbed)
            if is_tabbed:
                self._detail.insertTab(0, self._listing, self._title)
                if is_first:
                    self._detail.setCurrentIndex(0)
            else:
                self.insertWidget(0, self._listing)
                self._listing.show()
            self.setOrientation(Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical)
            self.setStretchFactor(0, 0 if is_wide else 1)
            self.setStretchFactor(1, 1)
            whole = self.width() if is_wide else self.height()
            listed = _LIST_WIDTH if is_wide else 2 * whole // 5
            self.setSizes([listed, whole - listed])
        super().resizeEvent(event)
