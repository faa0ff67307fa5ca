import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from parlour.app.othello.form import File, Form, Number, Options, Switch, Text, Upload
from parlour.errors import ParlourError
from parlour.gui.othello.files.form import FormDialog

FIELDS = [Text("A"), Number("B", 1, 1, 9), Options("C", "x", ["x", "y"]), Switch("D"), File("E")]


@pytest.fixture
def show(qtbot):
    qtbot.addWidget(parent := QWidget())

    def show_form(keep):
        dialog = FormDialog(Form("Title", FIELDS, keep), parent)
        dialog.show()
        return dialog

    return show_form


def test_enter_gives_every_kind_of_answer(show, qtbot, tmp_path):
    kept = []
    dialog = show(kept.append)
    (path := tmp_path / "list.txt").write_bytes(b"f5")
    qtbot.keyClicks(dialog.controls["A"], "Ann")
    for name, key in ("B", Qt.Key.Key_Up), ("C", Qt.Key.Key_Down), ("D", Qt.Key.Key_Space):
        qtbot.keyClick(dialog.controls[name], key)
    dialog.controls["E"].click()
    chooser = dialog.findChild(QFileDialog)
    chooser.fileSelected.emit(str(path))
    chooser.reject()
    qtbot.keyClick(dialog.controls["A"], Qt.Key.Key_Return)
    assert kept == [{"A": "Ann", "B": 2, "C": "y", "D": True, "E": Upload("list.txt", b"f5")}]
    assert not dialog.isVisible()


def test_a_refusal_is_shown_and_the_form_stays(show):
    def refuse(answers):
        raise ParlourError("Not so.")

    dialog = show(refuse)
    dialog.accept()
    assert (dialog.isVisible(), dialog.message.text()) == (True, "Not so.")
    dialog.close()
    assert dialog.form.is_closed
