"""The heartbeat of a window that shows a game."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

POLL_MILLISECONDS = 4
"""Several looks at the clock to each tick, so that frames come evenly."""


class FrameTimer(QTimer):
    """Calls `catch_up` often while it runs."""

    def __init__(self, window: QObject, catch_up: Callable[[], None]) -> None:
        super().__init__(window, interval=POLL_MILLISECONDS)
        self.setTimerType(Qt.TimerType.PreciseTimer)
        self.timeout.connect(catch_up)
