import subprocess
import sys
from unittest.mock import Mock

import pytest

from parlour.othello import ClassicPlayer, ParlourError, parse_position, play_match

OPENINGS = [parse_position("f5d6"), parse_position("f5f6")]


def test_an_object_plays_as_its_spec_does():
    by_object = play_match(ClassicPlayer(1), "random", 4, openings=OPENINGS)
    assert by_object == play_match("classic:depth=1", "random", 4, openings=OPENINGS, workers=2)
    assert [game.board.is_over() for game in by_object.games] == [True] * 4
    assert f"A won {by_object.wins}" in str(by_object)


def test_an_illegal_move_forfeits_and_the_object_stays_open():
    player = Mock(["choose", "close"], choose=lambda game, request: 0)
    result = play_match(player, "random", 2, openings=OPENINGS)
    assert (result.losses, len(result.forfeits), player.close.called) == (2, 2, False)


@pytest.mark.parametrize(
    ("player", "options", "message"),
    [
        ("random", {"games": 3}, "pairs"),
        (ClassicPlayer, {}, "instance"),
        (ClassicPlayer(1), {"workers": 2}, "one worker"),
    ],
)
def test_refusals(player, options, message):
    with pytest.raises(ParlourError, match=message):
        play_match(player, "random", **options)


def test_a_match_needs_no_library_that_a_browser_lacks():
    script = """import sys
sys.modules |= dict.fromkeys(["psutil", "_multiprocessing"])
from parlour.othello import *
assert len(play_match("random", "random", 2, openings=[Game()]).games) == 2"""
    subprocess.run([sys.executable, "-c", script], check=True)
