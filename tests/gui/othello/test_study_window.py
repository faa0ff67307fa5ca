import random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QPlainTextEdit

from parlour.app.othello.controller import Mode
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
    assert (window.controller.mode, window.board_view.scene.board) == (Mode.STUDY, game.board)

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
    assert "?" in window.study_panel.move_list.toPlainText()

    panel.retry_button.click()
    mistake, reply = review.mistakes[0], window.puzzle_panel.reply
    assert window.board_view.scene.board == mistake.board
    click(window, mistake.move)
    assert "move of the game" in reply.text()
    wait(lambda: window.controller.quiz.puzzle)
    assert not window.board_view.scene.scores
    click(window, mistake.best)
    assert reply.text().startswith("Right")
    assert len(window.board_view.scene.scores) == len(mistake.board.legal_moves())
    window.puzzle_panel.next_button.click()
    assert not window.board_view.scene.scores
    window.puzzle_panel.leave_button.click()
    assert window.session.game == game.until(review.mistakes[1].ply)

    press(window, "Ctrl+S")
    answer_file_dialog(window, tmp_path / "lesson")
    window.files.export_review()
    answer_file_dialog(window, tmp_path / "lesson")
    assert "<svg" in (tmp_path / "lesson.html").read_text("utf-8")
    window.close()

    again = open_window("human", "human")
    press(again, "Ctrl+O")
    answer_file_dialog(again, tmp_path / "lesson.sgf")
    wait(lambda: again.controller.review)
    assert again.controller.review == review
    assert again.study_panel.review_panel.mistake_list.topLevelItemCount() == len(review.mistakes)


def test_scores_never_belong_to_another_position(window, paste, press, qtbot, wait):
    seen = []
    window.controller.changed.connect(lambda: seen.append(window.board_view.scene))
    paste(window, random_game(2, empties=30).transcript())
    wait(lambda: window.board_view.scene.scores)
    chance = random.Random(0)
    for _ in range(40):
        press(window, chance.choice(["Left", "Left", "Right"]))
        qtbot.wait(chance.choice([0, 5, 20]))
    wait(lambda: window.board_view.scene.scores)
    for scene in (scene for scene in seen if scene.scores):
        assert sorted(choice.move for choice in scene.scores) == scene.board.legal_moves()


def test_an_ending_is_marked_exact(window, paste, wait):
    paste(window, random_game(3, empties=8).transcript())
    wait(lambda: window.study_panel.verdict.text().endswith("exact"))
    assert window.study_panel.best_line.text().startswith("Best line: ")


def test_stop_halts_the_analysis_and_the_review_and_keeps_their_results(window, paste, press, wait):
    paste(window, random_game(4, empties=40).transcript())
    wait(lambda: window.controller.ranking)
    press(window, "Ctrl+R", "Esc")
    assert not window.controller.is_busy
    assert window.board_view.scene.scores
    press(window, "Ctrl+L")
    assert not window.board_view.scene.scores


def test_a_review_is_given_up_with_its_game(window, paste):
    paste(window, "f5d6c3")
    window.controller.start_review()
    window.session.new_game()
    assert not window.controller.review_runner.busy
    assert window.controller.review is None


@pytest.mark.parametrize(
    ("text", "message"),
    [("f5d6a1", "move 3: Black cannot play a1"), ("<b>hello", "No game"), ("", "No game")],
)
def test_a_bad_paste_is_explained_and_changes_nothing(window, paste, text, message):
    window.session.play(parse_move("d3"))
    paste(window, text)
    assert message in window.notice_bar.message.text()
    assert (window.controller.mode, window.session.game.transcript()) == (Mode.PLAY, "d3")


def test_a_paste_with_a_late_typo_loads_the_moves_before_it(window, paste):
    paste(window, "f5d6c3d3c4f9c5b3")
    assert window.controller.study.record.game.transcript() == "f5d6c3d3c4"
    assert "bad move 6: 'f9c5b3'" in window.notice_bar.message.text()


def test_the_mirrored_start_is_announced(window, paste):
    paste(window, "e3f3")
    assert "mirrored" in window.notice_bar.message.text()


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
    listed = window.study_panel.move_list.toPlainText().replace("\N{WORD JOINER}", "")
    assert listed.split() == ["1.f5", "2.d6", "(2.f6", "<i>Diagonal", "3.e6)", "3.c3"]
    press(window, "Left", "Up", "End")
    assert window.session.game.transcript() == "f5d6c3"
    window.study_panel.move_list.anchorClicked.emit(QUrl("#3"))
    assert window.session.game.transcript() == "f5f6"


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
    window.files.export_picture(window.board_view.picture())
    answer_file_dialog(window, tmp_path / "board")
    assert QImage(str(tmp_path / "board.png")).size() == window.board_view.picture().size()
    window.files.game_files.save(tmp_path / "board.png" / "game.sgf")
    assert window.notice_bar.message.text().startswith("Cannot write")
    window.files.game_files.save(tmp_path / "game.ggf")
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


def test_why_this_move_is_about_the_classic_players_last_move(open_window, press, wait):
    window = open_window("classic:depth=2", "human")
    wait(lambda: window.session.playable)
    press(window, "Ctrl+I")
    dialog = window.findChild(ExplainDialog)
    wait(lambda: window.session.game.transcript() in dialog.summary.text())
    assert dialog.depth_box.value() == 2
    dialog.reject()


def test_why_this_move_has_a_button_while_a_classic_player_is_seated(window):
    why = window.play_panel.why_button
    assert not why.isVisible()
    window.session.set_player(Colour.WHITE, "classic")
    assert why.isVisible()
    why.click()
    assert "square weights and mobility" in window.findChild(ExplainDialog).subject.text()


def test_why_this_move_keeps_the_seated_heuristic_in_study(open_window, press, wait):
    window = open_window("human", "classic:heuristic=discs")
    press(window, "Ctrl+2", "Ctrl+I")
    dialog = window.findChild(ExplainDialog)
    wait(lambda: "Discs" in dialog.breakdown.text())
    assert "the heuristic discs" in dialog.subject.text()


def test_why_this_move_reports_a_heuristic_that_fails(open_window, press, tmp_path):
    (tmp_path / "mine.py").write_text("1 / 0")
    window = open_window("human", f"classic:heuristic={tmp_path / 'mine.py'}:score")
    press(window, "Ctrl+I")
    assert "mine.py:score failed" in window.notice_bar.message.text()
    assert window.findChild(ExplainDialog) is None


def test_closing_the_window_closes_its_dialogs(window, press):
    press(window, "Ctrl+I")
    dialog = window.findChild(ExplainDialog)
    window.close()
    assert not dialog.isVisible()


def test_escape_leaves_the_editor(window, press):
    press(window, "Ctrl+E", "A", "1", "Esc")
    assert (window.controller.mode, window.board_view.scene.board) == (Mode.STUDY, Board())


def test_deleting_moves_asks_first(window, paste, press):
    paste(window, "f5d6c3")
    press(window, "Left", "Ctrl+Delete")
    assert window.controller.study.record.game.transcript() == "f5d6c3"
    next(
        each for each in window.findChild(QMessageBox).buttons() if each.text() == "Delete"
    ).click()
    assert window.controller.study.record.game.transcript() == "f5"
