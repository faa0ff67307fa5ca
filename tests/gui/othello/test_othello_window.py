import multiprocessing

import pytest
from PySide6.QtCore import Qt, QVariantAnimation

from parlour.gui.othello.window import OthelloWindow
from parlour.othello import Colour, Game, ask, make_player, parse_move, parse_position

PATIENCE_MILLISECONDS = 60_000


@pytest.fixture
def open_window(qtbot):
    def open_with(*players):
        window = OthelloWindow(*players)
        window.session.pace_milliseconds = 0
        qtbot.addWidget(window)
        window.show()
        return window

    return open_with


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(
        lambda: bool(condition()), timeout=PATIENCE_MILLISECONDS
    )


@pytest.fixture
def click(qtbot):
    def click_squares(window, *squares):
        for square in squares:
            place = window.board_view.centre_of(square).toPoint()
            qtbot.mouseClick(window.board_view, Qt.MouseButton.LeftButton, pos=place)

    return click_squares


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
    assert window.headline.text().startswith("White wins")
    assert window.cards[Colour.WHITE].count.text() == str(expected.board.count(Colour.WHITE))


def test_a_pass_is_played_announced_and_undone(open_window, click):
    window = open_window("human", "human")
    assert not window.undo_button.isEnabled()
    click(window, *parse_position("c4c3f5b4a4a5b2a3").moves)
    assert window.announcement.text() == "Black has no move and passes."
    assert window.headline.text() == "White to move"
    window.undo_button.click()
    assert window.session.game.transcript() == "c4c3f5b4a4a5b2"
    assert window.announcement.text() == ""


def test_clicks_out_of_turn_or_on_illegal_squares_do_nothing(open_window, click):
    window = open_window("human", "classic")
    click(window, *map(parse_move, ["a1", "d4", "f5", "d6"]))
    assert window.session.game.transcript() == "f5"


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


def test_a_new_game_cancels_an_endless_search(open_window, click, wait):
    window = open_window("human", "classic:depth=60")
    session = window.session
    click(window, parse_move("f5"))
    wait(lambda: session.thought and session.thought.depth >= 4)
    window.new_button.click()
    assert (session.game, session.thought) == (Game(), None)

    click(window, parse_move("d3"))
    wait(lambda: session.thought)  # which needs the first search to have stopped
    assert session.thought.move in session.game.board.legal_moves()
    assert session.game.transcript() == "d3"


def test_changing_the_depth_replaces_a_search_and_closing_leaves_no_process(open_window, wait):
    others = set(multiprocessing.active_children())
    window = open_window("classic:depth=60", "human")
    window.cards[Colour.BLACK].depth_box.setValue(2)
    wait(lambda: window.session.playable)
    assert window.session.specs[Colour.BLACK] == "classic:depth=2"
    window.close()
    wait(lambda: set(multiprocessing.active_children()) <= others)


def test_a_level_is_chosen_from_the_card_and_plays(open_window, wait, qtbot):
    window = open_window("human", "human")
    qtbot.keyClick(window.cards[Colour.BLACK].player_box, Qt.Key.Key_Down)
    assert window.session.specs[Colour.BLACK] == "level:1"
    wait(lambda: window.session.game.moves)
    assert window.compile_bar.isHidden()


def test_a_bad_player_is_reported_and_can_be_replaced(open_window, wait, qtbot):
    window = open_window("<b>nobody", "human")
    wait(lambda: "Unknown player '<b>nobody'" in window.announcement.text())
    qtbot.keyClick(window.cards[Colour.BLACK].player_box, Qt.Key.Key_Home)
    assert (window.headline.text(), window.announcement.text()) == ("Black to move", "")


def test_a_player_that_dies_is_reported(open_window, wait):
    others = set(multiprocessing.active_children())
    window = open_window("classic:depth=60", "human")
    (process,) = set(multiprocessing.active_children()) - others
    process.kill()
    wait(lambda: "stopped unexpectedly" in window.announcement.text())
