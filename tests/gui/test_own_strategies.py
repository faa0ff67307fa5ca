"""Users' code in the windows: it runs when they name it, and never because a file does."""

import json
import sys

import pytest
from PySide6.QtWidgets import QInputDialog

from parlour.app.pacman.settings import Preferences
from parlour.errors import ParlourError
from parlour.gui.othello.window import OthelloWindow
from parlour.gui.pacman.replay_window import ReplayWindow
from parlour.gui.pacman.window import PacmanWindow
from parlour.othello import Colour, make_player
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.pacman import Game, RandomAgent, load_maze
from parlour.pacman.replay.replay import load_replay, save_replay
from parlour.pacman.replay.summary import summarise
from parlour.pacman.replay.timeline import record_agent
from parlour.pacman.rules.steering import find_preset
from parlour.support.store import FolderStore

SOURCE = """
import pathlib
pathlib.Path(__file__).with_name("imported").touch()

class Mine:
    def choose(self, seen, *_):
        return max(seen.exits)

class Faulty:
    def choose(self, *_):
        return 1 / 0
"""


@pytest.fixture
def imported(tmp_path, monkeypatch):
    """The file that `mine.py` leaves when it is imported."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "mine.py").write_text(SOURCE)
    return tmp_path / "imported"


@pytest.fixture
def show(qtbot):
    def show_window(window):
        qtbot.addWidget(window)
        window.show()
        return window

    return show_window


def choose(window, *labels):
    for label in labels:
        window.cabinet.menu.select(
            [item.label for item in window.cabinet.menu.page.items].index(label)
        )
        window.cabinet.menu.activate()


@pytest.mark.parametrize(
    ("way_there", "way_on"),
    [(("Watch", "Agent"), ("Start",)), (("Maze and ghosts", "Ghosts"), ("Back", "Play"))],
)
def test_other_takes_a_users_class_and_shows_its_traceback(imported, show, way_there, way_on):
    window = show(PacmanWindow(clock=lambda: 0))
    choose(window, *way_there, "Other…")
    dialog = window.findChild(QInputDialog)
    dialog.setTextValue("mine.py:Faulty")
    dialog.accept()
    choose(window, *way_on)
    for frame in range(200):
        window.cabinet.advance(0.05 * frame)
    window.catch_up()
    assert window.cabinet.session.paused
    assert "mine.py:Faulty failed" in window.banner.text()
    assert "return 1 / 0" in window.banner.text()


def test_the_othello_window_shows_a_players_traceback(imported, show, qtbot):
    window = show(OthelloWindow("mine.py:Faulty", "human"))
    qtbot.waitUntil(lambda: "return 1 / 0" in window.play_panel.announcement.text(), timeout=30_000)


def test_a_replay_plays_without_its_ghosts_code(imported, show, tmp_path):
    game = Game(ghosts=find_preset("mine.py:Mine"))
    save_replay(tmp_path / "a.replay", record_agent(game, RandomAgent, max_ticks=600))
    imported.unlink()
    (tmp_path / "mine.py").write_text(f"{SOURCE}# Edited, so it would be run again.\n")
    replay = load_replay(tmp_path / "a.replay")
    show(ReplayWindow(replay)).grab()
    summary = summarise(replay)
    assert (list(summary.ghosts), summary.score) == (["mine.py:Mine"], game.state.score)
    assert not imported.exists()


def test_saved_settings_import_nothing(imported, show):
    name = "mine.py:Mine"
    Preferences(FolderStore(), print).change(ghosts=f"bfs,pinky={name}", agent=name, maze=name)
    window = show(PacmanWindow())
    choose(window, "Watch", "Start")
    assert window.cabinet.game.steering.name == "bfs"
    assert not imported.exists()


def test_a_maze_that_is_really_python_is_only_read(imported):
    assert load_maze("mine.py").text.strip() == SOURCE.strip()
    assert not imported.exists()


@pytest.mark.parametrize(
    "spec", ["mine.py:Mine", "classic:heuristic=mine.py:Mine", "classic:heuristic=plugin:mine"]
)
def test_a_saved_othello_session_imports_nothing(imported, show, data_folder, spec):
    window = show(OthelloWindow("human", "human"))
    window.session.play(37)
    window.close()
    (saved,) = data_folder.glob("othello-session-*.json")
    saved.write_text(json.dumps(json.loads(saved.read_text()) | {"players": [spec, spec]}))
    window = show(OthelloWindow())
    assert spec in window.notice_bar.message.text()
    assert window.session.specs == dict.fromkeys(Colour, "human")
    assert not imported.exists()


def test_a_games_players_are_only_names(imported, parlour, tmp_path):
    (tmp_path / "a.sgf").write_text("(;GM[2]SZ[8]PB[mine.py:Mine]PW[mine:Mine];B[f5])")
    assert "mine.py:Mine" in parlour("othello", "convert", "a.sgf", "--to", "pgn").stdout
    assert not imported.exists()


def test_a_saved_match_cannot_choose_its_players(imported, tmp_path):
    theirs, ours = (Terms(Side(spec), Side("random")) for spec in ("mine.py:Mine", "random"))
    Match(theirs, path=tmp_path / "match.jsonl")._save()
    with pytest.raises(ParlourError, match=r"another match.*mine\.py:Mine"):
        Match(ours, path=tmp_path / "match.jsonl")
    assert not imported.exists()
    make_player("mine.py:Mine")
    assert imported.exists()
