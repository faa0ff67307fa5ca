"""A banner across the top of the window, for things that the player should know."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from parlour.app.pacman.notices import Notices
from parlour.gui import theme


class NoticeBanner(QLabel):
    """It takes its room from the window's `contentsRect`, so that it hides nothing of the game."""

    def __init__(self, window: QWidget, notices: Notices) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setStyleSheet(
            f"background: {theme.PANEL.name()}; color: {theme.TEXT.name()}; padding: 8px;"
            f"border-bottom: 2px solid {theme.ACCENT.name()}; font-size: 14px;"
        )
        self._notices = notices
        self.hide()

    def refresh(self) -> None:
        texts = self._notices.texts
        if self.text() == "\n".join(texts):
            return
        # A traceback's carets point at the fault only if all letters are equally wide.
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self.setFont(fixed if any("\n" in each for each in texts) else QFont())
        self.setText("\n".join(texts))
        self.fit(self.window().width())
        self.setVisible(bool(texts))

    def fit(self, width: int) -> None:
        self.resize(width, self.heightForWidth(width))
        window = self.window()
        taken = min(self.height(), window.height() // 2) if self.text() else 0
        window.setContentsMargins(0, taken, 0, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._notices.dismiss()
