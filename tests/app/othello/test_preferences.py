import json
import shlex
import sys
from pathlib import Path

import pytest

from parlour.app.othello import controller
from parlour.app.othello.form import Upload
from parlour.app.othello.play.outside_engines import OutsideEngine
from parlour.app.othello.study import analysis
from parlour.othello import Colour, move_name

FIXTURES = Path(__file__).parents[2] / "fixtures" / "othello"
PROTOCOLS = Path(__file__).parents[2] / "othello" / "protocols"
XOT = Upload("xot.txt", b"f5d6c5f4e3c6d3f6\r\nf5d6c3d3c4f4c5b3\r\n")


def fill(app, command=None, **answers):
    if command:
        app.do(command)
    form = app.view.show_form.call_args.args[0]
    form.submit(answers)
    app.settle()
    return form


def engine(*hints, name="Rival", **more):
    command = shlex.join([sys.executable, "-S", str(PROTOCOLS / "hinting_engine.py"), *hints])
    return {"Name": name, "Command": command, **more}


@pytest.fixture
def app(app):
    yield app
    app.close()


def employ(app, *hints):
    assert fill(app, "engines", **engine(*hints)).is_closed
    fill(app, "preferences", Analyst="Rival")


def test_hidden_dots_stay_hidden_after_a_restart(app, start):
    fill(app, "preferences", **{"Mark the legal moves in Play": False})
    session = start().session
    assert session.playable
    assert not session.marked


def test_saving_preferences_leaves_the_editor_open(app):
    app.do("edit")
    fill(app, "preferences", **{"Analysis depth": 5, "XOT list": XOT})
    assert app.controller.editor


def test_live_scores_keep_to_the_depth_and_threads(app, monkeypatch):
    made, make = [], analysis.Engine
    monkeypatch.setattr(analysis, "Engine", lambda **it: made.append(it["threads"]) or make(**it))
    monkeypatch.setattr(controller, "ANALYSIS_SECONDS", 60)
    fill(app, "preferences", **{"Analysis depth": "3", "Analysis threads": 2})
    app.paste("f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6")
    assert {each.depth for each in app.controller.ranking if not each.book} == {3}
    assert made == [2]


@pytest.mark.parametrize("typed", ["", "0", "61", "2.5", "nan", "deep"])
def test_a_bad_number_keeps_the_form_open(app, store, typed):
    form = fill(app, "preferences", **{"Analysis depth": typed})
    assert (form.is_closed, form.message) == (
        False,
        "Analysis depth: give a whole number from 1 to 60.",
    )
    assert store.read("othello-preferences.json") is None


def test_an_engine_plays_under_its_name_and_returns_after_a_restart(app, start, tmp_path):
    (folder := tmp_path / "it's here, see").mkdir()
    assert fill(app, "engines", **engine(**{"Working folder": str(folder)})).is_closed
    app.session.set_player(Colour.BLACK, spec := app.session.offered["Rival"])
    app.settle()
    app.wait()
    assert (app.moves, app.session.study.record.black) == ("f5", "Rival")
    app.close()
    assert start().session.specs[Colour.BLACK] == spec


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"Name": " "}, "a name"),
        ({"Name": "Human"}, "taken"),
        ({"Command": ""}, "Give the command"),
        ({"Command": "no-such-engine"}, "no program 'no-such-engine'"),
        ({"Command": shlex.join([sys.executable, "-S", "-c", "pass"])}, "quit with status 0"),
        ({"Working folder": "no-such-folder"}, "no folder"),
    ],
)
def test_an_engine_that_does_not_work_is_not_saved(app, answers, cause):
    form = fill(app, "engines", **engine() | answers)
    assert not form.is_closed
    assert cause in form.message
    assert not app.preferences.choices.engines


def test_cancelling_the_check_saves_nothing(app):
    app.do("engines")
    form = app.view.show_form.call_args.args[0]
    form.submit(engine())
    form.close()
    app.work()
    app.wait()
    assert not app.preferences.choices.engines


