import pytest

from parlour.app.pacman.replay.viewer import SEEK_SLICE_TICKS, Viewer
from parlour.pacman import Game, RandomAgent
from parlour.pacman.replay.timeline import record_agent


@pytest.fixture(scope="module")
def replay():
    return record_agent(Game(), RandomAgent, max_ticks=2500)


@pytest.fixture
def viewer(replay):
    viewer = Viewer(replay)
    viewer.advance(0)
    return viewer


def press(viewer, key, now=0):
    viewer.keys[key]()
    viewer.advance(now)
    return viewer.playback.tick


def test_steps_and_jumps(viewer):
    keys = "ArrowRight", ".", ",", ",", "N", "B", "ArrowLeft"
    assert [press(viewer, key) for key in keys] == [300, 301, 300, 299, 300, 285, 0]
    assert not viewer.playing


def test_a_long_seek_comes_in_slices_and_play_starts_again_from_the_end(viewer):
    assert press(viewer, "End") == SEEK_SLICE_TICKS
    viewer.advance(0)
    assert (viewer.playback.tick, viewer.playing) == (2500, False)
    assert viewer.stretch(10) == range(1900, 2500)
    assert (press(viewer, "Space"), viewer.playing) == (0, True)


def test_play_waits_while_the_seek_bar_is_held(viewer):
    for held, now, tick in (True, 0.25, 0), (False, 0.5, 15):
        viewer.hold(held)
        viewer.advance(now)
        assert viewer.playback.tick == tick
