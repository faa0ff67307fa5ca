"""A message that gets in nobody's way."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QToolButton

from parlour.app.othello.status import notice_of
from parlour.gui.othello.widgets.basic import label, row

_LEAST_HEIGHT = 36


class NoticeBar(QFrame):
    """It goes when it is dismissed, or when there has been ample time to read it."""

    def __init__(self) -> None:
        super().__init__()
        self.setStyleSheet("NoticeBar { background: #5c4a14; border-radius: 8px; }")
        self.message = label()
        dismiss = QToolButton(autoRaise=True)
        dismiss.setText("✕")
        dismiss.setAccessibleName("Dismiss")
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(self.message, dismiss)
        layout.setStretchFactor(self.message, 1)
        layout.setContentsMargins(12, 4, 4, 4)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        dismiss.clicked.connect(self.hide)
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.hide()

    def announce(self, text: str) -> None:
        """Show `text` in place of the last message. An empty one only clears that."""
        text, seconds = notice_of(text)
        self.message.setText(text)
        self._timer.start(round(1000 * seconds))
        self.setVisible(bool(text))
