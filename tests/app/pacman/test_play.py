import gc
import random
import tracemalloc
from pathlib import Path

import pytest

from parlour.app.pacman.hints import headline_for, hints_for, key_for
from parlour.app.pacman.pacer import MAX_CATCH_UP_TICKS
from parlour.app.pacman.play import session as session_module
from parlour.errors import ParlourError
from parlour.pacman import Direction
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.rules.state import Phase

ARROWS = ("Up", "Down", "Left", "Right")
GUARD = f"pinky={Path(__file__).parents[3] / 'examples' / 'ghost_targeting.py'}:Guard"


def test_scripted_keys_play_from_the_title_to_game_over_and_again(sit_down):
    player, rng = sit_down(), random.Random(1)
    player.choose("Arcade")
    opening = player.state.copy()
    while not player.cabinet.game.over:
        player.press(rng.choice(ARROWS))
        player.wait(0.5)
    assert not player.menu.is_open
    player.wait(2)
    assert player.rows["Score"] == str(player.state.score) != "0"
    player.choose("Play again")
    assert player.state == opening


def test_a_route_repeats_in_the_arcade_whatever_the_settings(sit_down):
    player, endings = sit_down(), []
    for speed in (100, 150):
        player.cabinet.change(ghosts="greedy", maze="random:3", speed_percent=speed)
        player.choose("Arcade")
        for key in ("Left", "Down", "Left", "Up", "Left", "Up", "Right"):
            player.press(key)
            player.wait(1.5, frames_a_second=4)
        game = player.cabinet.game
        endings.append((game.seed, game.state.copy()))
        assert (game.maze.name, game.steering.name) == ("classic", "arcade")
        assert (game.options.ghost_speed_percent, game.options.pass_through) == (100, True)
        player.press("Esc")
        player.choose("Title screen")
    assert endings[0] == endings[1]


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
    player.cabinet.change(speed_percent=percent)
    player.menu.refresh()
    player.choose("Play")
    player.wait(5, frames_a_second)
    assert 3 * percent - player.state.ticks in (0, 1)


@pytest.mark.parametrize("key", ["P", "Space", "Esc"])
def test_time_spent_paused_or_in_a_long_hitch_is_not_made_up(sit_down, key):
    player = sit_down(seed=0)
    player.press(key)
    player.wait(3)
    assert player.state.ticks == 0
    player.press(key)
    player.wait(10, frames_a_second=0.1)
    assert player.state.ticks == MAX_CATCH_UP_TICKS


@pytest.mark.parametrize(
    ("agent", "wanted", "paused"),
    [(None, True, True), (None, False, False), ("random", True, False)],
)
def test_losing_focus_pauses_a_persons_game(sit_down, agent, wanted, paused):
    player = sit_down(seed=0, agent=agent)
    player.cabinet.change(pause_unfocused=wanted)
    player.controls.lose_focus()
    assert player.session.paused is paused


def test_restart_and_switching_ghosts_need_the_game_stopped(sit_down):
    player = sit_down(seed=0)
    player.wait(1)
    player.press("R", "G")
    assert (player.state.ticks > 0, player.cabinet.game.steering.name) == (True, "bfs")
    player.press("P", "G")
    assert player.cabinet.game.steering.name == "greedy"
    player.press("R")
    assert (player.state.ticks, player.cabinet.game.steering.name) == (0, "bfs")


def test_switching_ghosts_comes_round_to_ones_own_again(sit_down):
    player, names = sit_down(ghosts=GUARD), []
    player.press("P")
    for _ in range(5):
        player.press("G")
        names.append(player.cabinet.game.steering.name)
    assert names == ["bfs", "greedy", "arcade", "random", GUARD]
    player.click_hint("custom")
    player.press("Esc")
    player.choose("See them think", "Ghosts", GUARD)
    assert player.cabinet.game.steering.name == GUARD


def test_other_starts_from_the_ghosts_that_were_named(sit_down):
    player = sit_down(ghosts=GUARD)
    player.press("Esc")
    player.choose("See them think", "Ghosts", "Other…")
    assert player.cabinet.dialogs.ask_text.call_args.args[1] == GUARD


