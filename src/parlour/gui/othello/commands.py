"""The application's commands as menus and actions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from parlour.app.othello.commands import Command

_KEYS = QKeySequence.StandardKey
_PLATFORM_KEYS = {
    "open": _KEYS.Open,
    "paste": _KEYS.Paste,
    "save": _KEYS.Save,
    "copy": _KEYS.Copy,
    "new": _KEYS.New,
    "undo": _KEYS.Undo,
    "redo": _KEYS.Redo,
}


class Commands(dict[str, QAction]):
    """Actions by their commands' names."""

    def __init__(
        self, menus: dict[str, list[Command | None]], bar: QMenuBar, board: QWidget
    ) -> None:
        self._commands: list[Command] = []
        for title, commands in menus.items():
            menu = bar.addMenu(title)
            for command in commands:
                if command:
                    self._add(menu, command)
                else:
                    menu.addSeparator()
        for name in ("previous", "next"):  # lists need their keys
            self[name].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            board.addAction(self[name])

    def refresh(self) -> None:
        for command in self._commands:
            self[command.name].setEnabled(bool(command.enabled()))
            if command.checked:
                self[command.name].setChecked(command.checked())

    def _add(self, menu: QMenu, command: Command) -> None:
        self[command.name] = action = menu.addAction(command.label)
        action.setShortcuts(_PLATFORM_KEYS.get(command.name) or [QKeySequence(command.keys)])
        action.setCheckable(command.checked is not None)
        action.triggered.connect(lambda: command.act())
        self._commands.append(command)
