"""The window that plays a replay back: seek, step, change speed, see the ghosts think, export."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QPainter, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QMenu,
    QProgressDialog,
    QPushButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from parlour.app.pacman.pacer import Pacer
from parlour.app.pacman.session import REWIND_TICKS
from parlour.errors import ParlourError
from parlour.gui.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.gui.pacman.art.palette import Palette
from parlour.gui.pacman.art.renderer import Renderer
from parlour.gui.pacman.frame_timer import FrameTimer
from parlour.gui.pacman.gif import export_gif, picture_size
from parlour.gui.pacman.minds.overlay import Layer, Overlay
from parlour.pacman.replay.replay import Playback, Replay, clock_text
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.state import GHOST_NAMES

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8)
JUMP_TICKS = 5 * TICKS_PER_SECOND
SEEK_SLICE_TICKS = 2000
"""A long seek is played in slices, so that the window goes on answering."""
GIF_SECONDS = 15

_Choice = TypeVar("_Choice")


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
        self.playback = Playback(replay, self.overlay.renderer.observe)
        self.playing = True
        self._wanted_tick = 0
        self._pacer, self._timer = Pacer(), FrameTimer(self, clock, self.catch_up)
        self._screen = _Screen(self.playback.game, self.overlay)
        self._make_controls()
        self._lay_out()
        self._bind_keys()
        self.setWindowTitle(f"Replay on {replay.maze.name} \N{EN DASH} Parlour")
        room = self.screen().availableSize() * 0.88
        self.resize(picture_size(replay.maze, room.height()).boundedTo(room))
        self._refresh()

    def catch_up(self) -> None:
        """Move toward the tick that is due."""
        elapsed_seconds, playback = self._timer.lap_seconds(), self.playback
        if self.playing and self._wanted_tick == playback.tick and not self.seek_bar.isSliderDown():
            self._want(playback.tick + self._pacer.ticks_for(elapsed_seconds * self._speed))
        if self._wanted_tick != playback.tick:
            try:
                playback.seek(self._wanted_tick, SEEK_SLICE_TICKS)
            except ParlourError as error:
                self._wanted_tick, self.playing = playback.tick, False
                self._tell(str(error))
            self.playing = self.playing and not playback.finished
            self._refresh()

    def seek(self, tick: int) -> None:
        self._want(tick)
        self.catch_up()

    def step(self, ticks: int) -> None:
        """Pause, and go on or back."""
        self.playing = False
        self.seek(self._wanted_tick + ticks)
        self._refresh()

    def toggle_play(self) -> None:
        """At the end, play starts again from the beginning."""
        self.playing = not self.playing
        if self.playing and self.playback.finished:
            self._want(0)
        self._refresh()

    def export(self, path: Path, seconds: int) -> None:
        """Write a GIF with the overlays now shown: from here on or, near the end, up to the end."""
        replay, ticks = self.playback.replay, seconds * TICKS_PER_SECOND
        start = max(min(self.playback.tick, replay.ticks - ticks), 0)
        dialog = QProgressDialog("Exporting the GIF", "Cancel", 0, 100, self, minimumDuration=0)
        dialog.setWindowModality(Qt.WindowModality.WindowModal)

        def progress(done: float, total: float) -> None:
            dialog.setValue(int(100 * done / total))
            if dialog.wasCanceled():
                raise ParlourError("The export was cancelled.")

        try:
            export_gif(path, replay, self.overlay, range(start, start + ticks), progress=progress)
            self._tell(f"Saved {path}.")
        except ParlourError as error:
            self._tell(str(error))
        finally:
            dialog.close()
            dialog.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    @property
    def _speed(self) -> float:
        return SPEEDS[self.speed_box.currentIndex()]

    def _want(self, tick: int) -> None:
        self._wanted_tick = min(max(tick, 0), self.playback.replay.ticks)

    def _make_controls(self) -> None:
        self.seek_bar = QSlider(Qt.Orientation.Horizontal)
        self.seek_bar.setMaximum(self.playback.replay.ticks)
        self.seek_bar.setPageStep(JUMP_TICKS)
        self.seek_bar.setAccessibleName("Position")
        self.seek_bar.valueChanged.connect(self.seek)
        self.play_button = _button("Pause", "Play or pause (Space)", self.toggle_play)
        self.speed_box = QComboBox()
        self.speed_box.setToolTip("Speed (Up and Down)")
        self.speed_box.addItems([f"{speed}\N{MULTIPLICATION SIGN}" for speed in SPEEDS])
        self.speed_box.setCurrentIndex(SPEEDS.index(1))
        self.overlay_menu = QMenu(self)
        self._add_switches(self.overlay.layers, {layer: layer.value for layer in Layer})
        self.overlay_menu.addSeparator()
        self._add_switches(self.overlay.ghosts, dict(enumerate(GHOST_NAMES)))
        self._time = QLabel()
        self.message = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.message.hide()

    def _add_switches(self, chosen: set[_Choice], titles: Mapping[_Choice, str]) -> None:
        def switch(choice: _Choice, on: bool) -> None:
            (chosen.add if on else chosen.discard)(choice)
            self._screen.update()

        for choice, title in titles.items():
            action = self.overlay_menu.addAction(title)
            action.setCheckable(True)
            action.setChecked(choice in chosen)
            action.toggled.connect(partial(switch, choice))

    def _lay_out(self) -> None:
        overlays = QPushButton("Overlays")
        overlays.setMenu(self.overlay_menu)
        position, buttons, controls = QHBoxLayout(), QHBoxLayout(), QVBoxLayout()
        position.addWidget(self.seek_bar, 1)
        position.addWidget(self._time)
        buttons.addWidget(self.play_button)
        buttons.addWidget(_button("Back", "One tick back (,)", lambda: self.step(-1)))
        buttons.addWidget(_button("Step", "One tick on (.)", lambda: self.step(1)))
        buttons.addWidget(self.speed_box)
        buttons.addStretch()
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
        actions: dict[str, Callable[[], object]] = {
            "Space": self.toggle_play,
            "P": self.toggle_play,
            ",": lambda: self.step(-1),
            ".": lambda: self.step(1),
            "N": lambda: self.step(1),
            "B": lambda: self.step(-REWIND_TICKS),
            "T": self._toggle_overlay,
            "Left": lambda: self.seek(self._wanted_tick - JUMP_TICKS),
            "Right": lambda: self.seek(self._wanted_tick + JUMP_TICKS),
            "Home": lambda: self.seek(0),
            "End": lambda: self.seek(self.playback.replay.ticks),
            "Up": lambda: self._change_speed(1),
            "Down": lambda: self._change_speed(-1),
            "E": self._ask_to_export,
            "Escape": self.close,
        }
        for key, action in actions.items():
            QShortcut(QKeySequence(key), self).activated.connect(action)

    def _toggle_overlay(self) -> None:
        wanted = not self.overlay.layers
        for action in self.overlay_menu.actions()[: len(Layer)]:
            action.setChecked(wanted)

    def _change_speed(self, notches: int) -> None:
        if 0 <= (index := self.speed_box.currentIndex() + notches) < len(SPEEDS):
            self.speed_box.setCurrentIndex(index)

    def _ask_to_export(self) -> None:
        self.step(0)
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

    def _tell(self, text: str) -> None:
        self.message.setText(text)
        self.message.show()

    def _refresh(self) -> None:
        playback = self.playback
        with QSignalBlocker(self.seek_bar):
            if not self.seek_bar.isSliderDown():
                self.seek_bar.setValue(self._wanted_tick)
        self._time.setText(f"{clock_text(playback.tick)} / {clock_text(playback.replay.ticks)}")
        self.play_button.setText("Pause" if self.playing else "Play")
        self._screen.update()


class _Screen(QWidget):
    def __init__(self, game: Game, overlay: Overlay) -> None:
        super().__init__()
        self._game, self._overlay = game, overlay
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(SCREEN_WIDTH, SCREEN_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._overlay.renderer.paint(painter, QRectF(self.rect()), self._game)
            self._overlay.paint(painter, QRectF(self.rect()), self._game)


def _button(title: str, tip: str, action: Callable[[], None]) -> QPushButton:
    button = QPushButton(title)
    button.setToolTip(tip)
    button.clicked.connect(action)
    return button
