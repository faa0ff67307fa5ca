import random

import pytest

from parlour.app.othello.study.score_sheet import bare_line, best_steps, score_sheet
from parlour.app.othello.study.study import Study
from parlour.othello import PASS, Choice, Colour, parse_move, parse_position, read_games

BLACK_PASSES = "c4c3f5b4a4a5b2a3"


def study_of(text):
    return Study(read_games(text).records[0])


def written(words):
    return " ".join(word.number + word.text for word in words)


def advice(*names):
    moves = tuple(map(parse_move, names))
    return [Choice(moves[0], line=moves)]


def test_a_pass_takes_no_number():
    assert written(bare_line(study_of(BLACK_PASSES + "f4"))).endswith("7.b2 8.a3 pass 9.f4")


def test_notes_follow_their_move_and_only_in_study():
    study = study_of("(;GM[2];B[f5]C[Usual](;W[d6];B[c3])(;W[f6](;B[e6])(;B[c4]))(;W[f4]))")
    runs = [written(run.words) for run in score_sheet(study, None)]
    assert runs == ["1.f5 Usual 2.d6", "2.f6 3.e6 ( 3.c4 )", "2.f4", "3.c3"]
    assert written(bare_line(study)) == "1.f5 2.d6 3.c3"


@pytest.mark.parametrize("seed", range(5))
def test_every_move_of_a_tree_is_listed_once_and_its_place_comes_back(seed):
    chance, study = random.Random(seed), Study()
    for _ in range(150):
        if chance.random() < 0.1 or study.node.board.is_over():
            study.step(-chance.randint(1, 4))
        (again := Study(study.record)).return_to(study.place)
        assert (again.node, again.line) == (study.node, study.line)
        study.play(chance.choice(study.node.board.legal_moves()))
        study.record.root.line()[-1].comment = chance.choice(["", "note"])
    listed = [word.node for run in score_sheet(study, None) for word in run.words if word.node]
    placed = [node for node in study.record.root.walk() if node.move not in (None, PASS)]
    assert sorted(map(id, listed)) == sorted(map(id, placed))


@pytest.mark.parametrize("line", [("b2", "a3", "pass", "f4", "f3"), ("b2", "a3", "f4", "f3")])
def test_a_best_line_is_played_as_a_variation_through_a_pass(line):
    (study := study_of("c4c3f5b4a4a5c2")).step(-1)
    step = next(it for it in best_steps(study.node, advice(*line)) if it.text == "f4")
    for _double_click in range(2):
        step.play(study)
    assert (step.colour, study.node.game()) == (Colour.WHITE, parse_position(BLACK_PASSES + "f4"))
    assert study.record.game.transcript() == "c4c3f5b4a4a5c2"


def test_a_best_line_stops_before_an_illegal_move():
    assert [step.text for step in best_steps(Study().node, advice("f5", "a1", "d6"))] == ["f5"]