def test_the_analyst_gives_the_scores(app):
    employ(app, "search F4 -3.5 0 12", "book D6C3A1 1.25,2 7 20", "search f6 2 0 100% note")
    app.paste("f5")
    found = [
        ("".join(map(move_name, it.line)), it.score, it.depth, it.exact, it.book)
        for it in app.controller.ranking
    ]
    assert app.controller.analysis.analyst == "Rival"
    assert found == [
        ("f6", 2, 59, True, False),
        ("d6c3", 1.25, 20, False, True),
        ("f4", -3.5, 12, False, False),
    ]


@pytest.mark.parametrize(
    ("hint", "cause"), [("crash", "quit with status 3"), ("search A1 0 0 1", "illegal move a1")]
)
def test_a_failing_analyst_is_named_and_replaced(app, hint, cause):
    employ(app, hint)
    app.paste("f5")
    assert "The analyst Rival failed" in app.notices[-1]
    assert cause in app.notices[-1]
    assert (app.controller.analysis.analyst, len(app.controller.ranking)) == ("", 3)


def test_changing_and_removing_an_engine_reach_the_seat_and_the_analyst(app):
    employ(app)
    app.session.set_player(Colour.WHITE, app.session.offered["Rival"])
    fill(app, "engines", **{"Set up": "Rival"})
    fill(app, Depth=5)
    assert app.session.specs[Colour.WHITE].startswith("nboard:depth=5 ")
    fill(app, "engines", **{"Set up": "Rival"})
    fill(app, **{"Remove this engine": True})
    assert "Rival" not in app.session.offered
    assert app.session.specs[Colour.WHITE] == "level:3"
    assert app.controller.analysis.analyst == ""


@pytest.mark.parametrize(
    ("moves", "imposed"),
    [
        ("f5d6c5f4e3c6d3f6", 8),
        ("c4e3f4c5d6f3e6c3d3", 8),  # turned half round
        ("f5d6c4d3c3f4c5b3", 8),  # in another order
        ("f5d6c5f4e3c6d3", 0),
        ("f5f6e6f4e3c5c4e7", 0),
    ],
)
def test_a_listed_opening_is_imposed(app, start, moves, imposed):
    assert fill(app, "preferences", **{"XOT list": XOT}).is_closed
    again = start()
    again.paste(moves)
    assert (again.moves, again.session.study.record.imposed_moves) == (moves, imposed)


def test_an_opening_is_imposed_when_entered_in_study_but_not_when_played(app):
    fill(app, "preferences", **{"XOT list": XOT})
    app.play("f5d6c5f4e3c6d3f6")
    assert app.session.study.imposed == 0
    app.do("new", "study")
    app.play("f5d6c5f4e3c6d3f6")
    assert app.session.study.imposed == 8
    fill(app, "preferences", **{"Recognise XOT openings": False})
    app.paste("f5d6c5f4e3c6d3f6")
    assert app.session.study.imposed == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "a.txt has no openings"), (b"f5d6", "no XOT list"), (b"f5\nf5f5", "a.txt, line 2")],
)
def test_a_file_that_is_no_list_changes_nothing(app, content, cause):
    fill(app, "preferences", **{"XOT list": XOT})
    assert cause in fill(app, "preferences", **{"XOT list": Upload("a.txt", content)}).message
    assert app.preferences.xot_list.name == "xot.txt"


def test_preferences_and_a_list_of_version_1_open(start, store):
    for name in ("preferences", "xot"):
        store.write(f"othello-{name}.json", (FIXTURES / f"{name}-v1.json").read_bytes())
    app = start()
    choices = app.preferences.choices
    assert (choices.shows_dots, choices.depth, choices.threads) == (False, 18, 2)
    assert choices.analysts[choices.analyst] == OutsideEngine(
        "Edax", "NBoard", "edax -nboard", "bin", 21
    )
    app.files.open_link("#othello=f5d6c5f4e3c6d3f6")
    assert app.session.study.imposed == 8


def test_damaged_preferences_are_set_aside(start, store):
    store.write("othello-preferences.json", json.dumps({"version": 1, "threads": 0}).encode())
    assert "set aside" in start().notices[-1]
