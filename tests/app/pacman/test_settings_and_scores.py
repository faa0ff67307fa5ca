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
from parlour.pacman import parse_maze


def test_given_choices_beat_saved_ones_without_replacing_them(sit_down, store):
    Preferences(store, pytest.fail).change(ghosts="greedy", difficulty="hard")
    player = sit_down(ghosts="arcade", maze="random:2")
    player.games.toggle("muted")
    assert (player.session.setup.ghosts, player.session.setup.difficulty) == ("arcade", "hard")
    assert Preferences(store, pytest.fail).current == Settings(
        ghosts="greedy", difficulty="hard", muted=True
    )


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULT_KEYS)), st.sampled_from("WASDPRXY"))))
def test_rebinding_gives_no_key_two_jobs_and_leaves_no_job_without_a_key(changes):
    keys = DEFAULT_KEYS
    for command, key in changes:
        keys = rebound(keys, command, key)
        bound = [name for names in keys.values() for name in names]
        assert keys[command][0] == key
        assert len(bound) == len(set(bound))
        assert all(keys.values())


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
    assert player.table == []
    assert "set aside" in player.notices[0]
    assert store.read(f"pacman-{name}.json.damaged-1") == text


def test_play_goes_on_when_nothing_can_be_saved(sit_down, store, trap):
    store.write = Mock(side_effect=ParlourError("Cannot write."))
    player = sit_down(maze=trap)
    player.lose()
    assert player.table == [20]
    assert "Cannot write" in player.notices[0]


def test_two_copies_keep_each_others_settings(store):
    first, second = Preferences(store, pytest.fail), Preferences(store, pytest.fail)
    first.change(muted=True)
    second.change(volume_percent=10)
    assert Preferences(store, pytest.fail).current == Settings(muted=True, volume_percent=10)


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
    assert player.table == []
    assert store.read("pacman-scores.json") is None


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


def test_a_high_score_belongs_to_its_maze_ghosts_and_difficulty(sit_down, trap):
    player = sit_down(maze=trap)
    player.lose()
    assert (player.table, player.games.places(player.session)) == ([20], {0: 1})
    others = [{}, {"ghosts": "greedy"}, {"difficulty": "hard"}, {"maze": "classic"}]
    assert [sit_down(**{"maze": trap, **other}).table for other in others] == [[20], [], [], []]


def test_a_table_keeps_the_best_and_ties_go_to_the_older(store):
    scores = HighScores(store, pytest.fail)
    for day, points in enumerate([*range(10, 10 + TABLE_LENGTH), 19, 5], 1):
        scores.add("table", Score(points, 1, datetime(2020, 1, day)))
    assert [score.when.day for score in scores.table("table")] == [10, 11, *range(9, 1, -1)]


@pytest.mark.parametrize(("typed", "kept"), [("a.b. c", "ABC"), ("\uff41\uff12", "A2"), ("", "")])
def test_a_game_keeps_its_initials_and_its_best_score(store, typed, kept):
    scores, now = HighScores(store, pytest.fail), datetime(2020, 1, 1)
    scores.add("table", Score(10, 1, now, game="a"))
    scores.sign("table", "a", typed)
    for points in 30, 20:
        scores.add("table", Score(points, 1, now, game="a"))
    for refused in "ABCD", "<b>":
        with pytest.raises(ParlourError, match="up to three"):
            scores.sign("table", "a", refused)
    assert scores.table("table") == [Score(30, 1, now, kept, "a")]
