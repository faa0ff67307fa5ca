import json
from pathlib import Path

import pytest

from parlour.app.othello.clock import TimeControl
from parlour.app.othello.controller import Mode
from parlour.app.othello.session import EARLIER_GAMES
from parlour.othello import Colour, parse_move

FIXTURES = Path(__file__).parents[2] / "fixtures" / "othello"


@pytest.fixture
def saved(data_folder):
    return data_folder / "othello-session-1.json"


@pytest.fixture
def leave_a_game(open_window):
    def play_and_close():
        window = open_window("human", "human")
        window.session.set_time_control(TimeControl(180, 2))
        for name in ("f5", "d6", "c3"):
            window.session.play(parse_move(name))
        window.session.step(-1)
        window.close()
        return window.session

    return play_and_close


def rewrite(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def test_a_closed_window_comes_back_as_it_was(leave_a_game, open_window):
    before, after = leave_a_game(), open_window().session
    assert (after.game.transcript(), after.study.record.game.transcript()) == ("f5d6", "f5d6c3")
    assert after.specs == before.specs
    assert after.clock.banked == before.clock.banked


def test_moves_are_saved_without_closing(open_window, saved, wait):
    window = open_window("human", "human")
    window.session.play(parse_move("f5"))
    wait(lambda: saved.exists() and json.loads(saved.read_text())["games"][-1]["line"] == "f5")


def test_an_empty_session_comes_back_without_complaint(open_window):
    open_window("human", "level:7").close()
    window = open_window()
    assert window.session.specs[Colour.WHITE] == "level:7"
    assert window.notice_bar.isHidden()


def test_naming_players_begins_a_new_game_and_keeps_the_old(leave_a_game, open_window):
    leave_a_game()
    window = open_window("human", "random")
    assert not window.session.game.moves
    window.session.show_earlier()
    assert (window.controller.mode, window.session.game.transcript()) == (Mode.STUDY, "f5d6")


def test_only_a_few_earlier_games_are_kept(open_window):
    session = open_window("human", "human").session
    for _ in range(3 * EARLIER_GAMES):
        session.play(parse_move("f5"))
        session.new_game()
    assert len(session.earlier) == EARLIER_GAMES


@pytest.mark.parametrize(
    "spec", ["gtp:some-engine", " NBoard :engine", "mine.py:Player", "a.b:C", "engine:Mine"]
)
def test_a_saved_outside_player_is_not_seated(leave_a_game, open_window, saved, spec):
    leave_a_game()
    rewrite(saved, players=[spec, "human"])
    window = open_window()
    assert window.session.specs[Colour.BLACK] == "human"
    assert not window.session.is_thinking
    assert spec in window.notice_bar.message.text()
    assert window.play_panel.cards[Colour.BLACK].suggestion == spec


def test_two_windows_keep_a_game_each(open_window):
    windows = [open_window("human", "human") for _ in range(2)]
    for window, name in zip(windows, ("f5", "d3"), strict=True):
        window.session.play(parse_move(name))
    for window in windows:
        window.close()
    assert [open_window().session.game.transcript() for _ in range(2)] == ["f5", "d3"]


@pytest.mark.parametrize(
    "fields",
    [
        {"games": []},
        {"games": [{"sgf": "(;GM[2])", "line": "a1", "ply": 0, "own": True}]},
        {"games": [{"sgf": "(;GM[2])", "line": "f5", "ply": 9, "own": True}]},
        {"players": ["human"]},
        {"players": ["human", "\0"]},
        {"time_control": [1, 2, 3]},
        {"seconds_left": [float("nan"), 1.0]},
    ],
)
def test_a_damaged_session_is_set_aside(leave_a_game, open_window, saved, fields):
    leave_a_game()
    rewrite(saved, **fields)
    window = open_window()
    assert "set aside" in window.notice_bar.message.text()
    assert not window.session.game.moves


def test_a_newer_session_is_left_alone(leave_a_game, open_window, saved):
    leave_a_game()
    rewrite(saved, version=2)
    content = saved.read_bytes()
    window = open_window()
    assert "newer" in window.notice_bar.message.text()
    window.close()
    assert saved.read_bytes() == content


def test_a_session_of_version_1_opens_whole(open_window, saved):
    saved.parent.mkdir()
    saved.write_bytes((FIXTURES / "session-v1.json").read_bytes())
    window = open_window()
    session, study = window.session, window.session.study
    assert window.notice_bar.isHidden()
    assert (window.controller.mode, study.own) == (Mode.STUDY, False)
    assert list(session.specs.values()) == ["human", "level:4"]
    assert session.time_control == TimeControl(180, 2)
    assert list(session.clock.banked.values()) == [171.5, 180]
    assert (session.game.transcript(), study.next_move) == ("f5f6", parse_move("e6"))
    assert (study.record.black, study.node.comment) == ("Zoë", "The diagonal opening")
    assert study.record.game.transcript() == "f5d6c3"
    assert window.controller.review.complete
    (earlier,) = session.earlier
    assert (earlier.record.game.transcript(), earlier.own) == ("d3c5", True)
