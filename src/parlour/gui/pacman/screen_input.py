"""The window's part of the maze editor: the mouse and shortcuts in, files and links out."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.screen import Screen
from parlour.gui.links import LinkCopier
from parlour.gui.pacman.painting import area_of
from parlour.support.storage import write_atomically

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class ScreenInput(QObject):
    """While a `Screen` is on show, it takes that screen's input before the window sees it."""

    def __init__(self, window: QWidget, cabinet: Cabinet, links: LinkCopier) -> None:
        super().__init__(window)
        self._window, self._cabinet, self._links = window, cabinet, links
        cabinet.maze_pages.outlets = self
        window.installEventFilter(self)

    def save_file(self, name: str, text: str) -> None:
        def save() -> None:
            path = Path(dialog.selectedFiles()[0])
            write_atomically(path, text.encode())
            self._cabinet.notify(f"Saved the maze as {path}.")

        dialog = QFileDialog(self._window, "Save the maze", filter="Mazes (*.lay);;All files (*)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("lay")
        dialog.selectFile(name)
        dialog.accepted.connect(lambda: self._cabinet.perform(save))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def copy_link(self, fragment: str) -> None:
        self._links.copy(lambda: fragment)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and (screen := self._cabinet.menu.screen):
            return self._take_mouse(screen, event)
        if isinstance(event, QKeyEvent) and (screen := self._cabinet.menu.screen):
            return self._take_shortcut(screen, event)
        return False

    def _take_mouse(self, screen: Screen, event: QMouseEvent) -> bool:
        place = (event.position().x(), event.position().y()), area_of(self._window)
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._window.unsetCursor()
        if event.type() == QEvent.Type.MouseMove:
            if event.buttons() & Qt.MouseButton.LeftButton:
                self._cabinet.perform(partial(screen.drag, *place))
            return True
        if is_left and event.type() in _PRESSES:
            self._cabinet.perform(partial(screen.press, *place))
            return True
        if is_left:
            self._cabinet.perform(screen.release)
        return False

    def _take_shortcut(self, screen: Screen, event: QKeyEvent) -> bool:
        act = screen.shortcuts.get(QKeySequence(event.keyCombination()).toString())
        if act and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # So that it arrives as a key, and not at the window's own shortcut.
        elif act and event.type() == QEvent.Type.KeyPress:
            self._cabinet.perform(act)
        else:
            return False
        return True
