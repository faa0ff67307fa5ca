import pytest

from parlour.app.pacman.art.layers import Layer
from parlour.app.pacman.replay.viewer import SEEK_SLICE_TICKS, Viewer
from parlour.pacman import Game, RandomAgent
from parlour.pacman.replay.timeline import record_agent


@pytest.fixture(scope="module")
def replay():
    return record_agent(Game(), RandomAgent, max_ticks=2500)


@pytest.fixture
def transport(replay):
    transport = Viewer(replay)
    transport.advance(0)
    return transport


def press(transport, key, now=0):
    transport.keys[key]()
    transport.advance(now)
    return transport.playback.tick


def test_steps_and_jumps(transport):
    keys = "Right", ".", ",", ",", "N", "B", "Left"
    assert [press(transport, key) for key in keys] == [300, 301, 300, 299, 300, 285, 0]
    assert not transport.advance(1)


def test_a_long_seek_comes_in_slices_and_play_starts_again_from_the_end(transport):
    assert press(transport, "End") == SEEK_SLICE_TICKS
    transport.advance(0)
    assert (transport.playback.tick, transport.playing) == (2500, False)
    assert transport.stretch(10) == range(1900, 2500)
    assert (press(transport, "Space"), transport.playing) == (0, True)


def test_play_waits_while_the_seek_bar_is_held(transport):
    for held, now, tick in (True, 0.25, 0), (False, 0.5, 15):
        transport.hold(held)
        transport.advance(now)
        assert transport.playback.tick == tick


def test_switching_the_overlay_keeps_the_choice_of_ghosts(transport):
    transport.toggle_part("Inky")
    for layers in {layer.value for layer in Layer}, set():
        press(transport, "T")
        assert transport.hidden == {"Inky", *layers}
