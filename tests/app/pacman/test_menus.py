import json
from datetime import datetime
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.app.pacman.commands import DEFAULT_KEYS, rebound
from parlour.app.pacman.play.scores import TABLE_LENGTH, HighScores, Score, table_name
from parlour.app.pacman.settings import Preferences, Settings
from parlour.errors import ParlourError
from parlour.pacman import Direction, parse_maze


def test_given_choices_beat_saved_ones_without_replacing_them(sit_down, store):
    Preferences(store, pytest.fail).change(ghosts="greedy", difficulty="hard")
    player = sit_down(ghosts="arcade", maze="random:2")
    player.press("M")
    assert (player.session.setup.ghosts, player.session.setup.difficulty) == ("arcade", "hard")
    assert Preferences(store, pytest.fail).current == Settings(
        ghosts="greedy", difficulty="hard", muted=True
    )


def test_practice_starts_at_the_chosen_level(sit_down):
    player = sit_down()
    player.choose("Practice")
    player.hold("Right")
    player.wait(1)
    player.controls.release("Right")
    level = int(player.rows["Level"])
    player.choose("Start arcade")
    assert player.state.level == level > 5


def test_an_agent_can_be_watched(sit_down):
    player = sit_down()
    player.choose("Watch", "Start")
    player.wait(5)
    assert player.state.score > 0
    assert player.session.unranked_because == "agent"


def test_a_maze_file_is_opened_and_a_bad_one_changes_nothing(sit_down, trap, tmp_path):
    (bad := tmp_path / "bad.lay").write_text("%..%")
    player = sit_down()
    player.choose("Maze and ghosts")
    for path in (trap, bad):
        player.choose("Maze", "From a file…")
        player.answer("ask_maze", path)
        assert player.cabinet.game.maze.name == "trap.lay"
    assert "has no P" in player.notice


def test_a_rebound_key_steers_next_time(sit_down):
    player = sit_down()
    player.choose("Settings", "Keys", "up")
    player.press("I", "Return", "Esc")
    assert player.rows["up"] == "I / Up"
    player = sit_down(seed=0)
    player.press("I")
    player.wait(0.1)
    assert player.state.pacman.wish is Direction.UP


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULT_KEYS)), st.sampled_from("WASDPRXY"))))
def test_rebinding_gives_no_key_two_jobs_and_leaves_no_job_without_a_key(changes):
    keys = DEFAULT_KEYS
    for command, key in changes:
        keys = rebound(keys, command, key)
        bound = [name for names in keys.values() for name in names]
        assert keys[command][0] == key
        assert len(bound) == len(set(bound))
        assert all(keys.values())


def test_saved_names_that_are_gone_or_not_built_in_are_not_used(sit_down, store, tmp_path):
    (code := tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    Preferences(store, pytest.fail).change(maze="gone.lay", ghosts=f"{code}:A", agent=f"{code}:B")
    player = sit_down()
    player.choose("Watch", "Start")
    assert (player.session.setup.agent, player.session.ghosts) == ("lookahead", "bfs")
    assert "gone.lay" in player.notice
    assert "mine.py:A" in player.notice
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("settings", {"muted": "yes"}),
        ("settings", {"keys": {"jump": ["J"]}}),
        ("settings", {"keys": {"up": "Up"}}),
        ("scores", {"tables": {"a": [{"points": 1}]}}),
        ("scores", {"tables": {"a": [3]}}),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_game_starts(sit_down, store, name, fields):
    store.write(f"pacman-{name}.json", text := json.dumps({"version": 1, **fields}).encode())
    player = sit_down(seed=0)
    assert "set aside" in player.notice
    assert store.read(f"pacman-{name}.json.damaged-1") == text


def test_play_goes_on_when_nothing_can_be_saved(sit_down, store, trap):
    store.write = Mock(side_effect=ParlourError("Cannot write."))
    player = sit_down(maze=trap)
    player.lose()
    assert "Cannot write" in player.notice
    player.choose("Play again")
    assert player.cabinet.best_points == 20


def test_two_copies_keep_each_others_settings(store):
    first, second = Preferences(store, pytest.fail), Preferences(store, pytest.fail)
    first.change(muted=True)
    second.change(volume_percent=10)
    assert Preferences(store, pytest.fail).current == Settings(muted=True, volume_percent=10)


def test_a_high_score_belongs_to_its_maze_ghosts_and_difficulty(sit_down, trap):
    player = sit_down(maze=trap)
    player.lose()
    assert player.rows["New high score!"] == "no. 1"
    player.choose("High scores")
    assert list(player.rows.values()).count("20") == 1
    others = [{}, {"ghosts": "greedy"}, {"difficulty": "hard"}, {"maze": "classic"}]
    bests = [sit_down(**{"maze": trap, **other}).cabinet.best_points for other in others]
    assert bests == [20, 0, 0, 0]


@pytest.mark.parametrize(
    ("choices", "keys"),
    [({}, "L"), ({}, "NP"), ({}, "BP"), ({}, "PGP"), ({"level": 2}, "")],
    ids=["slow", "step", "rewind", "switch", "practice"],
)
def test_an_assisted_game_sets_no_high_score(sit_down, trap, store, choices, keys):
    player = sit_down(maze=trap, **choices)
    player.wait(1)
    player.press(*keys)
    player.lose()
    assert player.state.score == 20
    assert "No high score" in player.rows
    player.cabinet.leave()
    assert store.read("pacman-scores.json") is None


def test_a_table_keeps_the_best_and_ties_go_to_the_older(store):
    places = [
        HighScores(store, pytest.fail).add("table", Score(points, 1, datetime(2020, 1, day)))
        for day, points in enumerate([*range(10, 10 + TABLE_LENGTH), 19, 5], 1)
    ]
    assert places == [*[1] * TABLE_LENGTH, 2, None]
    assert len(HighScores(store, pytest.fail).table("table")) == TABLE_LENGTH


def test_a_maze_is_known_by_its_drawing():
    mazes = ("%P.%\n%%%%", "a"), ("%P.%  \r\n%%%%\n", "b"), ("%.P%\n%%%%", "a")
    first, renamed, edited = (table_name(parse_maze(*each), "bfs", "easy") for each in mazes)
    assert first == renamed != edited


def test_edited_settings_get_their_missing_keys_and_numbers_in_range(store):
    fields = {"version": 1, "speed_percent": 900, "keys": {"up": ["I"]}}
    store.write("pacman-settings.json", json.dumps(fields).encode())
    wanted = Settings(speed_percent=150, keys={**DEFAULT_KEYS, "up": ("I",)})
    assert Preferences(store, pytest.fail).current == wanted


def test_a_maze_whose_file_name_is_not_utf8_is_remembered(store):
    Preferences(store, pytest.fail).change(maze="caf\udce9.lay")
    assert Preferences(store, pytest.fail).current.maze == "caf\udce9.lay"
