"""A user's ghosts and agent think in other processes: the same game, and never a frozen page."""

import time

import pytest

from parlour.app.pacman.play import isolated_strategies
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.setup import Setup
from parlour.app.pacman.play.strategies import Strategies
from parlour.errors import ParlourError
from parlour.pacman import load_maze
from parlour.pacman.insight import read_minds

SOURCE = """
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
    (tmp_path / "mine.py").write_text(SOURCE)


def play_until(session, ticks):
    while session.game.state.ticks < ticks and not session.over:
        session.step()
        time.sleep(0.0005)  # Spinning would take the processor from those who are thinking.


@pytest.mark.parametrize("wait_seconds", [0, 5])
def test_the_game_is_the_one_played_in_this_process(monkeypatch, wait_seconds):
    monkeypatch.setattr(isolated_strategies, "FRAME_WAIT_SECONDS", wait_seconds)
    setup = Setup(load_maze(), "mine.py:Ghost", agent="mine.py:Agent", seed=3)
    ends = []
    for strategies in Strategies(), isolated_strategies.IsolatedStrategies():
        session = Session(setup, strategies)
        play_until(session, 500)
        session.rewind()
        play_until(session, 700)
        replay = session.timeline.replay()
        thoughts = read_minds(session.game) if wait_seconds else None
        ends.append((session.game.state, replay.tape, thoughts))
        strategies.close()
    assert ends[0] == ends[1]
    assert ends[0][2] != ()


def test_a_wrong_name_is_refused_and_the_ghosts_stay():
    session = Session(Setup(load_maze(), "mine.py:Ghost"), isolated_strategies.IsolatedStrategies())
    with pytest.raises(ParlourError, match="There is no Other"):
        session.switch_ghosts("mine.py:Other")
    play_until(session, 400)
    assert session.timeline.replay().tape.turns
    session.strategies.close()
