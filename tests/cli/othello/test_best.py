import json

import pytest

from parlour.othello import Board

START = str(Board())


@pytest.mark.parametrize(
    ("position", "move", "score"),
    [
        ([START], "d3", 0),
        (START.split(), "d3", 0),
        (["c4c3f5b4a4a5b2a3"], "f4", 50),
        (["c4c3f5b4a4a5b2a3pass"], "f4", 50),
        (["---------X------O-X-----OOXXX---O--XXX-------------------------- X"], "pass", -64),
    ],
)
def test_best_prints_one_object(parlour, position, move, score):
    done = parlour("othello", "best", *position, "--player", "classic:depth=4", "--json")
    fields = json.loads(done.stdout)
    assert (fields["move"], fields["score"], fields["depth"]) == (move, score, 4)
    assert fields.keys() >= {"nodes", "seconds"}


def test_a_notice_stays_out_of_the_result(parlour):
    done = parlour("othello", "best", "e3", "--player", "classic")
    assert "mirrored" in done.stderr
    assert "for White" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["f5f5"], "the square is taken"),
        (["---XO--- X"], "64 cells"),
        (["f5", "--player", "nobody"], "Unknown player 'nobody'"),
        (["c4c5c6c3c2d6e6b2a1"], "The game is over"),
    ],
)
def test_refusals_are_one_sentence(parlour, arguments, message):
    done = parlour("othello", "best", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr
