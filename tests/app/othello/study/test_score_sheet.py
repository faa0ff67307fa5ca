import random

import pytest

from parlour.app.othello.controller import Mode
from parlour.app.othello.study.score_sheet import Aside, Pair, best_steps, look_at, score_sheet
from parlour.othello import PASS, Choice, Colour, parse_move, parse_position

BLACK_PASSES = "c4c3f5b4a4a5b2a3"


def written(app):
    def text(words):
        return [word.number + word.text for word in words]

    rows = score_sheet(app.controller).rows
    return [" ".join(text(row.words)) if isinstance(row, Aside) else text(row) for row in rows]


def advice(*names):
    moves = tuple(map(parse_move, names))
    return [Choice(moves[0], line=moves)]


def test_a_pass_fills_its_column_and_takes_no_number(app):
    app.paste(BLACK_PASSES + "f4")
    assert written(app)[-2:] == [["7.b2", "8.a3"], ["pass", "9.f4"]]


def test_notes_follow_their_move_and_only_in_study(app):
    app.paste("(;GM[2];B[f5]C[Usual](;W[d6];B[c3])(;W[f6](;B[e6])(;B[c4]))(;W[f4]))")
    assert written(app) == [
        ["1.f5", ""],
        "Usual",
        ["…", "2.d6"],
        "2.f6 3.e6 ( 3.c4 )",
        "2.f4",
        ["3.c3", ""],
    ]
    app.do("play")
    assert written(app) == [["1.f5", "2.d6"], ["3.c3", ""]]


@pytest.mark.parametrize("seed", range(5))
def test_every_move_of_a_tree_is_listed_once_and_in_its_own_column(app, seed):
    chance, study = random.Random(seed), app.controller.study
    app.do("study")
    for _ in range(150):
        if chance.random() < 0.1 or study.node.board.is_over():
            study.step(-chance.randint(1, 4))
        study.play(chance.choice(study.node.board.legal_moves()))
        study.record.root.line()[-1].comment = chance.choice(["", "note"])
    rows = score_sheet(app.controller).rows
    words = [word for row in rows for word in (row if isinstance(row, Pair) else row.words)]
    placed = [node for node in study.record.root.walk() if node.move not in (None, PASS)]
    assert sorted(id(word.node) for word in words if word.node) == sorted(map(id, placed))
    for row in (row for row in rows if isinstance(row, Pair)):
        for colour, word in zip(Colour, row, strict=True):
            assert not word.node or word.node.parent.board.turn is colour


def test_the_sheet_names_the_opening_and_the_result(app):
    app.play("f5d6c3d3c4")
    assert score_sheet(app.controller)[::2] == ("Tiger", "")
    app.controller.study.record.imposed_moves = 4
    assert score_sheet(app.controller).heading == "Tiger, Imposed opening"
    app.paste("d3c3b3d2e1d6d7e3f4")
    assert score_sheet(app.controller).ending == "64-0"


def test_looking_back_pauses_a_game_and_keeps_its_moves(start):
    app = start("human", "random")
    app.play("f5")
    app.settle()
    app.wait()
    game = app.moves
    look_at(app.controller, score_sheet(app.controller).rows[0].black.node)
    app.settle()
    assert (app.controller.mode, app.moves) == (Mode.STUDY, "f5")
    assert app.controller.study.record.game.transcript() == game != "f5"


@pytest.mark.parametrize("line", [("b2", "a3", "pass", "f4", "f3"), ("b2", "a3", "f4", "f3")])
def test_a_best_line_is_played_as_a_variation_through_a_pass(app, line):
    app.paste("c4c3f5b4a4a5c2")
    app.do("back")
    study = app.controller.study
    step = next(it for it in best_steps(study.node, advice(*line)) if it.text == "f4")
    for _double_click in range(2):
        app.controller.edit(step.play)
    assert (step.colour, app.session.game) == (Colour.WHITE, parse_position(BLACK_PASSES + "f4"))
    assert study.record.game.transcript() == "c4c3f5b4a4a5c2"


def test_a_best_line_stops_before_an_illegal_move(app):
    steps = best_steps(app.controller.study.node, advice("f5", "a1", "d6"))
    assert [step.text for step in steps] == ["f5"]
