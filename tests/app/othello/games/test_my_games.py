import json
from pathlib import Path

import pytest

from parlour.app import links
from parlour.app.othello.games.old_sessions import migrate
from parlour.app.othello.games.stored import TimeControl, name_of
from parlour.app.othello.games.unfinished import latest
from parlour.app.othello.play.outside_engines import OutsideEngine
from parlour.errors import ParlourError
from parlour.othello import Colour, parse_move

FIXTURES = Path(__file__).parents[3] / "fixtures" / "othello"
SESSION = "othello-session-1.json"


def kept(app, search=""):
    return [game.listing.moves for _, game in app.games.listed(search)]


def comments(app):
    games = (app.games.find(game_id) for game_id, _ in app.games.listed())
    return sorted(it.comment for game in games for it in game.record.root.walk() if it.comment)


def test_looking_keeps_nothing_until_something_is_changed(app, store):
    looked = app.look_at("(;GM[2]PB[Zoë];B[f5](;W[d6];B[c3])(;W[f6]))")
    looked.go_to_ply(1)
    looked.play(parse_move("f6"))
    assert not store.blobs
    looked.comment(looked.study.node, "Diagonal")
    assert kept(app, "ZOE f5d6") == ["f5d6c3"]
    assert kept(app, "zoe d6") == []


def test_what_is_too_large_for_a_link_is_kept_so_that_it_has_an_address(app, monkeypatch):
    monkeypatch.setattr(links, "MAX_LINK_CHARACTERS", 12)
    assert app.look_at("f5d6c3").game.id


def test_every_game_is_kept_and_the_latest_unfinished_is_offered(app, start, store):
    assert latest(store) is None
    for moves in ["f5", "d3"] * 6 + ["c4c3", "e6f4e3f6g5d6e7f5c5", ""]:
        app.begin()
        app.play(moves)
    assert len(kept(start())) == 14
    summary, address = latest(store)
    assert summary == "Move 3: Black 3, White 3"
    assert start().resume(address.rpartition("/")[2]).game.transcript() == "c4c3"


@pytest.mark.parametrize("has_read_the_first", [True, False])
def test_two_tabs_that_change_one_game_at_once_keep_both(app, start, store, has_read_the_first):
    app.games.keep(game := app.look_at("f5d6").game)
    name, other = name_of(game.id), start()
    original, first, second = store.read(name), app.study(game.id), other.study(game.id)
    first.comment(first.study.node, "one")
    if not has_read_the_first:
        store.write(name, original)  # as in a browser, where each tab has a copy of the store
    second.comment(second.study.node, "two")
    app.games.refresh(name)
    assert comments(start()) == ["one", "two"]


def test_stepping_through_a_stale_game_overwrites_nothing(app, start):
    app.games.keep(game := app.look_at("f5d6").game)
    first, second = app.study(game.id), start().study(game.id)
    first.comment(first.study.node, "one")
    second.go_to_ply(0)
    assert (comments(start()), kept(start())) == (["one"], ["f5d6"])


def test_play_goes_on_while_the_disk_is_full_and_is_saved_later(app, start, store, monkeypatch):
    def refuse(name, content):
        raise ParlourError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(store, "write", refuse)
        for moves in ("f5d6", "d3"):
            app.begin()
            app.play(moves)
    assert (kept(app), [*filter(None, app.notices)]) == (["d3", "f5d6"], ["The disk is full."])
    app.play("c3")
    assert kept(start()) == ["d3c3", "f5d6"]


@pytest.mark.parametrize(
    "fields", [{"version": 2}, {"sgf": "(;GM[2];B[a1])"}, {"sgf": ""}, {"match": 3}, {"place": []}]
)
def test_a_damaged_or_newer_game_is_named_and_left_alone(app, store, fields):
    content = json.dumps(json.loads((FIXTURES / "game-v1.json").read_text()) | fields).encode()
    store.write(name_of("a"), content)
    with pytest.raises(ParlourError, match=r"othello-game-a\.json.*left alone"):
        app.games.find("a")
    assert (len(kept(app)) + len(app.games.problems), store.read(name_of("a"))) == (1, content)


def test_a_game_of_version_1_opens(app, store):
    store.write(name_of("a-1"), (FIXTURES / "game-v1.json").read_bytes())
    session = app.resume("a-1")
    assert (app.moves, session.specs[Colour.WHITE]) == ("f5d6", "level:4")
    assert session.clock.seconds_left == (171, 182)


def migrated(app, store, version):
    store.write(SESSION, (FIXTURES / f"session-v{version}.json").read_bytes())
    for _twice in range(2):
        assert migrate(store, app.preferences, pytest.fail) == [SESSION]
    return [app.games.find(game_id) for game_id, _ in app.games.listed()]


def test_a_session_of_version_1_opens_whole(app, store):
    studied, played = migrated(app, store, 1)
    study = studied.study
    assert (study.node.game().transcript(), study.next_move) == ("f5f6", parse_move("e6"))
    assert (study.record.black, study.node.comment) == ("Zoë", "The diagonal opening")
    assert app.study(studied.id).review.game.transcript() == "f5d6c3"
    assert (studied.match, app.resume(played.id).game.transcript()) == (None, "d3c5")
    assert (app.setup.opponent, app.setup.timing) == ("level:4", (TimeControl(180, 2),) * 2)


def test_a_session_of_version_2_opens_whole(app, store):
    (game,) = migrated(app, store, 2)
    session = app.resume(game.id)
    assert session.clock.timing == (TimeControl(600), TimeControl(30, 2))
    assert (app.moves, session.clock.seconds_left) == ("f5d6", (600, 32))
    assert str(session.result) == "White won by resignation"


@pytest.mark.parametrize(
    "fields",
    [
        {"version": 3},
        {"games": []},
        {"games": [{"sgf": "(;GM[2];B[a1])", "line": "a1", "ply": 0, "own": True}]},
        {"players": ["human", "\0"]},
        {"time_control": [0, 0]},
        {"seconds_left": [float("nan"), 1.0]},
    ],
)
def test_a_damaged_or_newer_session_is_named_and_not_removed(app, store, fields):
    content = json.dumps(json.loads((FIXTURES / "session-v2.json").read_text()) | fields).encode()
    store.write(SESSION, content)
    assert (latest(store), migrate(store, app.preferences, app.notices.append)) == (None, [])
    assert SESSION in app.notices[-1]
    assert [*store.blobs.values()] == [content]


@pytest.mark.parametrize("version", [1, 2])
def test_stored_preferences_open(start, store, version):
    for name, number in (("preferences", version), ("xot", 1)):
        store.write(f"othello-{name}.json", (FIXTURES / f"{name}-v{number}.json").read_bytes())
    choices = (app := start()).preferences.choices
    assert (choices.shows_dots, choices.depth, choices.threads) == (False, 18, 2)
    assert choices.engines == [OutsideEngine("Edax", "NBoard", "edax -nboard", "bin", 21)]
    assert choices.setup.handicap == [0, -2][version - 1]
    assert app.preferences.analyst.outside is None  # where no program can run
    assert app.look_at("f5d6c5f4e3c6d3f6").study.imposed == 8
