from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from parlour.gui.othello.repertoire_dialog import RepertoireDialog


def choose_row(qtbot, table, place):
    table.setCurrentIndex(table.model().index(place, 0))
    qtbot.keyClick(table, Qt.Key.Key_Return)


def test_keeping_a_line_and_going_to_a_reply(open_window, paste, press, wait, qtbot):
    window = open_window("human", "human")
    dialog = window.findChild(RepertoireDialog)
    paste(window, "d3c5f6")
    press(window, "Alt+B", "Alt+P")
    assert dialog.isVisible()
    assert dialog.lines.rows == [("f5 d6 c3", "Perpendicular")]
    wait(lambda: dialog.gaps.rows)
    assert "library is empty" in dialog.source.text()
    reply = dialog.gaps.rows[0][0]
    choose_row(qtbot, dialog.gaps, 0)
    assert not dialog.isVisible()
    assert window.session.game.transcript() == reply.replace(" ", "")


def test_a_line_keeps_its_tick_if_removal_is_cancelled(open_window, paste):
    window = open_window("human", "human")
    paste(window, "f5d6")
    for _ in range(2):
        window.commands["keep_white"].trigger()
    window.findChild(QMessageBox).reject()
    assert window.commands["keep_white"].isChecked()


def test_export_removal_and_import(open_window, paste, wait, tmp_path):
    window = open_window("human", "human")
    dialog, path = window.findChild(RepertoireDialog), tmp_path / "mine.pgn"

    def answer_with_the_path():
        (chooser,) = [it for it in window.findChildren(QFileDialog) if it.isVisible()]
        chooser.fileSelected.emit(str(path))
        chooser.reject()

    paste(window, "f5d6")
    window.commands["keep_white"].trigger()
    window.commands["repertoire"].trigger()
    dialog.exports[0].click()
    answer_with_the_path()
    dialog.lines.setCurrentIndex(dialog.lines.model().index(0, 0))
    dialog.remove_button.click()
    assert dialog.lines.rows
    question = dialog.findChild(QMessageBox)
    next(it for it in question.buttons() if it.text() == "Remove").click()
    assert not (dialog.lines.rows)
    assert not (dialog.exports[0].isEnabled())
    dialog.import_button.click()
    answer_with_the_path()
    wait(lambda: dialog.lines.rows == [("f5 d6", "Perpendicular")])
    dialog.reject()
    assert not window.othello.repertoire.is_open
