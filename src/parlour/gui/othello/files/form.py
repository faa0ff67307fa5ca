"""The dialog that draws any of the application's forms."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from parlour.app.othello.form import (
    MAX_UPLOAD_BYTES,
    Field,
    File,
    Form,
    Number,
    Options,
    Switch,
    Text,
    Upload,
)
from parlour.errors import ParlourError
from parlour.gui import theme
from parlour.gui.othello.board import art
from parlour.gui.othello.widgets.basic import choose_file, column, label
from parlour.support.reading import read_bytes

_WIDTH = 600
_GAP = 12
_NOTE_PIXELS = 11
_SWITCH_STYLE = f"::indicator:unchecked {{ border: 1px solid {theme.MUTED_TEXT.name()}; }}"


class FormDialog(QDialog):
    def __init__(self, form: Form, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(form.title)
        self.setMinimumWidth(_WIDTH)
        self.form = form
        self.controls = {field.label: self._control(field) for field in form.fields}
        self.message = label(colour=art.GOLD)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._go = buttons.addButton(form.verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self._layout = layout = QFormLayout(self)
        for name, control in self.controls.items():
            control.setAccessibleName(name)
        layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        layout.setVerticalSpacing(_GAP)
        for field in form.fields:
            note = [label(field.note, theme.MUTED_TEXT, _NOTE_PIXELS)] if field.note else []
            parts = column(self.controls[field.label], *note)
            parts.setSpacing(2)
            layout.addRow("" if isinstance(field, Switch) else field.label, parts)
        layout.addRow(self.message)
        layout.addRow(buttons)
        self._go.setDefault(True)  # which holds only once the button is in its dialog
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.changed.connect(self._refresh)
        self._fit()

    def accept(self) -> None:
        self.form.submit({})

    def reject(self) -> None:
        self.form.close()

    def _refresh(self) -> None:
        if self.form.is_closed:
            self.done(0)
            return
        self.message.setText(self.form.message)
        was_busy = not self._go.isEnabled()
        for each in (self._go, *self.controls.values()):
            each.setEnabled(not self.form.busy)
        if was_busy:  # Cancel has had the keyboard, and Enter would now lose the answers
            self._go.setFocus()
        self._fit()

    def _fit(self) -> None:
        width = max(self.width(), _WIDTH)
        self.resize(width, self._layout.totalHeightForWidth(width))

    def _control(self, field: Field) -> QWidget:
        answer = partial(self.form.answers.__setitem__, field.label)
        match field:
            case Text():
                line = QLineEdit(field.value)
                line.textChanged.connect(answer)
                return line
            case Number():
                spin = QSpinBox(minimum=field.low, maximum=field.high, value=field.value)
                spin.valueChanged.connect(answer)
                return spin
            case Options():
                box = QComboBox()
                box.addItems(field.choices)
                box.setCurrentText(field.value)
                box.currentTextChanged.connect(answer)
                return box
            case Switch():
                tick = QCheckBox(field.label)
                tick.setStyleSheet(_SWITCH_STYLE)
                tick.setChecked(field.value)
                tick.toggled.connect(answer)
                return tick
            case File():
                chooser = QPushButton("Choose a file…", autoDefault=False)
                chooser.clicked.connect(lambda: self._choose_file(field.label, chooser))
                return chooser

    def _choose_file(self, name: str, chooser: QPushButton) -> None:
        def take(path: Path) -> None:
            try:
                self.form.answers[name] = Upload(path.name, read_bytes(path, MAX_UPLOAD_BYTES))
            except ParlourError as error:
                self.form.say(str(error))
            else:
                chooser.setText(path.name.replace("&", "&&"))
                self.form.say("")

        choose_file(self, name, take)
