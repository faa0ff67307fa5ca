import json

import pytest


def test_the_json_adds_up_and_marks_pruned_moves(parlour):
    done = parlour("othello", "explain", "f5d6c3", "--player", "classic:depth=3", "--json")
    fields = json.loads(done.stdout)
    assert sum(fields["terms"].values()) == fields["score"]
    assert [branch["move"] for branch in fields["tree"]] == ["d3", "f3", "f4", "g5"]
    assert [reply["pruned"] for reply in fields["tree"][3]["children"]] == [False] + [True] * 4


def test_the_text_shows_weights_and_the_tree(parlour):
    text = parlour("othello", "explain", "f5d6c3").stdout
    for part in ("White plays f3", "X+15", "Mobility", "White f3 *", "pruned\n"):
        assert part in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["f5", "--player", "engine"], "Only the classic"), (["c4c5c6c3c2d6e6b2a1"], "game is over")],
)
def test_refusals(parlour, arguments, message):
    done = parlour("othello", "explain", *arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr
