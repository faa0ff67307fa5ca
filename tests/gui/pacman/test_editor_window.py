"""That the mouse, a finger, the shortcuts and the dialogs reach the maze editor."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog

from parlour.app.pacman.art.buttons import units_of
from parlour.app.pacman.editor.sheet import Sheet
from parlour.app.pacman.links import read_pacman
from parlour.gui.pacman.painting import area_of

LEFT = Qt.MouseButton.LeftButton
WALLED = "%.%%%%%%%.........%"


@pytest.fixture
def player(sit_down):
    player = sit_down()
    player.click_row("Maze editor")
    click_button(player, "Blank")
    return player


def click_button(player, label):
    area = area_of(player.window)
    boxes = {button.label: box for button, box in player.menu.screen.buttons(area)}
    player.click(QPointF(*units_of(area)[0].outer(*boxes[label].centre)))
    player.window.catch_up()


def tile(player, x, y):
    tiles = player.menu.screen.tiles(area_of(player.window))
    return QPointF(*tiles.outer(x + 0.5, y + 0.5)).toPoint()


def answer(player, text):
    (dialog,) = (each for each in player.window.findChildren(QInputDialog) if each.isVisible())
    dialog.setTextValue(text)
    dialog.accept()


def test_a_drag_is_shown_and_is_not_bent_by_a_notice_that_ends(player):
    player.cabinet.notify("Hello.")
    assert player.notice
    start, end, window = tile(player, 2, 5), tile(player, 8, 5), player.window
    before = window.grab().toImage().pixelColor(end)
    QTest.mousePress(window, LEFT, pos=start)
    player.wait(5, frames_a_second=1)
    QTest.mouseMove(window, end)
    assert window.grab().toImage().pixelColor(end) != before
    QTest.mouseRelease(window, LEFT, pos=end)
    editor = player.menu.screen.editor
    assert (editor.sheet.rows[5], player.notice) == (WALLED, "")
    QTest.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert editor.sheet == Sheet.blank()


def test_a_finger_paints(player):
    screen, window = QTest.createTouchDevice(), player.window.windowHandle()
    start, end = tile(player, 2, 5), tile(player, 8, 5)
    for step, point in ("press", start), ("move", end), ("release", end):
        touch = QTest.touchEvent(window, screen, False)
        getattr(touch, step)(0, point, window)
        touch.commit()
    assert [draft.rows[5] for draft in player.cabinet.shelf.drafts] == [WALLED]


def test_a_drawing_outlives_its_window_and_is_saved_shared_and_written(player, sit_down, tmp_path):
    player.click(QPointF(tile(player, 2, 2)))
    text = player.menu.screen.editor.sheet.text
    player.window.close()
    player = sit_down()
    player.choose("Maze editor", "Unsaved: untitled")
    QTest.keyClick(player.window, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    answer(player, "den")
    assert "Saved “den”" in player.notice
    click_button(player, "Share")
    answer(player, "https://example.org/")
    assert read_pacman(QApplication.clipboard().text()).maze.text == text
    click_button(player, "Menu")
    player.choose("Save as a file…")
    dialog = player.window.findChild(QFileDialog)
    dialog.setDirectory(str(tmp_path))
    dialog.accept()
    assert (tmp_path / "den.lay").read_text() == text
    assert sit_down(maze="mine:den").cabinet.game.maze.text == text
