import random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent, QImage
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QPlainTextEdit

from parlour.app.othello.clock import TimeControl
from parlour.app.othello.controller import Mode
from parlour.gui.othello.files.form import FormDialog
from parlour.gui.othello.files.game_list import GameList
from parlour.gui.othello.study.explain_dialog import ExplainDialog
from parlour.othello import Board, Colour, Game, parse_move


@pytest.fixture
def window(open_window):
    return open_window("human", "human")


def random_game(seed, empties=0):
    chance, game = random.Random(seed), Game()
    while game.board.empties > empties and (moves := game.board.legal_moves()):
        game = game.play(chance.choice(moves))
    return game


def answer_file_dialog(window, path):
    (dialog,) = [each for each in window.findChildren(QFileDialog) if each.isVisible()]
    dialog.focusWidget().setText(str(path))
    dialog.accept()
    window.activateWindow()


def test_a_game_is_pasted_reviewed_retried_saved_and_reopened(
    window, open_window, paste, press, click, wait, tmp_path
):
    game = random_game(1, empties=24)
    paste(window, game.transcript().upper())
    assert (window.controller.mode, window.board_view.picture.board) == (Mode.STUDY, game.board)

    panel = window.study_panel.review_panel
    panel.review_button.click()
    wait(
        lambda: (
            window.controller.review
            and window.controller.review.complete
            and not window.controller.review_runner.busy
        )
    )
    review = window.controller.review
    assert panel.mistake_list.topLevelItemCount() == len(review.mistakes) > 1
    assert "?" in window.study_panel.move_list.moves.toPlainText()

    panel.retry_button.click()
    mistake, reply = review.mistakes[0], window.puzzle_panel.reply
    assert window.board_view.picture.board == mistake.board
    click(window, mistake.move)
    assert "move of the game" in reply.text()
    wait(lambda: window.controller.practice.exercise.ranking)
    assert not window.board_view.picture.scores
    click(window, mistake.best)
    assert reply.text().startswith("Right")
    assert len(window.board_view.picture.scores) == len(mistake.board.legal_moves())
    window.puzzle_panel.practice_row.places[1].click()
    assert not window.board_view.picture.scores
    window.puzzle_panel.leave_button.click()
    assert window.session.game == game.until(review.mistakes[1].ply)

    press(window, "Ctrl+S")
    answer_file_dialog(window, tmp_path / "lesson")
    window.dialogs.export_review()
    answer_file_dialog(window, tmp_path / "lesson")
    assert "<svg" in (tmp_path / "lesson.html").read_text("utf-8")
    window.close()

    again = open_window("human", "human")
    press(again, "Ctrl+O")
    answer_file_dialog(again, tmp_path / "lesson.sgf")
    wait(lambda: again.controller.review)
    assert again.controller.review == review
    assert again.study_panel.review_panel.mistake_list.topLevelItemCount() == len(review.mistakes)


