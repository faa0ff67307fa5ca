import gc
import random
import tracemalloc
from itertools import pairwise
from pathlib import Path

import pytest

from parlour.app.pacman.pacer import MAX_CATCH_UP_TICKS, Pacer
from parlour.app.pacman.play import session as session_module
from parlour.app.pacman.play.demo import Demo
from parlour.errors import ParlourError
from parlour.pacman import Direction, load_maze
from parlour.pacman.rules.state import Phase

ARROWS = ("Up", "Down", "Left", "Right")
GUARD = f"pinky={Path(__file__).parents[3] / 'examples' / 'ghost_targeting.py'}:Guard"


def test_keys_pressed_early_clear_a_maze(sit_down, tmp_path):
    (path := tmp_path / "hook.lay").write_text("%%%%%%\n%...%%\n%.%%%%\n%...P%\n%%%%%%")
    player = sit_down(maze=str(path))
    player.press("W")
    player.wait(3)
    player.press("D")
    player.wait(3.5)
    assert (player.state.level, player.state.score) == (2, 70)


@pytest.mark.parametrize("keys", [ARROWS, "WSAD"])
def test_arrows_and_wasd_steer(sit_down, keys):
    player = sit_down(seed=0)
    for key, direction in zip(keys, Direction, strict=True):
        player.press(key)
        player.wait(0.1)
        assert player.state.pacman.wish is direction


def test_a_key_still_held_takes_over_once_a_tapped_turn_is_made(sit_down):
    player = sit_down(seed=0)
    player.hold("Left")
    player.press("Up")
    player.wait(1)
    assert player.state.pacman.wish is Direction.UP
    player.wait(1.4)
    pacman = player.state.pacman
    assert (pacman.heading, pacman.wish) == (Direction.UP, Direction.LEFT)


def test_a_key_held_through_a_death_steers_the_next_life(sit_down, trap):
    player = sit_down(maze=trap)
    while player.state.phase is not Phase.DYING:
        player.wait(0.5)
    player.hold("Right")
    player.wait(3)
    assert (player.state.phase, player.state.pacman.wish) == (Phase.READY, Direction.RIGHT)


@pytest.mark.parametrize(
    ("frames_a_second", "percent"), [(24, 100), (60, 100), (144, 100), (60, 50), (60, 150)]
)
def test_speed_follows_the_setting_and_not_the_refresh_rate(sit_down, frames_a_second, percent):
    player = sit_down()
    player.games.change(speed_percent=percent)
    player.take(player.games.start(player.games.chosen_setup))
    player.wait(5, frames_a_second)
    assert 3 * percent - player.state.ticks in (0, 1)


@pytest.mark.parametrize("key", ["P", "Space"])
def test_time_spent_paused_or_in_a_long_hitch_is_not_made_up(sit_down, key):
    player = sit_down(seed=0)
    player.press(key)
    player.wait(3)
    assert player.state.ticks == 0
    player.press(key)
    player.wait(10, frames_a_second=0.1)
    assert player.state.ticks == MAX_CATCH_UP_TICKS


def test_switching_ghosts_comes_round_to_ones_own_again(sit_down):
    player, names = sit_down(ghosts=GUARD), []
    player.press("P")
    for _ in range(5):
        player.press("G")
        names.append(player.session.game.steering.name)
    assert names == ["bfs", "greedy", "arcade", "random", GUARD]


def test_holding_rewind_goes_on_winding(sit_down):
    player = sit_down(seed=0)
    player.wait(3)
    player.hold("B")
    player.wait(2)
    assert player.state.ticks == 0


@pytest.mark.parametrize(
    "choices",
    [{"maze": "nowhere"}, {"ghosts": "x"}, {"difficulty": "x"}, {"level": 0}, {"agent": "x"}],
)
def test_a_bad_choice_is_refused(sit_down, choices):
    with pytest.raises(ParlourError):
        sit_down(**choices)


def test_a_game_that_nothing_ends_stops_when_its_recording_is_full(sit_down, monkeypatch):
    monkeypatch.setattr(session_module, "MAX_TICKS", 100)
    player = sit_down(seed=0)
    player.wait(4)
    assert (player.state.ticks, player.session.over) == (100, True)


def test_a_route_repeats_in_the_arcade_whatever_the_settings(sit_down):
    player, endings = sit_down(), []
    for speed in (100, 150):
        player.games.change(ghosts="greedy", maze="random:3", speed_percent=speed)
        player.take(player.games.start(player.games.arcade_setup))
        for key in ("Left", "Down", "Left", "Up", "Left", "Up", "Right"):
            player.press(key)
            player.wait(1.5, frames_a_second=4)
        game = player.session.game
        endings.append((game.seed, game.state.copy()))
        assert (game.maze.name, game.steering.name) == ("classic", "arcade")
    assert endings[0] == endings[1]


def test_slow_motion_steps_and_rewinding(sit_down):
    player = sit_down(seed=0)
    player.wait(3, frames_a_second=4)
    player.press("R", "G", "L")  # The first two need the game stopped.
    player.wait(1, frames_a_second=4)
    before = player.state.copy()
    assert (before.ticks, player.session.ghosts) == (180 + 15, "bfs")
    player.press(*"N" * session_module.REWIND_TICKS)
    assert player.state.ticks == before.ticks + session_module.REWIND_TICKS
    player.press("B")
    assert player.state == before


def test_the_demo_plays_on_and_on_in_steady_memory(trap):
    demo, sizes = Demo(load_maze(trap), "bfs"), []
    first = demo.game
    tracemalloc.start()
    for _ in range(2):
        for _ in range(240):
            demo.advance(0.25)
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert demo.game is not first
    assert sizes[1] - sizes[0] < 20_000


def test_uneven_frames_at_sixty_hertz_each_get_one_tick():
    pacer, rng = Pacer(), random.Random(0)
    moments = [frame / 60 + rng.uniform(0, 0.003) for frame in range(600)]
    assert {pacer.ticks_for(after - before) for before, after in pairwise(moments)} == {1}
