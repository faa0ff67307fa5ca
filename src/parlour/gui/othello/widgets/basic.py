"""Small parts that the panels share."""

from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from parlour.gui import theme

_BUTTON_HEIGHT = 32
_SPACING = 8


class ElidedLabel(QLabel):
    """One line of plain text, cut short where it does not fit. Its tooltip has it all."""

    def __init__(self, colour: QColor = theme.TEXT) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._colour = colour
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.fontMetrics().height())

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(text and f"<qt>{escape(text)}</qt>")

    def paintEvent(self, event: QPaintEvent) -> None:
        text = " ".join(self.text().split())
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.setPen(self._colour)
            painter.drawText(room, self.alignment(), text)


def label(
    text: str = "", colour: QColor = theme.TEXT, pixels: int = 0, *, bold: bool = False
) -> QLabel:
    """Plain wrapped text that takes the width it is given, however long its words."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    size = f"font-size: {pixels}px;" if pixels else ""
    made.setStyleSheet(f"color: {colour.name()}; font-weight: {600 if bold else 400}; {size}")
    policy = made.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    made.setSizePolicy(policy)
    return made


def headline(text: str = "") -> QLabel:
    return label(text, pixels=19, bold=True)


def button(text: str, act: Callable[[], object]) -> QPushButton:
    """A click on it leaves the keyboard with the board."""
    made = QPushButton(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setFixedHeight(_BUTTON_HEIGHT)
    made.setMinimumWidth(made.fontMetrics().horizontalAdvance(text) + 2 * _SPACING)
    made.clicked.connect(lambda: act())
    return made


def action_button(action: QAction, text: str = "") -> QPushButton:
    """A button that does what a menu entry does, and is enabled whenever that is."""
    made = button(text or action.iconText(), action.trigger)
    keys = action.shortcut().toString(action.shortcut().SequenceFormat.NativeText)
    made.setToolTip(f"{action.iconText()} ({keys})" if keys else action.iconText())
    made.setAccessibleName(action.iconText())
    made.setEnabled(action.isEnabled())
    action.enabledChanged.connect(made.setEnabled)
    return made


def drop_down(name: str, choices: Iterable[str]) -> QComboBox:
    """`name` is for screen readers.

    A click on it leaves the keyboard with the board. Otherwise typing c3 would choose Classic.
    """
    made = QComboBox()
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAccessibleName(name)
    made.addItems(list(choices))
    made.setFixedHeight(_BUTTON_HEIGHT)
    made.view().setStyleSheet(f"QListView {{ background: {theme.BORDER.name()}; }}")
    return made


def report_box(lines: int, text: str = "") -> QPlainTextEdit:
    """Plain text to read or copy, which scrolls beyond so many lines."""
    made = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    made.setFixedHeight(lines * made.fontMetrics().lineSpacing() + 2 * _SPACING)
    return made


def confirm(parent: QWidget, verb: str, question: str, act: Callable[[], object]) -> None:
    """Ask before doing what cannot be undone. `verb` labels the button that goes ahead."""
    box = QMessageBox(QMessageBox.Icon.Question, verb, question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.addButton(verb, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: act())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    open_dialog(box)


def open_dialog(dialog: QDialog) -> None:
    """Show it over its window without blocking, and free it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def choose_file(parent: QWidget, title: str, take: Callable[[Path], object]) -> None:
    """Ask for a file that exists."""
    dialog = QFileDialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: take(Path(name)))
    open_dialog(dialog)


def make_switch(switch: QPushButton) -> None:
    """Let a button stay down, and show plainly when it is."""
    switch.setCheckable(True)
    switch.setStyleSheet(f"QPushButton:checked {{ background: {theme.SELECTION.name()}; }}")


def row(*parts: QWidget | QLayout | None) -> QBoxLayout:
    """The parts side by side, with None for a gap that takes the spare room."""
    return _filled(QHBoxLayout(), parts)


def column(*parts: QWidget | QLayout | None) -> QBoxLayout:
    """As `row`, from top to bottom."""
    return _filled(QVBoxLayout(), parts)


def _filled(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...]) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(_SPACING)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
