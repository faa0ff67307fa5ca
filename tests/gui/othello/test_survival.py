"""The window on a bad day: awkward names, a disk that will not take a file, a crash."""

import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QMessageBox

from parlour.app.othello import autosave
from parlour.othello import Colour, parse_move, parse_position
from parlour.othello.library import Library
from parlour.othello.record import GameRecord

NAME = "<b>=1+1]"
STUBBORN_PLAYER = """
import pathlib, time
class Stubborn:
    def choose(self, game, request):
        pathlib.Path(__file__).with_name("thinking").touch()
        time.sleep(600)
"""
CRASHING_WINDOW = """
import os, sys
from PySide6.QtWidgets import QApplication
from parlour.gui.othello.window import OthelloWindow

application = QApplication([])
window = OthelloWindow()
window.session.play(window.session.playable[0])
os.fsync = lambda descriptor: os._exit(7)
window.close()
"""


@pytest.fixture
def window(open_window):
    return open_window("human", "human")


def test_a_name_stays_text_wherever_it_is_shown(window, paste, press, wait):
    paste(window, f'[Black "{NAME}"] [White "{NAME}"] [Event "{NAME}"] 1. f5 {{{NAME}}}')
    press(window, "Ctrl+D", "Ctrl+F")
    games = window.study_panel.library_panel.games
    wait(lambda: games.rows)
    assert window.windowTitle().count(NAME) == 3
    assert NAME in window.study_panel.move_list.moves.toPlainText()
    cell = games.model().index(0, 0)
    assert cell.data() == NAME
    tip = QTextDocumentFragment.fromHtml(cell.data(Qt.ItemDataRole.ToolTipRole))
    assert tip.toPlainText().count(NAME) == 3

    games.setCurrentIndex(cell)
    games.actions()[0].trigger()
    window.session.set_player(Colour.WHITE, NAME)
    window.session.set_playing(True)
    wait(lambda: window.session.failure)
    window.notice_bar.announce(NAME)  # last, or the library's own notice may replace it
    assert window.play_panel.cards[Colour.WHITE].player_box.currentText() == NAME
    assert NAME in window.findChild(QMessageBox).text()
    labels = [each for each in window.findChildren(QLabel) if NAME in each.text()]
    assert len(labels) == 5
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}


def test_a_crash_during_a_save_leaves_the_earlier_one(window, open_window):
    window.session.play(parse_move("f5"))
    window.close()
    assert subprocess.run([sys.executable, "-c", CRASHING_WINDOW], timeout=120).returncode == 7
    again = open_window()
    assert again.session.game.transcript() == "f5"
    assert again.notice_bar.isHidden()


def test_a_full_disk_is_reported_and_closing_tries_again(window, open_window, monkeypatch, wait):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", refuse)
        window.session.play(parse_move("f5"))
        wait(lambda: "No space left" in window.notice_bar.message.text())
    window.close()
    assert open_window().session.game.transcript() == "f5"


def test_play_goes_on_without_a_data_folder(open_window, data_folder, press, wait, monkeypatch):
    data_folder.write_text("a file in the folder's place")
    monkeypatch.setattr(autosave, "DELAY_SECONDS", 600)
    window = open_window("human", "human")
    shown = window.notice_bar.message.text
    assert "only until you quit" in shown()
    press(window, "F", "5", "D", "6", "Ctrl+D")
    wait(lambda: "not in the library" in shown())
    window.othello.advance(window.session.now + 600)  # a save, at the worst moment
    assert "not in the library" in shown()
    assert window.session.game.transcript() == "f5d6"


def test_a_newer_library_is_left_alone(window, press, wait):
    library = Library()
    library.add(GameRecord.of(parse_position("d3")))
    with closing(sqlite3.connect(library.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    content = library.path.read_bytes()
    press(window, "F", "5", "Ctrl+D", "Ctrl+F")
    wait(lambda: "newer" in window.study_panel.library_panel.advice.text())
    wait(lambda: "newer" in window.notice_bar.message.text())
    assert library.path.read_bytes() == content


def test_a_player_that_will_not_stop_ends_with_a_crashed_window(tmp_path, wait):
    (tmp_path / "mine.py").write_text(STUBBORN_PLAYER)
    script = CRASHING_WINDOW.partition("window = ")[0] + "w = OthelloWindow(sys.argv[1]); input()"
    command = [sys.executable, "-c", script, f"{tmp_path / 'mine.py'}:Stubborn"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as crashed:
        wait((tmp_path / "thinking").exists)
        children = psutil.Process(crashed.pid).children()
        crashed.kill()
    assert children
    wait(lambda: not any(map(is_alive, children)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
