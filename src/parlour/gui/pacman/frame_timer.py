"""The heartbeat of a window that shows a game."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

POLL_MILLISECONDS = 4
"""Several looks at the clock to each tick, so that frames come evenly."""


class FrameTimer(QTimer):
    """Calls `catch_up` often while it runs. `clock` gives seconds."""

    def __init__(
        self, window: QObject, clock: Callable[[], float], catch_up: Callable[[], None]
    ) -> None:
        super().__init__(window, interval=POLL_MILLISECONDS)
        self.setTimerType(Qt.TimerType.PreciseTimer)
        self.timeout.connect(catch_up)
        self._clock, self._lapped_at = clock, clock()

    def lap_seconds(self) -> float:
        """The time since this was last asked."""
        before, self._lapped_at = self._lapped_at, self._clock()
        return self._lapped_at - before

    def resume(self) -> None:
        """Run again, without making up for the time spent stopped."""
        self.lap_seconds()
        self.start()
