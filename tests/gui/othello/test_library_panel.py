import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from parlour.othello import Colour, parse_move, parse_position
from parlour.othello.library import ImportReport, Library
from parlour.othello.record import GameRecord

SHORTEST_GAME = "e6f4e3f6g5d6e7f5c5"
GAMES = """
[Black "Ann"] [White "Bo"] [Date "1999"] [Result "40-24"] 1. f5 d6 2. c3 d3 3. c4

[Black "Cy"] [White "Ann"] [Date "2001"] [Result "20-44"] 1. d3 c5 2. f6

[Black "Di"] [White "Ed"] 1. f5 a1
"""


@pytest.fixture
def window(open_window):
    return open_window("human", "human")


@pytest.fixture
def panel(window, press):
    press(window, "Ctrl+F")
    return window.study_panel.library_panel


def test_an_empty_library_says_where_games_can_be_had(panel, wait):
    wait(panel.advice.isVisible)
    assert "WTHOR" in panel.advice.text()
    assert not panel.games.isVisible()


def test_imported_games_are_explored_searched_and_opened(window, panel, wait, tmp_path):
    (tmp_path / "club.pgn").write_text(GAMES)
    window.othello.library.import_paths([tmp_path / "club.pgn", tmp_path / "absent.pgn"])
    wait(lambda: panel.games.rows)
    report = panel.report.toPlainText()
    assert report.startswith("2 games added")
    assert "Game 3, move 2" in report
    assert "absent.pgn" in report

    for name in ("f5", "d6"):
        window.session.play(parse_move(name))
    assert not panel.moves.rows
    wait(lambda: panel.moves.rows)
    assert panel.moves.rows == [("c3", "2", "50%", "0%", "50%", "-4.0")]
    assert panel.summary.text() == "Perpendicular: 2 games"

    panel.search.setText("ann 2001")
    wait(lambda: panel.games.rows)
    assert [row[0] for row in panel.games.rows] == ["Cy"]
    panel.games.row_chosen.emit(0)
    wait(lambda: window.controller.study.record.black == "Cy")
    assert window.session.game.transcript() == "f5d6"
    assert window.controller.study.next_move == parse_move("c3")


def test_an_import_shows_progress_and_is_cancelled(window, panel, wait, monkeypatch, tmp_path):
    def import_slowly(library, path, progress, cancelled):
        progress(1, 4)
        while not cancelled():
            threading.Event().wait(0.01)
        return ImportReport(added=7, cancelled=True)

    monkeypatch.setattr(Library, "import_path", import_slowly)
    window.othello.library.import_paths([tmp_path])
    wait(lambda: panel.progress.value() == 25)
    panel.cancel_button.click()
    wait(panel.progress.isHidden)
    assert panel.report.toPlainText().startswith("7 games added, 0 already there. Cancelled")


def test_a_finished_game_goes_into_the_library_even_as_the_window_closes(window, click):
    game = parse_position(SHORTEST_GAME)
    click(window, *game.moves)
    window.close()
    (record,) = Library().records()
    assert (record.game, record.black, str(record.result)) == (game, "Human", "64-0")


def test_a_damaged_library_is_reported(open_window, press, wait, data_folder):
    data_folder.mkdir()
    Library().path.write_bytes(b"not a database" * 100)
    window = open_window("human", "human")
    press(window, "F", "5", "Ctrl+D", "Ctrl+F")
    wait(window.study_panel.library_panel.advice.isVisible)
    wait(lambda: window.notice_bar.message.text())


@pytest.mark.parametrize(("answer", "left"), [("Delete", ["Bo"]), ("Cancel", ["Ann", "Bo"])])
def test_a_game_is_deleted_once_that_is_confirmed(window, panel, wait, qtbot, answer, left):
    for name, moves in (("Ann", "f5d6"), ("Bo", "f5f6")):
        record = GameRecord.of(parse_position(moves))
        record.black = name
        window.othello.library.store(record)
    wait(lambda: len(panel.games.rows) == 2)
    panel.games.setFocus()
    panel.games.setCurrentIndex(panel.games.model().index(1, 0))
    qtbot.keyClick(panel.games, Qt.Key.Key_Delete)
    box = window.findChild(QMessageBox)
    assert "Ann" in box.text()
    next(each for each in box.buttons() if answer in each.text()).click()
    wait(lambda: len(panel.games.rows) == len(left))
    window.close()
    assert [record.black for record in Library().records()] == left


def test_an_opponent_is_filtered_studied_and_sparred_with(window, panel, wait, tmp_path):
    (tmp_path / "club.pgn").write_text(GAMES)
    window.othello.library.import_paths([tmp_path / "club.pgn"])
    first_move = parse_move("f5")
    wait(lambda: window.board_view.picture.counts.get(first_move) == 2)
    assert not panel.openings_button.isEnabled()
    panel.form.player.setText("ann")
    panel.form.colour.setCurrentText("As White")
    wait(lambda: window.board_view.picture.counts.get(first_move) == 1)
    assert [row[0] for row in panel.games.rows] == ["Cy"]

    panel.openings_button.click()
    page = panel.opponent_dialog
    wait(lambda: page.tables[Colour.BLACK].rows)
    page.tables[Colour.BLACK].row_chosen.emit(0)
    assert window.controller.study.record.game.transcript() == "f5d6c3d3c4"

    panel.openings_button.click()
    wait(page.spar_buttons[Colour.BLACK].isEnabled)
    page.spar_buttons[Colour.BLACK].click()
    assert window.session.specs[Colour.BLACK] == "spar:player=ann,level=6"
    assert (
        window.play_panel.cards[Colour.BLACK].player_box.currentText() == "Sparring: ann, level 6"
    )
    assert not window.board_view.picture.counts
