"""The mouse and the shortcuts, while the maze editor or a list of mazes is on show."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.screen import Screen
from parlour.gui.pacman.painting import area_of

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class ScreenInput(QObject):
    """It takes a `Screen`'s input before the window sees it. Qt makes a mouse of a finger."""

    def __init__(self, window: QWidget, cabinet: Cabinet) -> None:
        super().__init__(window)
        self._cabinet = cabinet
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and isinstance(watched, QWidget):
            cabinet = self._cabinet
            is_ours = bool(cabinet.menu.screen or cabinet.pointer.is_down)
            return is_ours and self._take_mouse(watched, event)
        if isinstance(event, QKeyEvent) and (screen := self._cabinet.menu.screen):
            return self._take_shortcut(screen, event)
        return False

    def _take_mouse(self, window: QWidget, event: QMouseEvent) -> bool:
        pointer, area = self._cabinet.pointer, area_of(window)
        point = event.position().x(), event.position().y()
        if event.type() == QEvent.Type.MouseMove:
            pointer.drag(point, area)
            is_on_button = pointer.button_at(point, area)
            shapes = Qt.CursorShape
            window.setCursor(shapes.PointingHandCursor if is_on_button else shapes.ArrowCursor)
            return True
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        is_press = event.type() in _PRESSES
        (pointer.press if is_press else pointer.release)(point, area)
        return is_press  # The press that opened the screen is the window's to release.

    def _take_shortcut(self, screen: Screen, event: QKeyEvent) -> bool:
        act = screen.shortcuts.get(QKeySequence(event.keyCombination()).toString())
        if act and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # So that it arrives as a key, and not at the window's own shortcut.
        elif act and event.type() == QEvent.Type.KeyPress:
            self._cabinet.perform(act)
        else:
            return False
        return True