def test_a_dropped_collection_is_listed_with_its_problems(window, wait, qtbot, tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("f5d6c3\nf5a1\nd3c3c4\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    no_keys = Qt.KeyboardModifier.NoModifier
    drop = QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.NoButton, no_keys)
    window.dropEvent(drop)
    wait(lambda: window.findChild(GameList))
    games = window.findChild(GameList)
    assert "Game 2, move 2" in games.remarks.toPlainText()
    assert len(games.table.rows) == 2
    qtbot.keyClicks(games.search, "D3")
    qtbot.keyClick(games.table, Qt.Key.Key_Return)
    assert window.session.game.transcript() == "d3c3c4"


def test_variations_and_comments_are_made_and_listed(window, paste, press, qtbot):
    paste(window, "f5d6c3")
    press(window, "Left", "Left", "F", "6", "Ctrl+K")
    editor = window.findChild(QInputDialog).findChild(QPlainTextEdit)
    assert editor.tabChangesFocus()
    qtbot.keyClicks(editor, "<i>Diagonal")
    with qtbot.waitActive(window):
        editor.window().accept()
        window.activateWindow()
    press(window, "E", "6")
    moves = window.study_panel.move_list.moves
    listed = moves.toPlainText().replace("\N{WORD JOINER}", "")
    assert " ".join(listed.split()) == "1. f5 2. d6 2.f6 <i>Diagonal 3.e6 3. c3"
    f6, d6 = window.controller.study.node.parent, window.controller.study.record.end.parent
    press(window, "Left", "Up", "End")
    assert window.session.game.transcript() == "f5d6c3"
    for node in (f6, d6):
        qtbot.mouseClick(moves.viewport(), Qt.MouseButton.LeftButton, pos=moves.place_of(node))
        assert window.controller.study.node is node


def test_copying(window, paste, press, qapp):
    paste(window, "f5d6c3")
    press(window, "Left", "Ctrl+C")
    assert qapp.clipboard().text() == "f5d6c3"
    press(window, "Ctrl+Shift+C")
    assert qapp.clipboard().text() == str(window.session.game.board)
    press(window, "Ctrl+Shift+P")
    picture = qapp.clipboard().image()
    d6, d4 = (picture.pixelColor(320, y).lightness() for y in (470, 320))
    assert d6 > 180
    assert d4 > 180 > picture.pixelColor(480, 400).lightness()


def test_a_picture_is_exported_and_failures_to_save_are_explained(window, tmp_path):
    window.dialogs.export_picture()
    answer_file_dialog(window, tmp_path / "board")
    picture, board = QImage(str(tmp_path / "board.png")), window.board_view.image()
    assert picture.width() == board.width()
    caption = range(board.height(), picture.height())
    assert any(picture.pixelColor(x, y).lightness() < 99 for x in range(280, 360) for y in caption)
    window.othello.files.save(tmp_path / "board.png" / "game.sgf")
    assert window.notice_bar.message.text().startswith("Cannot write")
    window.othello.files.save(tmp_path / "game.ggf")
    assert "no variations" in window.notice_bar.message.text()


def test_a_position_is_set_up_and_played_from(window, press, click):
    press(window, "Ctrl+E")
    editor = window.editor_panel
    click(window, parse_move("d4"), parse_move("e5"))
    assert not editor.use_button.isEnabled()
    editor.brushes[Colour.WHITE].click()
    click(window, parse_move("c4"), parse_move("a1"), parse_move("a1"))
    editor.turns[Colour.WHITE].click()
    editor.use_button.click()
    centre = Board().own | Board().other
    assert window.session.game.start == Board(1 << parse_move("c4"), centre, Colour.WHITE)
    press(window, "Ctrl+1", "F", "4")
    assert window.session.game.transcript() == "f4"


def test_the_editor_paints_by_dragging_and_counts(window, press, qtbot):
    press(window, "Ctrl+E")
    view, left = window.board_view, Qt.MouseButton.LeftButton
    a1, d1, h8 = (view.centre_of(parse_move(it)).toPoint() for it in ("a1", "d1", "h8"))
    qtbot.mousePress(view, left, pos=a1)
    qtbot.mouseMove(view, d1)
    qtbot.mouseRelease(view, left, pos=d1)
    qtbot.mouseMove(view, h8)
    assert window.editor_panel.tally.text() == "Black 6, White 2, empty 56"


def test_a_click_on_the_best_line_plays_up_to_it(window, paste, wait):
    paste(window, random_game(1, empties=8).transcript())
    wait(lambda: window.controller.ranking and not window.controller.analysis.busy)
    game, line = window.session.game, window.controller.ranking[0].line
    window.study_panel.best_line.linkActivated.emit("2")
    assert window.session.game.moves[len(game.moves) :][:3] == tuple(line[:3])


def test_the_current_move_stays_in_view_in_a_small_window(window, paste, press, qtbot):
    window.resize(900, 560)
    paste(window, random_game(1).transcript())
    moves = window.study_panel.move_list.moves
    for keys in (["End"], ["Home", "Right"], ["Right"] * 20):
        press(window, *keys)
        assert moves.viewport().rect().contains(moves.place_of(window.controller.study.last_placed))
    assert window.height() == 560


def test_play_shows_an_outside_engine_a_custom_clock_and_a_resignation(window, press):
    session, panel = window.session, window.play_panel
    session.engines["Edax"] = "nboard:edax"
    session.set_time_control(TimeControl(420))
    assert panel.cards[Colour.WHITE].player_box.findText("Edax") > 0
    assert panel.clock_box.currentText() == "7:00"
    press(window, "F", "5")
    session.resign()
    assert panel.headline.text() == "White resigned. Black wins."
    assert "Black won by resignation" in panel.move_list.moves.toPlainText()


def test_the_classic_tree_has_a_button_while_a_classic_player_is_seated(window):
    why = window.play_panel.why_button
    assert not why.isVisible()
    window.session.set_player(Colour.WHITE, "classic")
    assert why.isVisible()
    why.click()
    assert "square weights and mobility" in window.findChild(ExplainDialog).subject.text()


def test_closing_the_window_closes_its_dialogs(window, press):
    press(window, "F8")
    dialog = window.findChild(ExplainDialog)
    window.close()
    assert not dialog.isVisible()


def test_escape_leaves_the_editor(window, press):
    press(window, "Ctrl+E", "A", "1", "Esc")
    assert (window.controller.mode, window.board_view.picture.board) == (Mode.STUDY, Board())


def test_deleting_moves_asks_first(window, paste, press):
    paste(window, "f5d6c3")
    press(window, "Left", "Ctrl+Delete")
    assert window.controller.study.record.game.transcript() == "f5d6c3"
    next(
        each for each in window.findChild(QMessageBox).buttons() if each.text() == "Delete"
    ).click()
    assert window.controller.study.record.game.transcript() == "f5"


def test_details_are_typed_in_a_form(window, paste, qtbot):
    paste(window, "f5d6c3")
    next(it for it in window.findChildren(QAction) if "details" in it.text()).trigger()
    form = window.findChild(FormDialog)
    qtbot.keyClicks(form.controls["Black"], "Ann")
    form.accept()
    assert window.session.study.record.black == "Ann"
    assert "Ann" in window.windowTitle()


def test_a_small_window_gives_the_moves_a_tab_of_their_own(open_window, paste, wait):
    window = open_window("human", "human")
    paste(window, "f5d6c3")
    tabs, moves = window.study_panel.tabs, window.study_panel.move_list
    window.resize(1024, 600)
    wait(lambda: tabs.indexOf(moves) == 0)
    tabs.setCurrentWidget(moves)
    wait(lambda: moves.height() > 200)
    window.resize(1400, 790)
    wait(lambda: tabs.count() == 2)
    assert moves.isVisible()


def test_the_moves_tab_opens_at_the_move_on_the_board(open_window, paste):
    window = open_window("human", "human")
    window.resize(1024, 600)
    window.commands["search"].trigger()
    paste(window, "f5d6c4d3c6f4d2g6g5c2d7e6f6e7h7g4d8d1e2f7g8f8b1h6e8c8h5h8h4e3f2g7c1h3g3a1f3g2")
    window.controller.go_to_ply(2)
    listing = window.study_panel.move_list
    window.study_panel.tabs.setCurrentWidget(listing)
    place = listing.moves.place_of(window.controller.study.node)
    assert listing.moves.viewport().rect().contains(place)
