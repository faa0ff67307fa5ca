from PySide6.QtGui import QGuiApplication, QShortcut
from PySide6.QtWidgets import QInputDialog

from parlour.gui.othello.window import OthelloWindow
from parlour.gui.pacman.window import PacmanWindow

SITE = "https://example.org/play/"


def test_both_windows_open_links_and_copy_them_for_the_site_named_once(qtbot):
    clipboard = QGuiApplication.clipboard()
    qtbot.addWidget(othello := OthelloWindow())
    othello.controller.show_scores(False)
    clipboard.setText("http://elsewhere.example/#othello=f5d6c3&at=2")
    othello.commands["paste"].trigger()
    assert othello.session.study.node.game().transcript() == "f5d6"
    othello.commands["copy_link"].trigger()
    question = othello.findChild(QInputDialog)
    question.setTextValue(SITE)
    question.accept()
    assert clipboard.text() == f"{SITE}#othello=f5d6c3&at=2"

    qtbot.addWidget(pacman := PacmanWindow())
    keys = {each.key().toString(): each.activated for each in pacman.findChildren(QShortcut)}
    keys["Ctrl+V"].emit()
    assert "is for Othello" in pacman.cabinet.notices.texts[-1]
    clipboard.setText(fragment := "#pacman=random:7&ghosts=greedy&difficulty=easy&level=3")
    keys["Ctrl+V"].emit()
    assert pacman.cabinet.game.state.level == 3
    keys["Ctrl+C"].emit()
    assert clipboard.text() == SITE + fragment
