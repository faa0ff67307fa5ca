"""A dialog that asks for a few lines of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

_WIDTH = 420


class Form(QDialog):
    """`fields` has each line's text by its label, and `keep` is given them as they were left."""

    def __init__(
        self,
        title: str,
        fields: dict[str, str],
        keep: Callable[[dict[str, str]], object],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(_WIDTH)
        self.lines = lines = {label: QLineEdit(text) for label, text in fields.items()}
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        layout = QFormLayout(self)
        layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for label, line in lines.items():
            layout.addRow(label, line)
        layout.addRow(buttons)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: keep({label: it.text() for label, it in lines.items()}))
