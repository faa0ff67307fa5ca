"""Resigning, handicaps, custom clocks, imposed openings and mirroring."""

from pathlib import Path

import pytest

from parlour.app.othello.play.clock import TimeControl, TimeOdds, clock_choices
from parlour.othello import Colour, move_name, parse_position
from parlour.othello.formats import read_file
from parlour.othello.record import Result

FIXTURES = Path(__file__).parents[3] / "fixtures" / "othello"
OPENING = "f5d6c5f4e3c6d3f6"
BLACK_RESIGNED = Result(Colour.WHITE, reason="resignation")


def fill(app, command, answers):
    app.do(command)
    form = app.view.show_form.call_args.args[0]
    form.submit(answers)
    return form


def resign(app):
    app.do("resign")
    app.view.confirm.call_args.args[2]()


@pytest.mark.parametrize("suffix", ["sgf", "pgn", "ggf"])
def test_a_resignation_ends_the_game_and_is_saved(app, start, tmp_path, suffix):
    finished = []
    app.session.finished.connect(finished.append)
    app.play("f5d6")
    resign(app)
    assert not app.session.playable
    assert [each.result for each in finished] == [BLACK_RESIGNED]
    app.files.save(path := tmp_path / f"game.{suffix}")
    assert read_file(path).records[0].result == BLACK_RESIGNED
    app.close()
    assert start().session.resigned is Colour.BLACK


def test_the_person_resigns_even_on_the_computers_turn(start):
    app = start("human", "random")
    app.play("f5")
    resign(app)
    app.settle()
    app.wait(1)
    assert (app.moves, app.session.study.record.result) == ("f5", BLACK_RESIGNED)


def test_undo_withdraws_a_resignation(app):
    app.play("f5d6")
    resign(app)
    app.do("undo")
    assert (app.moves, app.session.is_live, app.session.study.record.result) == ("f5d6", True, None)


def test_resigning_after_undo_ends_the_game_there_and_loses_nothing(app):
    app.play("f5d6c3")
    app.do("undo")
    resign(app)
    record = app.session.study.record
    assert (record.game.transcript(), record.result) == ("f5d6", BLACK_RESIGNED)
    assert app.session.earlier[-1].record.game.transcript() == "f5d6c3"


@pytest.mark.parametrize("colour", Colour)
@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_a_handicap_gives_corners(app, start, colour, count):
    fill(app, "handicap", {"Give corners to": colour.value, "Corners": count})
    app.close()
    board = start().session.game.board
    held = [corner for corner in (0, 63, 7, 56) if board.colour_at(corner) is colour]
    assert (held, board.empties, board.turn) == ([0, 63, 7, 56][:count], 60 - count, Colour.BLACK)


def test_each_side_has_its_own_time_and_increment(app, start):
    times = {"Black's minutes": 10, "White's minutes": 0, "White's seconds": 30}
    fill(app, "clock", times | {"White's increment, in seconds": 2})
    app.play("f5")
    app.wait(5)
    app.play("d6")
    assert list(app.session.clock.banked.values()) == [600, 27]
    app.close()
    control = start().session.time_control
    assert clock_choices(control)["10:00 v 0:30 + 2 s"] == app.session.time_control


def test_a_clock_with_no_time_is_refused(app):
    assert "White needs some time" in fill(app, "clock", {"White's minutes": 0}).message
    assert app.session.clock is None


def test_a_session_of_version_2_opens(start, store):
    store.write("othello-session-1.json", (FIXTURES / "session-v2.json").read_bytes())
    session = start().session
    assert session.time_control == TimeOdds(TimeControl(600), TimeControl(30, 2))
    assert (session.game.transcript(), session.resigned) == ("f5d6", Colour.BLACK)


def test_undo_stops_at_an_imposed_opening(app):
    app.session.new_game(parse_position(OPENING))
    app.play("e6")
    app.do("undo")
    assert app.moves == OPENING
    assert not app.commands["undo"].enabled()


def test_moves_chosen_in_place_of_the_opening_are_not_imposed(app):
    app.session.new_game(parse_position(OPENING))
    app.do("study", "first", "forward", "play")
    app.play("f6e6")
    assert app.session.study.record.imposed_moves == 1
    app.do("undo", "undo")
    assert app.moves == "f5"


def test_the_moves_so_far_stop_at_the_board(app):
    app.paste("f5d6c3")
    app.do("back", "copy_so_far")
    assert app.view.copy.call_args.args == ("f5d6",)


@pytest.mark.parametrize("moves", ["c4e3f6e6f5c5", "d3c5f6f5e6e3", "e6f4c3c4d3d6"])
def test_mirroring_keeps_the_variations_the_place_and_the_review(app, moves):
    app.paste(moves)
    app.do("review")
    app.settle()
    before = app.controller.review
    app.do("first", "forward")
    diagonal = {"c": "c3", "d": "c3", "e": "f6"}[moves[0]]
    app.play(diagonal)
    app.do("mirror")
    after = app.controller.review
    assert (app.moves, after.game.transcript()) == ("f5f6", "f5d6c3d3c4f4")
    assert not app.commands["mirror"].enabled()
    for old, new in zip(before.moves, after.moves, strict=True):
        assert (new.score, new.loss) == (old.score, old.loss)
    columns_and_rows = {"c": (0, 1, 7), "d": (1, 0, 7), "e": (1, 0, 0)}[moves[0]]
    assert [move_name(it.best) for it in after.moves] == [
        turned(it.best, *columns_and_rows) for it in before.moves
    ]


def turned(square, across, down, flip):
    place = square % 8, square // 8
    return move_name((place[across] ^ flip) + 8 * (place[down] ^ flip))
