import dataclasses

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog

from parlour.app.pacman.settings import Preferences
from parlour.cli.pacman.replay import watch
from parlour.gui import application
from parlour.gui.pacman.art.palette import choose_palette
from parlour.gui.pacman.minds.overlay import Layer
from parlour.gui.pacman.replay_window import SPEEDS, ReplayWindow
from parlour.pacman import Game, RandomAgent, save_replay
from parlour.pacman.replay.timeline import record_agent


class Viewer:
    """Sits at a window whose clock moves only when told to."""

    def __init__(self, qtbot, replay):
        self.qtbot, self.now = qtbot, 0.0
        self.window = ReplayWindow(replay, clock=lambda: self.now)
        qtbot.addWidget(self.window)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    def press(self, key):
        self.qtbot.keyClick(self.window, key)
        return self.window.playback.tick

    def wait(self, seconds):
        for _ in range(seconds * 64):
            self.now += 1 / 64
            self.window.catch_up()
        return self.window.playback.tick


@pytest.fixture(scope="module")
def replay():
    return record_agent(Game(), RandomAgent, max_ticks=2500)


@pytest.fixture
def viewer(qtbot, replay):
    return Viewer(qtbot, replay)


def test_it_plays_at_the_speed_chosen_and_pauses(viewer):
    assert viewer.wait(1) == 60
    viewer.press(Qt.Key.Key_Down)
    assert viewer.wait(1) == 90
    viewer.window.speed_box.setCurrentIndex(SPEEDS.index(8))
    assert viewer.wait(1) == 570
    viewer.press(Qt.Key.Key_Space)
    assert (viewer.wait(1), viewer.window.play_button.text()) == (570, "Play")


def test_steps_and_jumps(viewer):
    keys = Qt.Key.Key_Right, Qt.Key.Key_Period, Qt.Key.Key_Comma, Qt.Key.Key_Comma, Qt.Key.Key_Left
    assert [viewer.press(key) for key in keys] == [300, 301, 300, 299, 0]
    assert viewer.wait(1) == 0


def test_the_games_own_keys_step_rewind_and_switch_the_overlay(viewer):
    keys = Qt.Key.Key_Right, Qt.Key.Key_N, Qt.Key.Key_B
    assert [viewer.press(key) for key in keys] == [300, 301, 286]
    for layers in (set(), set(Layer)):
        viewer.press(Qt.Key.Key_T)
        assert viewer.window.overlay.layers == layers


def test_it_stops_at_the_end_and_then_plays_from_the_start(viewer):
    viewer.window.seek_bar.setValue(2500)
    assert (viewer.wait(1), viewer.window.playing) == (2500, False)
    viewer.window.play_button.click()
    assert 0 < viewer.wait(1) <= 60


def test_the_menu_chooses_layers_and_ghosts(viewer):
    before = viewer.window.grab().toImage()
    for action in viewer.window.overlay_menu.actions():
        if action.text() in ("Routes", "Inky"):
            action.trigger()
    overlay = viewer.window.overlay
    assert (set(Layer) - overlay.layers, overlay.ghosts) == ({Layer.ROUTES}, {0, 1, 3})
    assert viewer.window.grab().toImage() != before


def test_export_writes_a_gif_or_says_why_not(viewer, tmp_path):
    viewer.window.export(tmp_path / "a.gif", 1)
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames > 1
    viewer.window.export(tmp_path / "a.gif" / "b.gif", 1)
    assert "Cannot write" in viewer.window.message.text()


def test_a_name_typed_for_the_export_gains_its_suffix(viewer, tmp_path, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getInt", lambda *_: (1, True))
    viewer.press(Qt.Key.Key_E)
    dialog = viewer.window.findChild(QFileDialog)
    dialog.hide()  # Qt ignores `selectFile` while the name is being edited.
    dialog.selectFile(str(tmp_path / "lesson"))
    dialog.accept()
    assert (tmp_path / "lesson.gif").is_file()


def test_damage_stops_playback_with_a_message(qtbot, replay):
    tape = replay.tape.copy()
    tape.cut(replay.ticks, turns=5)
    viewer = Viewer(qtbot, dataclasses.replace(replay, tape=tape))
    viewer.press(Qt.Key.Key_End)
    assert "damaged" in viewer.window.message.text()
    assert not viewer.window.playing


def test_the_watch_command_uses_the_saved_colours(qtbot, replay, tmp_path, monkeypatch):
    Preferences(pytest.fail).change(colour_blind=True, reduced_flashing=True)
    save_replay(tmp_path / "a.replay", replay)
    windows = []
    monkeypatch.setattr(application, "run_window", lambda make: windows.append(make()))
    watch(tmp_path / "a.replay")
    qtbot.addWidget(windows[0])
    assert windows[0].overlay.renderer.palette == choose_palette(True, True)
