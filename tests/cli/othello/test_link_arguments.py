import random

from parlour.app.othello.games.links import othello_fragment
from parlour.app.othello.study.study import Study
from parlour.othello import parse_position
from parlour.othello.record import GameRecord


def test_a_link_stands_for_the_position_on_its_board(parlour):
    arguments = ("othello", "best", "--player", "classic:depth=2")
    linked = parlour(*arguments, "https://example.org/#othello=f5d6c3d3&at=3")
    assert linked.stdout.split()[:2] == parlour(*arguments, "f5d6c3").stdout.split()[:2] != []


def test_a_long_link_stands_for_a_file(parlour, tmp_path):
    study = Study(GameRecord.of(parse_position("f5d6")))
    study.node.comment = random.Random(0).randbytes(500).hex()
    (output := tmp_path / "game.sgf").touch()
    parlour("othello", "convert", f"https://example.org/{othello_fragment(study)}", "-o", output)
    assert study.node.comment in output.read_text()
