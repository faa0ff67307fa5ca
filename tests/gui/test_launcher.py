from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from parlour.errors import ParlourError
from parlour.gui.launcher import GAMES, Launcher


@pytest.fixture
def show_launcher(qtbot):
    launchers = []

    def show(make_window=None):
        games = [replace(game, make_window=make_window or game.make_window) for game in GAMES]
        launcher = Launcher(tuple(games))
        launchers.append(launcher)
        qtbot.addWidget(launcher)
        with qtbot.waitActive(launcher):
            launcher.show()
            launcher.activateWindow()
        return launcher

    yield show
    for launcher in launchers:
        for window in launcher.windows.values():
            window.close()


@pytest.mark.parametrize(
    ("title", "kind"), [("Pac-Man", "PacmanWindow"), ("Othello", "OthelloWindow")]
)
def test_a_click_opens_the_game(qtbot, show_launcher, title, kind):
    launcher = show_launcher()
    qtbot.mouseClick(launcher.cards[title], Qt.MouseButton.LeftButton)
    assert type(launcher.windows[title]).__name__ == kind
    assert launcher.windows[title].isVisible()


@pytest.mark.parametrize(
    ("keys", "title"),
    [
        ([Qt.Key.Key_P], "Pac-Man"),
        ([Qt.Key.Key_O], "Othello"),
        ([Qt.Key.Key_Return], "Pac-Man"),
        ([Qt.Key.Key_Right, Qt.Key.Key_Return], "Othello"),
        ([Qt.Key.Key_Tab, Qt.Key.Key_Left, Qt.Key.Key_Space], "Pac-Man"),
    ],
)
def test_the_keyboard_opens_a_game(qtbot, show_launcher, keys, title):
    launcher = show_launcher(QWidget)
    for key in keys:
        qtbot.keyClick(launcher.focusWidget(), key)
    assert list(launcher.windows) == [title]


def test_an_open_game_is_reused_and_a_closed_one_starts_afresh(show_launcher):
    launcher = show_launcher(QWidget)
    card = launcher.cards["Othello"]
    card.click()
    first = launcher.windows["Othello"]
    card.click()
    assert launcher.windows["Othello"] is first
    first.close()
    card.click()
    assert launcher.windows["Othello"] is not first


def test_a_game_that_cannot_start_says_why(show_launcher):
    def refuse():
        raise ParlourError("Cannot read <b>.")

    launcher = show_launcher(refuse)
    launcher.cards["Pac-Man"].click()
    box = launcher.findChild(QMessageBox)
    assert (box.text(), box.textFormat()) == ("Cannot read <b>.", Qt.TextFormat.PlainText)
