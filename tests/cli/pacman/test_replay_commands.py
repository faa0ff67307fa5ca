import json
import os

import pytest
from PIL import Image, ImageSequence

GAME = "--ghosts", "greedy", "--seed", 5, "--level", 2, "--json"


@pytest.fixture(scope="module")
def replay(parlour, tmp_path_factory):
    path = tmp_path_factory.mktemp("replays") / "game.replay"
    assert parlour("pacman", "replay", "record", path, *GAME).returncode == 0
    return path


def test_a_recorded_game_is_the_simulated_one(parlour, replay):
    summary = json.loads(parlour("pacman", "replay", "summary", replay, "--json").stdout)
    simulated = json.loads(parlour("pacman", "sim", *GAME).stdout)
    for key in ("score", "level", "ticks", "outcome"):
        assert summary[key] == simulated[key]


def test_a_gif_is_exported_with_no_display_and_runs_at_the_games_speed(parlour, replay, tmp_path):
    screens = "DISPLAY", "WAYLAND_DISPLAY"
    bare = {key: value for key, value in os.environ.items() if key not in screens}
    options = "--start", 3, "--seconds", 2, "--height", 290, "--overlays", "Routes, mode", "--json"
    done = parlour("pacman", "replay", "gif", replay, tmp_path / "a.gif", *options, env=bare)
    assert json.loads(done.stdout)["frames"] == 40
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.size == (232, 290)
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) == 2000


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--start", 9999], "the replay ends at"),
        (["--height", 2160], "can last at most 6 seconds"),
        (["--only", "sue"], "no ghost called 'sue'"),
    ],
)
def test_an_impossible_gif_is_refused(parlour, replay, tmp_path, options, message):
    done = parlour("pacman", "replay", "gif", replay, tmp_path / "a.gif", *options)
    assert (done.returncode, message in done.stderr) == (1, True)
    assert not (tmp_path / "a.gif").exists()


def test_a_gif_never_replaces_its_replay(parlour, replay):
    before = replay.read_bytes()
    assert parlour("pacman", "replay", "gif", replay, replay).returncode == 1
    assert replay.read_bytes() == before