def test_the_hints_slow_step_and_rewind_the_game(sit_down):
    player = sit_down(seed=0)
    player.wait(3, frames_a_second=4)
    player.click_hint("slow")
    player.wait(1, frames_a_second=4)
    before = player.state.copy()
    assert before.ticks == 180 + 15
    player.click_hint("pause")
    for _ in range(session_module.REWIND_TICKS):
        player.click_hint("step")
    assert player.state.ticks == before.ticks + session_module.REWIND_TICKS
    player.click_hint("rewind")
    assert player.state == before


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


class Faulty:
    def __init__(self, *_):
        pass

    def choose(self, *_):
        raise ZeroDivisionError("oops\x1b[2J")


def test_a_crashing_agent_pauses_the_game_and_shows_its_traceback(sit_down, monkeypatch, capsys):
    monkeypatch.setitem(AGENTS, "faulty", Faulty)
    player = sit_down(agent="faulty", seed=0)
    player.wait(5)
    assert player.session.paused
    assert "oops" in player.notice
    assert capsys.readouterr().err.count("ZeroDivisionError: oops\\x1b[2J") == 1


def test_a_game_that_nothing_ends_stops_when_its_recording_is_full(sit_down, monkeypatch):
    monkeypatch.setattr(session_module, "MAX_TICKS", 100)
    player = sit_down(seed=0)
    player.wait(4)
    assert (player.state.ticks, player.menu.page.title) == (100, "Game over")


def test_the_demo_plays_on_and_on_in_steady_memory(sit_down, trap):
    player = sit_down()
    player.cabinet.change(maze=trap)
    sizes, first = [], player.cabinet.game
    tracemalloc.start()
    for _ in range(2):
        player.wait(120, frames_a_second=4)
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert player.cabinet.game is not first
    assert sizes[1] - sizes[0] < 20_000


@pytest.mark.parametrize(
    "act",
    [
        lambda player: player.wait(0.1),
        lambda player: player.press("L"),
        lambda player: player.controls.lose_focus(),
        lambda player: player.cabinet.notify("News."),
    ],
)
def test_a_frame_is_asked_for_only_when_something_has_changed(sit_down, act):
    player = sit_down(seed=0)
    assert [player.cabinet.take_changed() for _ in range(2)] == [True, False]
    act(player)
    assert [player.cabinet.take_changed() for _ in range(2)] == [True, False]


def test_time_spent_out_of_sight_does_not_count(sit_down):
    player = sit_down(seed=0)
    player.cabinet.suspend()
    player.cabinet.advance(100)
    assert player.state.ticks == 0


def test_a_notice_stays_long_enough_to_be_read_even_after_a_hitch(sit_down):
    player = sit_down(seed=0)
    player.cabinet.notify("Something happened.")
    player.wait(10, frames_a_second=0.1)
    player.wait(2)
    assert player.notice == "Something happened."
    player.wait(2)
    assert not player.notice


def test_hints_name_the_keys_or_buttons_in_use(sit_down):
    cabinet = sit_down(seed=0).cabinet
    assert [key_for(hint, cabinet) for hint in hints_for(cabinet)] == ["↑↓←→", "P", "T", "Esc"]
    cabinet.controls.plug_gamepad(True)
    assert [key_for(hint, cabinet) for hint in hints_for(cabinet)][1:] == ["X", "Y", "B"]


def test_the_headline_says_why_a_game_sets_no_high_score(sit_down):
    headlines = [headline_for(sit_down(**each).cabinet) for each in ({}, {"seed": 0}, {"level": 2})]
    assert headlines == [("", "demo"), ("high score", "0"), ("no high score", "practice")]


def test_the_offer_to_stop_a_slow_mind_is_withdrawn_when_the_answer_comes(sit_down):
    player = sit_down(seed=0)
    player.session.minds.overdue = lambda: "The agent"
    player.wait(0.1)
    assert list(player.rows) == ["Keep waiting", "Stop it"]
    player.session.minds.overdue = lambda: None
    player.wait(0.1)
    assert (player.menu.is_open, player.state.ticks > 0) == (False, True)
