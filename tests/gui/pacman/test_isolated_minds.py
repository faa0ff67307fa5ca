"""A user's ghosts and agent think in other processes: the same game, and never a frozen window."""

import time

import psutil
import pytest

from parlour.app.pacman.joystick import Joystick
from parlour.app.pacman.minds import Minds
from parlour.app.pacman.session import Session, Setup
from parlour.errors import ParlourError
from parlour.gui.pacman import isolated_minds
from parlour.pacman import load_maze
from parlour.pacman.insight import read_minds

SOURCE = """
import time

class Stuck:
    def choose(self, *_):
        time.sleep(600)

class Ghost:
    asked = 0
    def choose(self, junction, dice):
        self.asked += 1
        return list(junction.exits)[(self.asked + dice.roll(3)) % len(junction.exits)]

class Agent:
    def __init__(self, rng): self.rng = rng
    def choose(self, view): return self.rng.choice(view.legal_moves())
"""


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(isolated_minds, "OVERDUE_SECONDS", 0.2)
    (tmp_path / "mine.py").write_text(SOURCE)


def play_until(session, ticks):
    while session.game.state.ticks < ticks and not session.over:
        session.step()
        time.sleep(0.0005)  # Spinning would take the processor from those who are thinking.


@pytest.mark.parametrize("glance_seconds", [0, 5])
def test_the_game_is_the_one_played_in_this_process(monkeypatch, glance_seconds):
    monkeypatch.setattr(isolated_minds, "GLANCE_SECONDS", glance_seconds)
    setup = Setup(load_maze(), "mine.py:Ghost", agent="mine.py:Agent", seed=3)
    ends = []
    for minds in Minds(), isolated_minds.IsolatedMinds():
        session = Session(setup, Joystick(), lambda game: None, minds)
        play_until(session, 500)
        session.rewind()
        play_until(session, 700)
        replay = session.timeline.replay()
        thoughts = read_minds(session.game) if glance_seconds else None
        ends.append((session.game.state, replay.tape, thoughts))
        minds.close()
    assert ends[0] == ends[1]
    assert ends[0][2] != ()


def wait_for_offer(player, qtbot):
    qtbot.waitUntil(lambda: player.wait(1) or player.menu.is_open, timeout=30_000)
    assert list(player.rows) == ["Keep waiting", "Stop it"]
    assert "mine.py:Stuck" in player.menu.item.help


@pytest.mark.parametrize("role", ["agent", "ghosts"])
def test_the_window_offers_to_stop_a_loop(sit_down, qtbot, role):
    others = set(psutil.Process().children())
    player = sit_down(**{role: "mine.py:Stuck"})
    player.cabinet.preferences.override(show_minds=True)
    wait_for_offer(player, qtbot)
    player.window.grab()
    player.choose("Stop it")
    assert player.menu.page.is_title_screen
    assert set(psutil.Process().children()) <= others


def test_a_wrong_name_is_refused_and_the_ghosts_stay(sit_down):
    player = sit_down(ghosts="mine.py:Ghost")
    with pytest.raises(ParlourError, match="There is no Other"):
        player.session.switch_ghosts("mine.py:Other")
    play_until(player.session, 400)
    assert player.session.timeline.replay().tape.turns
