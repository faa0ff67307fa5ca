"""The Pac-Man window: keys, pads and clicks in, ticks on time, frames out."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QFocusEvent,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from parlour.app.pacman.art.cabinet_view import VIEW_HEIGHT, VIEW_WIDTH, CabinetView
from parlour.app.pacman.art.camera import widening
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import Command
from parlour.app.pacman.front_end import FrontEnd
from parlour.app.pacman.host import Choices
from parlour.app.pacman.links import read_pacman
from parlour.gui.links import LinkCopier
from parlour.gui.pacman.devices.gamepad import Gamepads
from parlour.gui.pacman.devices.sound import Speaker
from parlour.gui.pacman.dialogs import Dialogs
from parlour.gui.pacman.frame_timer import FrameTimer
from parlour.gui.pacman.isolated_minds import IsolatedMinds
from parlour.gui.pacman.notices import NoticeBanner
from parlour.gui.pacman.painting import area_of, paint
from parlour.gui.pacman.screen_input import ScreenInput
from parlour.pacman import Game
from parlour.support.store import FolderStore

_MOUSE = "mouse"
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class PacmanWindow(QWidget):
    """`clock` gives seconds. Raises `ParlourError` if a choice is refused."""

    def __init__(
        self, choices: Choices | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        super().__init__()
        front_end = FrontEnd(
            FolderStore(), datetime.now, IsolatedMinds, self._ticked, bookmark="pacman-game.json"
        )
        self.cabinet = cabinet = Cabinet(front_end, choices or Choices(), Speaker(), Dialogs(self))
        self.banner, self.view = NoticeBanner(self, cabinet.notices), CabinetView(cabinet)
        self._controls, self._gamepads = cabinet.controls, Gamepads()
        self._clock, self._timer = clock, FrameTimer(self, self.catch_up)
        self.links = LinkCopier(self, cabinet.notify)
        self._dress()

    def catch_up(self) -> None:
        """Read the gamepads, play the ticks that are due, and show whatever has changed."""
        self._poll_gamepads()
        self.cabinet.advance(self._clock())
        if self.cabinet.take_changed():
            if not self.cabinet.pointer.is_down:  # The banner would move the maze under it.
                self.banner.refresh()
            self._follow_settings()
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = QKeySequence(event.key()).toString()
        if name and not (event.isAutoRepeat() or event.key() in _MODIFIER_KEYS):
            self.setCursor(Qt.CursorShape.BlankCursor)
            self._controls.press_key(name, _physical_key(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._controls.release(_physical_key(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self._controls.press(Command.BACK, _MOUSE)
        elif event.button() == Qt.MouseButton.LeftButton:
            if command := self._point_at(event.position()):
                self._controls.press(command, _MOUSE)
            else:
                self._steer_toward(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        command = self._point_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if command else Qt.CursorShape.ArrowCursor)
        if event.buttons() & Qt.MouseButton.LeftButton and not command:
            self._steer_toward(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._controls.release(_MOUSE)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._controls.lose_focus()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint(self, area_of(self), self.view.draw)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.banner.fit(self.width())

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()
        self.catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self.cabinet.suspend()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.cabinet.pages.show_title()

    def _dress(self) -> None:
        self.setWindowTitle("Pac-Man \N{EN DASH} Parlour")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setMinimumSize(VIEW_WIDTH, VIEW_HEIGHT)
        maze, room = self.cabinet.game.maze, self.screen().availableSize() * 0.88
        shape = QSize(round(VIEW_WIDTH * widening(maze)), VIEW_HEIGHT)
        self.resize(shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        self._full_screen = False
        self._follow_settings()
        ScreenInput(self, self.cabinet)
        for key, act in (
            ("Ctrl+S", self.cabinet.save_replay),
            ("Ctrl+O", self.cabinet.dialogs.open_replay),
            ("Ctrl+C", self.cabinet.dialogs.copy_link),
            ("Ctrl+Shift+C", self.links.ask_for_site),
            ("Ctrl+V", partial(self.cabinet.perform, self._paste_link)),
            ("Ctrl+W", self.close),
            ("Ctrl+Q", self.close),
        ):
            QShortcut(QKeySequence(key), self).activated.connect(act)

    def _paste_link(self) -> None:
        self.cabinet.start(read_pacman(QGuiApplication.clipboard().text()))

    def _follow_settings(self) -> None:
        if (wanted := self.cabinet.settings.full_screen) != self._full_screen:
            self._full_screen = wanted
            state, full = self.windowState(), Qt.WindowState.WindowFullScreen
            self.setWindowState(state | full if wanted else state & ~full)

    def _ticked(self, game: Game) -> None:
        self.view.renderer.observe(game)

    def _poll_gamepads(self) -> None:
        pressed, released, pads_added = self._gamepads.poll()
        if pads_added:
            self._controls.plug_gamepad(pads_added > 0)
        for seat, command in released:
            self._controls.release((Gamepads, seat, command))
        for seat, command in sorted(pressed) if self.isActiveWindow() else ():
            self._controls.press_button(command, (Gamepads, seat, command), seat)

    def _point_at(self, point: QPointF) -> Command | None:
        return self.view.point_at((point.x(), point.y()), area_of(self))

    def _steer_toward(self, point: QPointF) -> None:
        self.view.steer_toward((point.x(), point.y()), area_of(self))


def _physical_key(event: QKeyEvent) -> int:
    """The same for a press and its release, even if Shift changes the key's name between them."""
    return event.nativeScanCode() or event.key()
