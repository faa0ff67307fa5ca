import gzip
import json
import pickle

import pytest

from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.errors import ParlourError
from parlour.pacman import Options, Playback, load_replay, save_replay

RULES = [{"lives": 1}, {"ghost_count": 0}, {"turn_based": True}, {"levels": 1}]


@pytest.mark.parametrize("rule", RULES)
def test_a_changed_rule_sets_no_high_score_and_travels_in_a_link(sit_down, rule):
    player = sit_down(**rule)
    player.press("Left")
    player.wait(3)
    setup, score = player.session.setup, player.state.score
    assert score
    assert player.table == []
    assert rule.items() <= vars(read_pacman(pacman_fragment(setup))).items()


@pytest.mark.parametrize(("rule", "version"), [*zip(RULES, (1, 2, 2, 1), strict=True)])
def test_a_replay_is_of_a_new_version_only_if_it_must_be(sit_down, tmp_path, rule, version):
    player, path = sit_down(agent="nearest", ghosts="random", **rule), tmp_path / "game.replay"
    player.wait(8)
    save_replay(path, player.session.timeline.replay())
    saved = json.loads(gzip.decompress(path.read_bytes()))
    assert (saved["version"], "turn_based" in saved["options"]) == (version, version == 2)
    playback = Playback(load_replay(path))
    playback.seek(player.state.ticks)
    assert playback.game.state == player.state


def test_a_solved_maze_ends_the_game(sit_down, trap):
    player = sit_down(maze=trap, agent="nearest", ghost_count=0, levels=2, opening=0)
    player.wait(20)
    assert (player.session.won, player.state.level, player.state.score) == (True, 2, 60)


def test_the_agent_is_asked_at_once_with_no_opening(sit_down, tmp_path):
    (path := tmp_path / "stub.py").write_text("class Mine:\n    def choose(self, view): 1 / 0")
    player = sit_down(agent=f"{path}:Mine", opening=0)
    with pytest.raises(ParlourError, match="ZeroDivisionError"):
        player.wait(3)
    assert (player.state.clock, player.session.paused) == (0, True)


def test_in_turns_each_tap_is_one_move(sit_down):
    player = sit_down(turn_based=True)
    column, row = player.state.pacman.tile
    player.wait(3)
    player.press("Left")
    player.wait(1)
    player.press("Left")
    player.wait(1)
    assert player.state.pacman.tile == (column - 2, row)


def test_options_pickled_with_four_values_still_open():
    old = (
        b"ccopy_reg\n_reconstructor\np0\n(cparlour.pacman.rules.options\nOptions\np1\n"
        b"c__builtin__\nobject\np2\nNtp3\nRp4\n(lp5\nI2\naI5\naI100\naI00\nab."
    )
    assert pickle.loads(old) == Options(2, 5)
    assert pickle.loads(pickle.dumps(Options(turn_based=True))).turn_based
