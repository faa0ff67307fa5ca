"""The Pac-Man window: keys in, ticks on time, frames out."""

import time
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from parlour.gui.pacman.pacer import Pacer
from parlour.gui.pacman.renderer import SCREEN_HEIGHT, SCREEN_WIDTH, Renderer
from parlour.pacman import Direction, Game

# Several looks at the clock to each tick, so that frames come evenly.
POLL_MILLISECONDS = 4

STEERING_KEYS: dict[int, Direction] = {
    Qt.Key.Key_Up: Direction.UP,
    Qt.Key.Key_W: Direction.UP,
    Qt.Key.Key_Down: Direction.DOWN,
    Qt.Key.Key_S: Direction.DOWN,
    Qt.Key.Key_Left: Direction.LEFT,
    Qt.Key.Key_A: Direction.LEFT,
    Qt.Key.Key_Right: Direction.RIGHT,
    Qt.Key.Key_D: Direction.RIGHT,
}
PAUSE_KEYS = (Qt.Key.Key_P, Qt.Key.Key_Space, Qt.Key.Key_Escape)


class PacmanWindow(QWidget):
    """Plays `game`, or a classic one, for as long as it is shown. `clock` gives seconds."""

    def __init__(
        self, game: Game | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        super().__init__()
        self.game = game or Game()
        self.paused = False
        self._opening = self.game.state.copy()
        self._renderer = Renderer(self.game.maze)
        self._wish: Direction | None = None
        self._pacer, self._clock, self._polled_at = Pacer(), clock, clock()
        self._timer = QTimer(self, interval=POLL_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.catch_up)
        self.setWindowTitle("Pac-Man \N{EN DASH} Parlour")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(SCREEN_WIDTH, SCREEN_HEIGHT)
        self.resize(self._comfortable_size())

    def catch_up(self) -> None:
        """Play the ticks that have come due since the last call."""
        now = self._clock()
        elapsed_seconds, self._polled_at = now - self._polled_at, now
        if self.paused or self.game.over:
            return
        for _ in range(self._pacer.ticks_for(elapsed_seconds)):
            self.game.tick(self._wish)
            self._wish = None
            self.update()

    def restart(self) -> None:
        self.game.restore(self._opening)
        self.paused, self._wish = False, None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in STEERING_KEYS:
            self._wish = STEERING_KEYS[key]
        elif event.isAutoRepeat():
            return
        elif key in PAUSE_KEYS:
            self.paused = not self.paused
            self.update()
        elif key == Qt.Key.Key_R:
            self.restart()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._renderer.paint(painter, QRectF(self.rect()), self.game, self.paused)

    def showEvent(self, event: QShowEvent) -> None:
        self._polled_at = self._clock()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _comfortable_size(self) -> QSize:
        room, maze = self.screen().availableSize() * 0.88, self.game.maze
        width = SCREEN_WIDTH * min(max(maze.width / maze.height, 1), 1.7)
        shape = QSize(round(width), SCREEN_HEIGHT)
        return shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
