"""The few things that menus ask of the desktop: files, typed names and other windows."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog

from parlour.app.pacman.links import pacman_fragment
from parlour.pacman.replay.replay import SUFFIX, Replay, load_replay, save_replay
from parlour.support.storage import write_atomically

if TYPE_CHECKING:
    from parlour.gui.pacman.window import PacmanWindow

_REPLAYS = f"Parlour replays (*{SUFFIX});;All files (*)"
_MAZES = "Mazes (*.lay *.board *.txt);;All files (*)"


class Dialogs:
    def __init__(self, window: "PacmanWindow") -> None:
        self._window = window

    def close_window(self) -> None:
        self._window.close()

    def ask_text(self, prompt: str, text: str, take: Callable[[str], None]) -> None:
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle("Pac-Man")
        dialog.setLabelText(prompt)
        dialog.setTextValue(text)
        self._show(dialog, lambda: take(dialog.textValue().strip()))

    def ask_maze(self, take: Callable[[str], None]) -> None:
        self._ask_existing("Open a maze", _MAZES, take)

    ask_drawing = ask_maze

    def save_maze(self, file_name: str, text: str) -> None:
        self._save("maze", _MAZES, file_name, lambda path: write_atomically(path, text.encode()))

    def copy_link(self) -> None:
        self._window.links.copy(lambda: pacman_fragment(self._window.cabinet.shown_setup))

    def open_replay(self) -> None:
        self._ask_existing("Open a replay", _REPLAYS, self._show_replay)

    def save_replay(self, replay: Replay) -> None:
        name = f"pacman-{datetime.now():%Y-%m-%d-%H%M%S}{SUFFIX}"
        self._save("replay", _REPLAYS, name, lambda path: save_replay(path, replay))

    def _save(self, what: str, kinds: str, name: str, write: Callable[[Path], None]) -> None:
        dialog = QFileDialog(self._window, f"Save the {what}", filter=kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)

        def save() -> None:
            path = Path(dialog.selectedFiles()[0])
            write(path)
            self._window.cabinet.notify(f"Saved the {what} as {path}.")

        self._show(dialog, save)

    def _show_replay(self, path: str) -> None:
        from parlour.gui.pacman.replay_window import ReplayWindow

        viewer = ReplayWindow(load_replay(path), self._window.cabinet.settings.palette)
        viewer.setParent(self._window, Qt.WindowType.Window)
        viewer.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        viewer.show()

    def _ask_existing(self, title: str, kinds: str, take: Callable[[str], None]) -> None:
        dialog = QFileDialog(self._window, title, filter=kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._show(dialog, lambda: take(dialog.selectedFiles()[0]))

    def _show(self, dialog: QDialog, accepted: Callable[[], None]) -> None:
        dialog.accepted.connect(lambda: self._window.cabinet.perform(accepted))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
