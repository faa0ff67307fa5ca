import json
from pathlib import Path

import pytest

from parlour.app.othello.controller import Mode
from parlour.app.othello.games.autosave import DELAY_SECONDS
from parlour.app.othello.play.clock import TimeControl
from parlour.app.othello.play.session import EARLIER_GAMES
from parlour.othello import Colour, parse_move

FIXTURES = Path(__file__).parents[3] / "fixtures" / "othello"
NAME = "othello-session-1.json"


@pytest.fixture
def left(app):
    """A game that has been played and closed."""
    app.session.set_time_control(TimeControl(180, 2))
    app.play("f5d6c3")
    app.wait(7)
    app.do("undo")
    app.close()
    return app.session


def rewrite(store, **fields):
    store.write(NAME, json.dumps(json.loads(store.read(NAME)) | fields).encode())


def test_a_closed_session_comes_back_as_it_was(left, start):
    after = start().session
    assert (after.game.transcript(), after.study.record.game.transcript()) == ("f5d6", "f5d6c3")
    assert after.specs == left.specs
    assert list(after.clock.banked.values()) == [184, 175]


def test_moves_are_saved_without_closing(app, store):
    app.play("f5")
    app.wait(DELAY_SECONDS)
    assert json.loads(store.read(NAME))["games"][-1]["line"] == "f5"


def test_an_empty_session_comes_back_without_complaint(start):
    start("human", "level:7").close()
    app = start()
    assert (app.session.specs[Colour.WHITE], app.notices) == ("level:7", [])


def test_naming_players_begins_a_new_game_and_keeps_the_old(left, start):
    app = start("human", "random")
    assert not app.moves
    app.do("earlier")
    assert (app.controller.mode, app.moves) == (Mode.STUDY, "f5d6")


def test_only_a_few_earlier_games_are_kept(app):
    for _ in range(3 * EARLIER_GAMES):
        app.play("f5")
        app.do("new")
    assert len(app.session.earlier) == EARLIER_GAMES


@pytest.mark.parametrize(
    "spec", ["gtp:some-engine", " NBoard :engine", "mine.py:Player", "a.b:C", "engine:Mine"]
)
def test_a_saved_outside_player_is_not_seated(left, start, store, spec):
    rewrite(store, players=[spec, "human"])
    app = start()
    assert (app.session.specs[Colour.BLACK], app.workers) == ("human", [])
    assert spec in app.notices[-1]
    assert app.session.withheld == {Colour.BLACK: spec}


def test_two_windows_keep_a_game_each(start):
    apps = [start("human", "human") for _ in range(2)]
    for app, name in zip(apps, ("f5", "d3"), strict=True):
        app.play(name)
    for app in apps:
        app.close()
    assert [start().moves for _ in range(2)] == ["f5", "d3"]


@pytest.mark.parametrize(
    "fields",
    [
        {"games": []},
        {"games": [{"sgf": "(;GM[2])", "line": "a1", "ply": 0, "own": True}]},
        {"games": [{"sgf": "(;GM[2])", "line": "f5", "ply": 9, "own": True}]},
        {"players": ["human"]},
        {"players": ["human", "\0"]},
        {"time_control": [1, 2, 3]},
        {"time_control": [0, 0]},
        {"white_time_control": [60, -1]},
        {"seconds_left": [float("nan"), 1.0]},
    ],
)
def test_a_damaged_session_is_set_aside(left, start, store, fields):
    rewrite(store, **fields)
    app = start()
    assert "set aside" in app.notices[-1]
    assert not app.moves


def test_a_newer_session_is_left_alone(left, start, store):
    rewrite(store, version=3)
    content, app = store.read(NAME), start()
    assert "newer" in app.notices[-1]
    app.close()
    assert store.read(NAME) == content


def test_a_session_of_version_1_opens_whole(start, store):
    store.write(NAME, (FIXTURES / "session-v1.json").read_bytes())
    app = start()
    session, study = app.session, app.session.study
    assert not app.notices
    assert (app.controller.mode, study.own) == (Mode.STUDY, False)
    assert list(session.specs.values()) == ["human", "level:4"]
    assert session.time_control == TimeControl(180, 2)
    assert list(session.clock.banked.values()) == [171.5, 180]
    assert (session.game.transcript(), study.next_move) == ("f5f6", parse_move("e6"))
    assert (study.record.black, study.node.comment) == ("Zoë", "The diagonal opening")
    assert study.record.game.transcript() == "f5d6c3"
    assert app.controller.review.complete
    (earlier,) = session.earlier
    assert (earlier.record.game.transcript(), earlier.own) == ("d3c5", True)
