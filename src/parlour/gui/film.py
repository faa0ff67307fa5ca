"""The window in which `parlour course show` plays a film."""

import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSlider, QVBoxLayout, QWidget

from parlour.course.show.drawing import svg_text
from parlour.course.show.film import Film, Projector

_TICK_MS = 16


class FilmWindow(QWidget):
    def __init__(self, film: Film) -> None:
        super().__init__()
        self.setWindowTitle(f"{film.title} - Parlour")
        self.resize(900, 680)
        self.projector = projector = Projector(film)
        self.play, self.back, self.step = map(QPushButton, ("Pause", "Back", "Step"))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(projector.last)
        self.slider.setAccessibleName("Frame")
        self.caption, self._place = _label(""), QLabel()
        self._pictures, self._row = (QSvgWidget(), QSvgWidget()), QHBoxLayout()
        self.play.clicked.connect(projector.toggle)
        self.back.clicked.connect(lambda: projector.step(-1))
        self.step.clicked.connect(lambda: projector.step(1))
        self.slider.actionTriggered.connect(lambda: projector.seek(self.slider.sliderPosition()))
        for signal in (self.play.clicked, self.back.clicked, self.step.clicked):
            signal.connect(self._refresh)
        self.slider.actionTriggered.connect(self._refresh)
        self._lay_out(film)
        self._refresh()
        timer = QTimer(self)
        timer.timeout.connect(self._advance)
        timer.start(_TICK_MS)

    def _lay_out(self, film: Film) -> None:
        column, controls = QVBoxLayout(self), QHBoxLayout()
        headline = _label(film.headline)
        headline.setStyleSheet("font-size: 18px; font-weight: 600")
        column.addWidget(headline)
        for name, text in film.findings:
            finding = _label(f"{name}: {text}")
            finding.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
            column.addWidget(finding)
        for control in (self.play, self.back, self.step, self.slider, self._place):
            controls.addWidget(control)
        for picture in self._pictures:
            self._row.addWidget(picture)
        column.addLayout(controls)
        column.addWidget(self.caption)
        column.addLayout(self._row, 1)

    def _advance(self) -> None:
        if self.projector.advance(time.monotonic()):
            self._refresh()

    def _refresh(self) -> None:
        projector, frame = self.projector, self.projector.frame
        self.play.setText("Pause" if projector.is_playing else "Play")
        self.slider.setValue(projector.index)
        self._place.setText(f"{projector.index + 1} / {projector.last + 1}")
        self.caption.setText(frame.caption)
        for widget, picture in zip(self._pictures, (frame.picture, frame.beside), strict=True):
            widget.setHidden(picture is None)
            if picture:
                widget.load(svg_text(picture).encode())
                widget.renderer().setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
                self._row.setStretchFactor(widget, widget.sizeHint().width())


def _label(text: str) -> QLabel:
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
