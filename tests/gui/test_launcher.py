import itertools
import time
import weakref
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from parlour.errors import ParlourError
from parlour.gui.launcher import GAMES, Launcher
from parlour.othello import Colour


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


def test_pacman_is_played_from_the_launcher_to_game_over(qtbot, show_launcher):
    launcher = show_launcher()
    qtbot.keyClick(launcher, Qt.Key.Key_P)
    window = launcher.windows["Pac-Man"]
    qtbot.keyClick(window, Qt.Key.Key_Return)
    started = time.perf_counter()
    arrows = itertools.cycle((Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down))
    for second, key in enumerate(itertools.islice(arrows, 10_000)):
        if window.cabinet.game.over:
            break
        qtbot.keyClick(window, key)
        window.cabinet.advance(started + second)
    qtbot.keyClick(window, Qt.Key.Key_Return)
    assert window.cabinet.menu.page.title == "Game over"
    assert window.cabinet.place == 1


def test_othello_is_played_from_the_launcher_to_its_end(qtbot, show_launcher):
    launcher = show_launcher()
    qtbot.keyClick(launcher, Qt.Key.Key_O)
    window = launcher.windows["Othello"]
    session, board = window.session, window.board_view
    session.pace_seconds = 0
    session.set_player(Colour.WHITE, "random")  # The engine might have to compile first.
    while not session.game.board.is_over():
        place = board.centre_of(session.playable[0]).toPoint()
        qtbot.mouseClick(board, Qt.MouseButton.LeftButton, pos=place)
        qtbot.waitUntil(
            lambda: bool(session.playable) or session.game.board.is_over(), timeout=60_000
        )
    assert any(word in window.play_panel.headline.text().lower() for word in ("win", "draw"))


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


@pytest.mark.parametrize(("title", "part"), [("Pac-Man", "cabinet"), ("Othello", "controller")])
def test_a_closed_game_is_freed(qtbot, show_launcher, title, part):
    launcher = show_launcher()
    launcher.cards[title].click()
    contents = weakref.ref(getattr(launcher.windows[title], part))
    launcher.windows[title].close()
    qtbot.waitUntil(lambda: contents() is None, timeout=30_000)


def test_a_game_that_cannot_start_says_why(show_launcher):
    def refuse():
        raise ParlourError("Cannot read <b>.")

    launcher = show_launcher(refuse)
    launcher.cards["Pac-Man"].click()
    box = launcher.findChild(QMessageBox)
    assert (box.text(), box.textFormat()) == ("Cannot read <b>.", Qt.TextFormat.PlainText)
