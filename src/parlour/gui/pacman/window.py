"""The Pac-Man window: keys, pads and clicks in, ticks on time, frames out."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import DIRECTIONS, Command
from parlour.app.pacman.controls import Controls
from parlour.app.pacman.host import Choices
from parlour.app.pacman.menus.menu import Menu
from parlour.app.pacman.menus.overdue import OverdueOffer
from parlour.app.pacman.menus.pages import Pages
from parlour.gui.pacman.art.camera import widening
from parlour.gui.pacman.devices.gamepad import Gamepads
from parlour.gui.pacman.frame_timer import FrameTimer
from parlour.gui.pacman.menus.dialogs import Dialogs
from parlour.gui.pacman.menus.view import MenuView
from parlour.gui.pacman.notices import NoticeBanner
from parlour.gui.pacman.stage import STAGE_HEIGHT, STAGE_WIDTH, Stage, bar_to_window, to_window
from parlour.pacman import Game

_MOUSE = "mouse"
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class PacmanWindow(QWidget):
    """Pac-Man. With no choices it shows the title screen; with any, the game starts at once.

    `clock` gives seconds. Raises `ParlourError` if a choice is refused.
    """

    def __init__(
        self, choices: Choices | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        super().__init__()
        choices = choices or Choices()
        self.notices, self.menu = NoticeBanner(self), Menu()
        self.cabinet = cabinet = Cabinet(self.notices.notify, choices, self._ticked)
        self.stage = Stage(cabinet, self.menu)
        self._dialogs = Dialogs(self, cabinet, self._perform)
        self._pages = pages = Pages(cabinet, self.menu, self._dialogs)
        self._controls, self._gamepads = Controls(cabinet, self.menu, pages), Gamepads()
        self._overdue = OverdueOffer(self.menu, pages.show_title)
        if choices == Choices():
            pages.show_title()
        else:
            pages.start(cabinet.first_setup)
        self._timer = FrameTimer(self, clock, self.catch_up)
        self._dress()

    @property
    def game(self) -> Game:
        """The one on show, which on the title screen is the demo."""
        return self.stage.game

    def catch_up(self) -> None:
        """Read the gamepads, and play the ticks that have come due since the last call."""
        seconds = self._timer.lap_seconds()
        self._poll_gamepads()
        if command := self._controls.due(seconds):
            self._perform(partial(self._controls.obey, command))
        if self._overdue.follow(self.cabinet.session):
            self.update()
        if self.cabinet.advance(seconds, self.menu.is_open):
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = QKeySequence(event.key()).toString()
        if name and not (event.isAutoRepeat() or event.key() in _MODIFIER_KEYS):
            self.stage.gamepad_hints = False
            self.setCursor(Qt.CursorShape.BlankCursor)
            self._perform(partial(self._controls.press_key, name, _physical_key(event)))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._controls.release(_physical_key(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self._perform(partial(self._controls.press, Command.BACK, _MOUSE))
        elif event.button() == Qt.MouseButton.LeftButton:
            if command := self._point_at(event.position()):
                self._perform(partial(self._controls.press, command, _MOUSE))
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
        self._controls.release_all()
        if self.cabinet.settings.pause_unfocused:
            self._controls.pause()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        try:
            with QPainter(self) as painter:
                self.stage.paint(painter, QRectF(self.contentsRect()))
        except Exception as error:
            # The overlay asks the ghosts' strategies, which may be someone's work in progress.
            if not self.cabinet.settings.show_minds:
                raise
            self.cabinet.preferences.override(show_minds=False)
            QTimer.singleShot(0, self, partial(self._perform, partial(self.cabinet.report, error)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notices.fit(self.width())

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self.cabinet.speaker.hush()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._pages.show_title()

    def _dress(self) -> None:
        self.setWindowTitle("Pac-Man \N{EN DASH} Parlour")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setMinimumSize(STAGE_WIDTH, STAGE_HEIGHT)
        maze, room = self.game.maze, self.screen().availableSize() * 0.88
        shape = QSize(round(STAGE_WIDTH * widening(maze)), STAGE_HEIGHT)
        self.resize(shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        self._full_screen = False
        self._follow_settings()
        for key, act in (
            ("Ctrl+S", self._save_replay),
            ("Ctrl+O", self._dialogs.open_replay),
            ("Ctrl+W", self.close),
            ("Ctrl+Q", self.close),
        ):
            QShortcut(QKeySequence(key), self).activated.connect(act)

    def _perform(self, act: Callable[[], object]) -> None:
        """Do what the player asked, and show the result."""
        with self.cabinet.guarded():
            act()
        self.menu.refresh()
        self._follow_settings()
        self.update()

    def _follow_settings(self) -> None:
        if (wanted := self.cabinet.settings.full_screen) != self._full_screen:
            self._full_screen = wanted
            state, full = self.windowState(), Qt.WindowState.WindowFullScreen
            self.setWindowState(state | full if wanted else state & ~full)

    def _ticked(self, game: Game) -> None:
        self.stage.renderer.observe(game)
        self.update()

    def _save_replay(self) -> None:
        if session := self.cabinet.session:
            session.paused = True
            self._dialogs.save_replay(session.timeline)

    def _poll_gamepads(self) -> None:
        pressed, released, pads_added = self._gamepads.poll()
        if pads_added:
            self.stage.gamepad_hints = pads_added > 0
            self.notices.notify(f"A gamepad was {'plugged in' if pads_added > 0 else 'unplugged'}.")
            self.update()
        if pads_added < 0:
            self._controls.pause()
        for command in released:
            self._controls.release((Gamepads, command))
        for command in sorted(pressed) if self.isActiveWindow() else ():
            self.stage.gamepad_hints = True
            self._perform(partial(self._controls.press, command, (Gamepads, command)))

    def _point_at(self, point: QPointF) -> Command | None:
        """Select the menu's row at `point`, and give what a click there would ask for."""
        area, menu = QRectF(self.contentsRect()), self.menu
        if menu.is_open and not menu.key_taker:
            hit = MenuView(menu.page).hit(to_window(area).inverted()[0].map(point))
            if hit:
                menu.select(hit[0])
                self.update()
                return (Command.LEFT, Command.CONFIRM, Command.RIGHT)[hit[1] + 1]
        return self.stage.hint_bar().hit(bar_to_window(area).inverted()[0].map(point))

    def _steer_toward(self, point: QPointF) -> None:
        if not self.menu.is_open:
            for command in self.stage.ways_toward(point, QRectF(self.contentsRect())):
                self.cabinet.joystick.tap(DIRECTIONS[command])


def _physical_key(event: QKeyEvent) -> int:
    """The same for a press and its release, even if Shift changes the key's name between them."""
    return event.nativeScanCode() or event.key()
