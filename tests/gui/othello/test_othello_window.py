from contextlib import suppress

import psutil
from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtTest import QTest

from parlour.app.othello.clock import TimeControl
from parlour.othello import Colour, Game, ask, make_player, parse_move


def test_clicks_play_a_whole_game_against_the_computer(open_window, click, wait):
    window = open_window("human", "classic")
    session = window.session
    while not session.game.board.is_over():
        click(window, session.playable[0])
        wait(lambda: session.playable or session.game.board.is_over())

    opponent, expected = make_player("classic"), Game()
    while moves := expected.board.legal_moves():
        is_black = expected.board.turn is Colour.BLACK
        expected = expected.play(moves[0] if is_black else ask(opponent, expected).move)
    assert session.game == expected
    assert window.play_panel.headline.text().startswith("White wins")
    assert window.play_panel.review_button.isVisible()
    assert window.play_panel.cards[Colour.WHITE].count.text() == str(
        expected.board.count(Colour.WHITE)
    )


def test_the_keyboard_plays(open_window, qtbot):
    window = open_window("human", "human")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Return):
        qtbot.keyClick(window.board_view, key)
    assert window.session.game.transcript() == "c4"


def test_a_flip_passes_from_one_colour_to_the_other(open_window, click, wait):
    window = open_window("human", "human")
    view = window.board_view

    def lightness_of_e5():
        return view.grab().toImage().pixelColor(view.centre_of(36).toPoint()).lightness()

    click(window, parse_move("f5"))
    assert lightness_of_e5() > 180
    wait(lambda: view.findChild(QVariantAnimation).state() == QVariantAnimation.State.Stopped)
    assert lightness_of_e5() < 90


def player_processes():
    found = set()
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if "resident" in " ".join(child.cmdline()):
                found.add(child)
    return found


def test_changing_the_depth_replaces_a_search_and_closing_leaves_no_process(open_window, wait):
    others = player_processes()
    window = open_window("classic:depth=60", "human")
    window.play_panel.cards[Colour.BLACK].depth_box.setValue(2)
    wait(lambda: window.session.playable)
    assert window.session.specs[Colour.BLACK] == "classic:depth=2"
    window.close()
    wait(lambda: player_processes() <= others)


def test_a_level_is_chosen_from_the_card_and_plays(open_window, wait, qtbot):
    window = open_window("human", "human")
    qtbot.keyClick(window.play_panel.cards[Colour.BLACK].player_box, Qt.Key.Key_Down)
    assert window.session.specs[Colour.BLACK] == "level:1"
    wait(lambda: window.session.game.moves)
    assert window.compile_bar.isHidden()


def test_a_bad_player_is_reported_and_can_be_replaced(open_window, wait, qtbot):
    window = open_window("<b>nobody", "human")
    wait(lambda: "Unknown player '<b>nobody'" in window.play_panel.announcement.text())
    qtbot.keyClick(window.play_panel.cards[Colour.BLACK].player_box, Qt.Key.Key_Home)
    assert (window.play_panel.headline.text(), window.play_panel.announcement.text()) == (
        "Black to move",
        "",
    )


def test_a_long_traceback_is_cut_to_its_end(open_window, wait, tmp_path):
    calls = "".join(f"def step{n}():\n    return 1 + step{n + 1}()\n" for n in range(30))
    (tmp_path / "mine.py").write_text(f"{calls}step0()\n")
    announcement = open_window(f"{tmp_path / 'mine.py'}:Mine", "human").play_panel.announcement
    wait(announcement.text)
    lines = announcement.text().splitlines()
    assert lines[0].endswith("mine.py:Mine failed.")
    assert lines[-2].strip() == "return 1 + step30()"
    assert lines[-1].startswith("NameError")
    assert len(lines) < 10


def test_choosing_a_player_by_mouse_leaves_the_keyboard_with_the_board(open_window):
    window = open_window("human", "human")
    box = window.play_panel.cards[Colour.WHITE].player_box
    QTest.mouseClick(
        window.windowHandle(), Qt.MouseButton.LeftButton, pos=box.mapTo(window, box.rect().center())
    )
    assert box.view().isVisible()
    box.hidePopup()
    assert window.focusWidget() is window.board_view


def test_a_player_that_dies_is_reported(open_window, wait):
    others = player_processes()
    window = open_window("classic:depth=60", "human")
    (process,) = player_processes() - others
    process.kill()
    wait(lambda: "stopped unexpectedly" in window.play_panel.announcement.text())


def test_typed_squares_and_the_cursor_follow_a_rotated_board(open_window, qtbot, press, click):
    window = open_window("human", "human")
    view = window.board_view
    top_right = view.centre_of(parse_move("h1"))
    press(window, "Ctrl+T")
    assert view.square_at(top_right) == parse_move("a1")
    press(window, "Up", "Up", "Left", "Return")  # it appears on d3, then goes by c3
    assert window.session.game.transcript() == "c4"
    qtbot.keyClicks(view, "E3")
    click(window, parse_move("f4"))
    assert window.session.game.transcript() == "c4e3f4"


def test_stop_before_any_thought_plays_a_quick_move_and_says_so(open_window):
    window = open_window("classic:depth=60", "human")
    window.session.set_player(Colour.BLACK, "classic:depth=59")
    window.play_panel.stop_button.click()
    assert len(window.session.game.moves) == 1
    assert "no move ready" in window.notice_bar.message.text()


def test_choosing_a_failed_player_again_starts_it_afresh(open_window, wait, tmp_path):
    path = tmp_path / "mine.py"
    window = open_window(f"{path}:Mine", "human")
    wait(lambda: window.session.failure)
    path.write_text("class Mine:\n    def choose(self, game, request):\n        return 19\n")
    box = window.play_panel.cards[Colour.BLACK].player_box
    box.activated.emit(box.currentIndex())
    wait(lambda: window.session.game.transcript() == "d3")


def test_the_clock_runs_down_on_its_card(open_window, wait):
    window = open_window("human", "human")
    window.session.set_time_control(TimeControl(60))
    window.session.clock.banked[Colour.WHITE] = 1.1
    window.session.play(parse_move("f5"))
    wait(lambda: window.play_panel.headline.text() == "Black wins on time.")
    assert window.play_panel.cards[Colour.WHITE].clock.text() == "0:00"
