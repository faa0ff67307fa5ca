"""A banner across the top of the window, for things that the player should know."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont, QFontDatabase, QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from parlour.gui import theme

_MAX_NOTICES, _MAX_LETTERS = 4, 600
_GLANCE_MILLISECONDS, _LETTER_MILLISECONDS = 2000, 55


class NoticeBanner(QLabel):
    """It stays long enough to be read, or until it is clicked.

    It takes its room from the window's `contentsRect`, so that it hides nothing of the game.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setStyleSheet(
            f"background: {theme.PANEL.name()}; color: {theme.TEXT.name()}; padding: 8px;"
            f"border-bottom: 2px solid {theme.ACCENT.name()}; font-size: 14px;"
        )
        self._notices: list[str] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._dismiss)
        self.hide()

    def notify(self, notice: str) -> None:
        if len(notice) > _MAX_LETTERS:
            # A traceback's end matters as much as its beginning.
            notice = f"{notice[: _MAX_LETTERS // 2]}…{notice[-_MAX_LETTERS // 2 :]}"
        others = [each for each in self._notices if each != notice]
        self._notices = [*others, notice][-_MAX_NOTICES:]
        # A traceback's carets point at the fault only if all letters are equally wide.
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self.setFont(fixed if any("\n" in each for each in self._notices) else QFont())
        self.setText("\n".join(self._notices))
        self.fit(self.window().width())
        self.show()
        self._timer.start(_GLANCE_MILLISECONDS + _LETTER_MILLISECONDS * len(self.text()))

    def fit(self, width: int) -> None:
        self.resize(width, self.heightForWidth(width))
        window = self.window()
        taken = min(self.height(), window.height() // 2) if self._notices else 0
        window.setContentsMargins(0, taken, 0, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dismiss()

    def _dismiss(self) -> None:
        self._notices = []
        self.clear()
        self.fit(self.width())
        self.hide()
