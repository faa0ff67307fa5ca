import dataclasses

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog

from parlour.app.pacman.layers import Layer
from parlour.app.pacman.palette import choose_palette
from parlour.app.pacman.settings import Preferences
from parlour.cli.pacman.replay import watch
from parlour.gui import application
from parlour.gui.pacman.replay_window import ReplayWindow
from parlour.pacman import Game, RandomAgent, save_replay
from parlour.pacman.replay.timeline import record_agent
from parlour.support.store import FolderStore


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
        self.window.catch_up()
        return self.window.transport.playback.tick

    def wait(self, seconds):
        for _ in range(seconds * 64):
            self.now += 1 / 64
            self.window.catch_up()
        return self.window.transport.playback.tick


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
    viewer.qtbot.keyClick(viewer.window.speed_box, Qt.Key.Key_8)
    assert viewer.wait(1) == 570
    viewer.press(Qt.Key.Key_Space)
    assert (viewer.wait(1), viewer.window.play_button.text()) == (570, "Play")
    viewer.window.seek_bar.setValue(100)
    assert viewer.press(Qt.Key.Key_Comma) == 99


def test_the_menu_chooses_layers_and_ghosts(viewer):
    before = viewer.window.grab().toImage()
    for action in viewer.window.overlay_menu.actions():
        if action.text() in ("Routes", "Inky"):
            action.trigger()
    viewer.window.catch_up()
    overlay = viewer.window.overlay
    assert (set(Layer) - overlay.layers, overlay.ghosts) == ({Layer.ROUTES}, {0, 1, 3})
    assert viewer.window.grab().toImage() != before


def test_export_writes_a_gif_or_says_why_not(viewer, tmp_path):
    viewer.window.export(tmp_path / "a.gif", 1)
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames > 1
    viewer.window.export(tmp_path / "a.gif" / "b.gif", 1)
    viewer.window.catch_up()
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
    assert not viewer.window.transport.playing


def test_the_watch_command_uses_the_saved_colours(qtbot, replay, tmp_path, monkeypatch):
    Preferences(FolderStore(), pytest.fail).change(colour_blind=True, reduced_flashing=True)
    save_replay(tmp_path / "a.replay", replay)
    windows = []
    monkeypatch.setattr(application, "run_window", lambda make: windows.append(make()))
    watch(tmp_path / "a.replay")
    qtbot.addWidget(windows[0])
    assert windows[0].overlay.renderer.palette == choose_palette(True, True)


def test_a_mark_leads_to_a_death_and_play_goes_on_from_there(viewer, qtbot):
    viewer.wait(1)
    window, mark = viewer.window, viewer.window.marked_bar.marks[0]
    assert mark.toolTip().startswith("Caught at")
    qtbot.mouseClick(mark, Qt.MouseButton.LeftButton)
    tick = viewer.press("h")
    qtbot.addWidget(window.game_window)
    assert tick == window.transport.landmarks[0].tick - 180
    assert window.game_window.cabinet.game.state == window.transport.playback.game.state


def test_a_click_on_marks_that_overlap_goes_to_the_nearer(viewer, qtbot):
    viewer.wait(1)
    transport, bar = viewer.window.transport, viewer.window.marked_bar
    first = transport.landmarks[0]
    transport.landmarks.append(first._replace(tick=first.tick + bar.slider.maximum() // 100))
    bar.refresh()
    place = bar.marks[0].geometry().center()
    assert bar.childAt(place) is bar.marks[-1]
    qtbot.mouseClick(bar.marks[-1], Qt.MouseButton.LeftButton, pos=place - bar.marks[-1].pos())
    assert transport.wanted_tick == first.run_up
