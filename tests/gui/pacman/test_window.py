"""That the window is wired to the cabinet. What the cabinet does is tested without one."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog

from parlour.app.pacman.art.overlay import Overlay
from parlour.gui.pacman.replay_window import ReplayWindow
from parlour.gui.pacman.window import PacmanWindow
from parlour.pacman import PRESETS, Direction, Preset


class Faulty:
    def __init__(self, *_):
        pass

    def choose(self, *_):
        raise ZeroDivisionError("oops")


def test_a_click_steers_toward_the_pointer(sit_down):
    player = sit_down(seed=0)
    for point, direction in ((174, 60), Direction.UP), ((340, 320), Direction.RIGHT):
        player.click(QPointF(*point))
        player.wait(0.1)
        assert player.state.pacman.wish is direction


def test_the_overlay_is_switched_whole_or_in_parts(sit_down):
    player = sit_down(seed=0)
    player.wait(4)
    player.press("P")
    maze = player.window.rect().adjusted(0, 0, 0, -25)
    plain = player.window.grab(maze).toImage()
    player.press("T")
    whole = player.window.grab(maze).toImage()
    player.press("Escape")
    player.choose("See them think", "What to show", "Blinky", "Back", "Back")
    player.press("Escape")
    assert plain != player.window.grab(maze).toImage() != whole != plain


def test_a_crashing_ghost_leaves_the_window_usable_under_the_overlay(sit_down, monkeypatch):
    faulty = Preset("faulty", PRESETS["bfs"].targetings, (Faulty(),) * 4)
    monkeypatch.setitem(PRESETS, "faulty", faulty)
    player = sit_down(ghosts="faulty")
    player.press("T")
    player.wait(4)
    player.window.grab()
    assert "oops" in player.notice
    player.press("Escape")
    player.choose("Title screen", "Arcade")
    assert player.cabinet.game.steering.name == "arcade"


def test_it_runs_by_itself_once_shown(qtbot):
    window = PacmanWindow()
    qtbot.addWidget(window)
    window.show()
    ticks = window.cabinet.game.state.ticks
    qtbot.waitUntil(lambda: window.cabinet.game.state.ticks > ticks + 2)


def test_a_notice_makes_room_for_itself(sit_down):
    window = sit_down(maze="classic").window
    window.cabinet.notify("Something happened.")
    window.catch_up()
    assert window.contentsRect().top() == window.banner.height() > 0
    window.banner.mousePressEvent(None)
    window.catch_up()
    assert window.contentsRect() == window.rect()


def answer_with_file(player, path):
    (dialog,) = (each for each in player.window.findChildren(QFileDialog) if each.isVisible())
    dialog.hide()  # Qt ignores `selectFile` while the name is being edited.
    dialog.selectFile(str(path))
    dialog.accept()


def test_every_page_opens_and_paints(sit_down):
    player, pictures = sit_down(), []
    for path in (
        ["Practice"],
        ["Watch", "Agent"],
        ["Maze and ghosts", "Maze"],
        ["Settings", "Keys"],
        ["Settings", "Ghosts' minds"],
        ["High scores"],
    ):
        for label in path:
            player.choose(label)
            assert player.menu.page.title == label
        pictures.append(player.window.grab().toImage())
        assert pictures[-1] not in pictures[:-1]
        player.choose(*["Back"] * len(path))


def test_choices_made_with_the_mouse_start_the_game_and_outlast_the_window(sit_down):
    player = sit_down()
    player.click_row("Maze and ghosts")
    player.click_row("Ghosts", arrow=1)
    player.click_row("Speed", arrow=-1)
    player.click_row("Difficulty")
    player.click_row("easy")
    player.window.close()
    player = sit_down()
    player.click_row("Play")
    setup = player.session.setup
    assert (setup.ghosts, setup.difficulty, setup.speed_percent) == ("greedy", "easy", 90)


def test_a_typed_name_that_is_refused_stays_plain_text(sit_down):
    player = sit_down()
    player.choose("Maze and ghosts", "Ghosts", "Other…")
    dialog = player.window.findChild(QInputDialog)
    dialog.setTextValue("<b>nobody")
    dialog.accept()
    assert "<b>nobody" in player.notice
    assert player.window.banner.textFormat() is Qt.TextFormat.PlainText
    assert player.rows["Ghosts"] == "bfs"


def test_a_saved_replay_opens_in_its_own_window(sit_down, tmp_path):
    player = sit_down(seed=0)
    player.wait(1)
    player.press("Escape")
    ticks = player.state.ticks
    player.choose("Save replay…")
    answer_with_file(player, tmp_path / "mine")
    player.choose("Title screen", "Open a replay…")
    answer_with_file(player, tmp_path / "mine.replay")
    viewer = player.window.findChild(ReplayWindow)
    assert viewer.transport.playback.replay.ticks == ticks
    viewer.close()


def test_full_screen_is_switched_and_remembered(sit_down):
    sit_down().press("F11")
    player = sit_down()
    assert player.window.isFullScreen()
    player.press("F11")
    assert not player.window.isFullScreen()


def test_keys_a_hint_and_losing_focus_reach_the_game(sit_down, qtbot):
    player = sit_down(seed=0)
    qtbot.keyPress(player.window, Qt.Key.Key_N)
    player.wait(1)
    qtbot.keyRelease(player.window, Qt.Key.Key_N)
    ticks = player.state.ticks
    player.wait(1)
    assert player.state.ticks == ticks > 2
    player.click_hint("play")
    assert not player.session.paused
    QApplication.sendEvent(player.window, QFocusEvent(QEvent.Type.FocusOut))
    assert player.session.paused


def test_closing_the_window_keeps_the_score_so_far(sit_down):
    player = sit_down(seed=0)
    player.wait(3)
    points = player.state.score
    player.window.close()
    assert sit_down(seed=0).cabinet.best_points == points > 0


def test_a_maze_is_chosen_in_a_file_dialog(sit_down, tmp_path):
    (path := tmp_path / "mine.lay").write_text("%P.%")
    player = sit_down()
    player.choose("Maze and ghosts", "Maze", "From a file…")
    answer_with_file(player, path)
    assert player.cabinet.game.maze.name == "mine.lay"


def test_an_overlay_that_fails_is_switched_off(sit_down, monkeypatch):
    monkeypatch.setattr(Overlay, "draw", Faulty.choose)
    player = sit_down(seed=0)
    player.press("T")
    player.window.grab()
    assert ("oops" in player.notice, player.cabinet.settings.show_minds) == (True, False)
