"""The window that plays a replay back: seek, step, change speed, see the ghosts think, export."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QMenu,
    QProgressDialog,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from parlour.app.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.app.pacman.palette import Palette
from parlour.app.pacman.takeover import setup_for, take_over
from parlour.app.pacman.transport import GIF_SECONDS, OVERLAY_PARTS, SPEEDS, Transport
from parlour.errors import ParlourError
from parlour.gui.pacman.frame_timer import FrameTimer
from parlour.gui.pacman.gif import export_gif, picture_size
from parlour.gui.pacman.painting import area_of, paint
from parlour.gui.pacman.seek_bar import SeekBar
from parlour.gui.pacman.window import PacmanWindow
from parlour.pacman.replay.replay import Playback, Replay
from parlour.pacman.rules.game import Game


class ReplayWindow(QWidget):
    """Plays `replay` from its start, for as long as it is shown. `clock` gives seconds."""

    def __init__(
        self,
        replay: Replay,
        palette: Palette | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        super().__init__()
        self.overlay = Overlay(Renderer(replay.maze, palette))
        self.transport = Transport(replay, self.overlay.renderer.observe)
        self.game_window: PacmanWindow | None = None
        self._clock, self._timer = clock, FrameTimer(self, self.catch_up)
        self._screen = _Screen(self.transport.playback.game, self.overlay)
        self._make_controls()
        self._lay_out()
        self._bind_keys()
        self.setWindowTitle(f"Replay on {replay.maze.name} \N{EN DASH} Parlour")
        room = self.screen().availableSize() * 0.88
        self.resize(picture_size(replay.maze, room.height()).boundedTo(room))
        self._refresh()

    def catch_up(self) -> None:
        if self.transport.advance(self._clock()):
            self._refresh()

    def export(self, path: Path, seconds: int) -> None:
        """Write a GIF with the overlays now shown."""
        transport = self.transport
        dialog = QProgressDialog("Exporting the GIF", "Cancel", 0, 100, self, minimumDuration=0)
        dialog.setWindowModality(Qt.WindowModality.WindowModal)

        def progress(done: float, total: float) -> None:
            dialog.setValue(int(100 * done / total))
            if dialog.wasCanceled():
                raise ParlourError("The export was cancelled.")

        try:
            replay, ticks = transport.playback.replay, transport.stretch(seconds)
            export_gif(path, replay, self.overlay, ticks, progress=progress)
            transport.message = f"Saved {path}."
        except ParlourError as error:
            transport.message = str(error)
        finally:
            dialog.close()
            dialog.deleteLater()

    def play_from_here(self) -> None:
        """In the game's window that opened this one, or else in a new one."""
        self.transport.hand_over(self._take_over)

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()
        self.catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self.transport.suspend()

    def _take_over(self, playback: Playback) -> None:
        setup_for(playback)  # A refusal should open no window.
        owner = self.parent()
        if isinstance(owner, PacmanWindow):
            take_over(owner.cabinet, playback)
            self.close()  # It would stay on top of its owner.
        else:
            owner = self.game_window = self.game_window or PacmanWindow()
            take_over(owner.cabinet, playback)
            owner.show()
        owner.raise_()
        owner.activateWindow()

    def _make_controls(self) -> None:
        transport = self.transport
        self.marked_bar = SeekBar(transport)
        self.seek_bar = self.marked_bar.slider
        self.play_button = _button("Pause", "Play or pause (Space)", transport.toggle_play)
        self.speed_box = QComboBox()
        self.speed_box.setToolTip("Speed (Up and Down)")
        self.speed_box.addItems([f"{speed}\N{MULTIPLICATION SIGN}" for speed in SPEEDS])
        self.speed_box.activated.connect(transport.choose_speed)
        self.overlay_menu = QMenu(self)
        for group in OVERLAY_PARTS:
            self.overlay_menu.addSeparator()
            for name in group:
                action = self.overlay_menu.addAction(name)
                action.setCheckable(True)
                action.triggered.connect(lambda _, name=name: transport.toggle_part(name))
        self._time = QLabel()
        self.message = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)

    def _lay_out(self) -> None:
        overlays = QPushButton("Overlays")
        overlays.setMenu(self.overlay_menu)
        position, buttons, controls = QHBoxLayout(), QHBoxLayout(), QVBoxLayout()
        position.addWidget(self.marked_bar, 1)
        position.addWidget(self._time, alignment=Qt.AlignmentFlag.AlignBottom)
        buttons.addWidget(self.play_button)
        buttons.addWidget(_button("Back", "One tick back (,)", lambda: self.transport.step(-1)))
        buttons.addWidget(_button("Step", "One tick on (.)", lambda: self.transport.step(1)))
        buttons.addWidget(self.speed_box)
        buttons.addStretch()
        buttons.addWidget(
            _button("Play from here", "Take over as Pac-Man (H)", self.play_from_here)
        )
        buttons.addWidget(overlays)
        buttons.addWidget(
            _button("Export GIF", "Save a stretch from here (E)", self._ask_to_export)
        )
        controls.setContentsMargins(10, 0, 10, 10)
        controls.addLayout(position)
        controls.addLayout(buttons)
        controls.addWidget(self.message)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._screen, 1)
        whole.addLayout(controls)

    def _bind_keys(self) -> None:
        actions = {**self.transport.keys, "H": self.play_from_here, "E": self._ask_to_export}
        for key, action in (*actions.items(), ("Esc", self.close)):
            QShortcut(QKeySequence(key), self).activated.connect(action)

    def _ask_to_export(self) -> None:
        self.transport.step(0)
        seconds, agreed = QInputDialog.getInt(
            self, "Export GIF", "Seconds to export, from here on:", GIF_SECONDS, 1
        )
        if agreed:
            dialog = QFileDialog(self, "Export GIF", "pacman.gif", "GIF (*.gif)")
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("gif")
            dialog.accepted.connect(lambda: self.export(Path(dialog.selectedFiles()[0]), seconds))
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()

    def _refresh(self) -> None:
        transport = self.transport
        self.marked_bar.refresh()
        self._time.setText(transport.position)
        self.play_button.setText("Pause" if transport.playing else "Play")
        self.speed_box.setCurrentIndex(transport.speed_notch)
        for action in self.overlay_menu.actions():
            action.setChecked(action.text() not in transport.hidden)
        self.overlay.leave_out(transport.hidden)
        self.message.setText(transport.message)
        self.message.setVisible(bool(transport.message))
        self._screen.update()


class _Screen(QWidget):
    def __init__(self, game: Game, overlay: Overlay) -> None:
        super().__init__()
        self._game, self._overlay = game, overlay
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(SCREEN_WIDTH, SCREEN_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint(self, area_of(self), partial(self._overlay.draw_with_game, game=self._game))


def _button(title: str, tip: str, action: Callable[[], None]) -> QPushButton:
    button = QPushButton(title)
    button.setToolTip(tip)
    button.clicked.connect(action)
    return button
