import pytest

from parlour.app.othello.learn import coach, moments
from parlour.app.othello.play import session
from parlour.app.othello.study import reviewing, studying


@pytest.fixture(autouse=True)
def quick_searches(monkeypatch):
    monkeypatch.setattr(studying, "ANALYSIS_SECONDS", 0.001)
    monkeypatch.setattr(coach, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(moments, "DEPTH", 2)
    monkeypatch.setattr(reviewing, "DEFAULT_DEPTH", 2)
    monkeypatch.setattr(session, "PACE_SECONDS", 0)


@pytest.fixture
def launch(device):
    """A game as the command line or the workshop starts it."""

    def launch(black="human", white="human", **host):
        options = {"othello": {"black": black, "white": white, "seed": 1}}
        return device.open("othello/launch", options=options, **host)

    return launch
