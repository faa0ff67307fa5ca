import random
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from parlour.othello.board import parse_move

SAMPLE = Path(__file__).parents[2] / "fixtures" / "othello" / "drills-1.json"


def test_an_imported_mistake_is_drilled_and_stays_answered(open_window, click, wait):
    window = open_window("human", "human")
    window.drill_button.click()
    home, puzzle = window.drill_panel, window.puzzle_panel
    assert not home.start_button.isEnabled()
    home.import_button.click()
    (dialog,) = home.findChildren(QFileDialog)
    dialog.fileSelected.emit(str(SAMPLE))
    dialog.reject()
    due = window.othello.drills.progress.due
    assert home.headline.text() == f"{due} positions due today"

    home.start_button.click()
    while "Find a better move" not in puzzle.question.text():
        puzzle.practice_row.places[-1].click()
    click(window, parse_move("g8"))
    assert puzzle.reply.text() == "Right: g8 is best."
    assert "It comes back in" in puzzle.note.text()
    puzzle.leave_button.click()
    assert home.isVisible()
    assert home.coming.isVisible()
    assert open_window().othello.drills.progress.due == due - 1


def test_a_count_is_typed(open_window, qtbot, wait):
    window = open_window("human", "human")
    window.othello.drills.chance = random.Random(1)
    window.commands["drill_count"].trigger()
    puzzle = window.puzzle_panel
    wait(puzzle.number.hasFocus)
    qtbot.keyClicks(puzzle.number, "99")
    qtbot.keyClick(puzzle.number, Qt.Key.Key_Return)
    assert puzzle.reply.text() == "It is not 99. Count again."
    puzzle.exercise_row.places[0].click()
    assert not puzzle.number.isVisible()
    assert "ends with" in puzzle.reply.text()
