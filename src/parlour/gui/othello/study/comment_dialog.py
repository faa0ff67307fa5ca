"""Writing a comment on a move."""

from collections.abc import Callable

from PySide6.QtWidgets import QInputDialog, QPlainTextEdit, QWidget

from parlour.gui.othello.widgets.basic import open_dialog
from parlour.othello.record import Node


def ask_for_comment(window: QWidget, node: Node, changed: Callable[[], None]) -> None:
    """Let the user edit the node's comment, and call `changed` if they accept."""

    def keep(text: str) -> None:
        node.comment = text.strip()
        changed()

    dialog = QInputDialog(window)
    dialog.setOption(QInputDialog.InputDialogOption.UsePlainTextEditForTextInput)
    dialog.setWindowTitle("Comment")
    dialog.setLabelText("On this move:")
    dialog.setTextValue(node.comment)
    for editor in dialog.findChildren(QPlainTextEdit):
        editor.setTabChangesFocus(True)  # or else the keyboard could not reach OK
    dialog.textValueSelected.connect(keep)
    open_dialog(dialog)
