"""A replay's slider, with a mark above it for each death and cleared level."""

from PySide6.QtCore import QEvent, QObject, QRect, QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle, QToolButton, QVBoxLayout, QWidget

from parlour.app.pacman.transport import JUMP_TICKS, Transport

_MARK_PIXELS = 18


class SeekBar(QWidget):
    def __init__(self, transport: Transport) -> None:
        super().__init__()
        self._transport = transport
        self.marks: list[QToolButton] = []
        self.slider = slider = QSlider(Qt.Orientation.Horizontal)
        slider.setMaximum(transport.playback.replay.ticks)
        slider.setPageStep(JUMP_TICKS)
        slider.setAccessibleName("Position")
        slider.valueChanged.connect(transport.seek)
        slider.sliderPressed.connect(lambda: transport.hold(True))
        slider.sliderReleased.connect(lambda: transport.hold(False))
        slider.installEventFilter(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(2, _MARK_PIXELS, 2, 0)
        layout.addWidget(slider)

    def refresh(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(self._transport.wanted_tick)
        for landmark in self._transport.landmarks[len(self.marks) :]:
            mark = QToolButton(self)
            mark.setText(landmark.sign)
            mark.setToolTip(landmark.title)
            mark.setAccessibleName(landmark.title)
            mark.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            colour, size = ("#e03030", 18) if landmark.is_death else ("#2a8cdc", 12)
            mark.setStyleSheet(f"QToolButton {{ color: {colour}; font: bold {size}px; border: 0 }}")
            mark.clicked.connect(lambda _=False, tick=landmark.run_up: self._transport.seek(tick))
            mark.installEventFilter(self)
            mark.setGeometry(self._place(landmark.tick))
            mark.show()
            self.marks.append(mark)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and watched is not self.slider:
            if event.type() == QEvent.Type.MouseButtonPress:
                self._nearest_mark(self.mapFromGlobal(event.globalPosition()).x()).click()
                return True
        elif watched is self.slider and event.type() == QEvent.Type.Resize:
            for mark, landmark in zip(self.marks, self._transport.landmarks, strict=False):
                mark.setGeometry(self._place(landmark.tick))
        return False

    def _nearest_mark(self, x: float) -> QToolButton:
        """Marks may overlap, so the one on top is not always the one that was meant."""
        return min(self.marks, key=lambda mark: abs(mark.x() + _MARK_PIXELS / 2 - x))

    def _place(self, tick: int) -> QRect:
        """Above where the handle's centre is at that tick."""
        slider = self.slider
        handle = slider.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, slider)
        along = QStyle.sliderPositionFromValue(0, slider.maximum(), tick, slider.width() - handle)
        left = slider.x() + along + (handle - _MARK_PIXELS) // 2
        return QRect(left, 0, _MARK_PIXELS, _MARK_PIXELS)
