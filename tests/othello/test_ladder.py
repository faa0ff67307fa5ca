import json
import math
import zlib
from collections import Counter
from random import Random

import pytest

from parlour.othello import Engine, ParlourError, parse_position
from parlour.othello.engine import weights
from parlour.othello.ladder import rungs, trial
from parlour.othello.ladder.rating import Outcome, estimate
from parlour.othello.ladder.rungs import PERFECT, RUNGS, Ladder, Rung
from parlour.othello.match.statistics import expected_score
from parlour.othello.symmetry import position_key

RELEASED = {1: (3554249537, 613353576)}
"""For each version, the checksums of its rungs and endgames. Add a line, and never change one."""


@pytest.fixture(scope="module")
def ladder():
    return Ladder()


def test_the_ladder_is_the_one_that_its_version_names(ladder):
    """If the engine's values have changed, run scripts/calibrate_ladder.py for a new version."""
    endgames = zlib.crc32(trial.ENDGAMES.read_text("ascii").encode())
    assert (ladder.checksum(), endgames) == RELEASED[rungs.VERSION]
    ladder.require_unchanged()


def test_slightly_different_weights_are_refused(tmp_path, monkeypatch):
    changed = weights.unpack_weights(weights.SHIPPED_WEIGHTS.read_bytes(), "the shipped weights")
    changed[weights.EMBEDDINGS] = changed[weights.EMBEDDINGS].copy()
    changed[weights.EMBEDDINGS][:, 0] //= 2
    (tmp_path / "next.npz").write_bytes(weights.pack_weights(changed))
    monkeypatch.setattr(weights, "SHIPPED_WEIGHTS", tmp_path / "next.npz")
    with pytest.raises(ParlourError, match="another scale"):
        trial.rate_contestant(None, Ladder(), 2, 0, print)


def test_the_solver_proves_every_endgame(ladder):
    engine, endgames = Engine(memory_mib=4), trial.read_endgames()
    assert len({position_key(game.board) for game in endgames}) == 128
    assert {game: engine.solve(game.board).score for game in endgames} == endgames
    for game in list(endgames)[:8]:
        move = ladder.move(PERFECT, game.board, Random(0))
        assert -engine.solve(game.board.play(move)).score == endgames[game]


def test_a_rung_plays_each_move_as_often_as_its_blur_says(ladder):
    board, chance = parse_position("f5d6c3d3c4").board, Random(0)
    ranking = Engine(depth=2, selective=False, memory_mib=1).score_moves(board)
    odds = {choice.move: math.exp(choice.score / 3) for choice in ranking}
    played = Counter(ladder.move(Rung(0, 2, 0, 3), board, chance) for _ in range(1000))
    for move in odds:
        assert played[move] / 1000 == pytest.approx(odds[move] / sum(odds.values()), abs=0.04)


@pytest.mark.parametrize("truth", [-200, 90, 1234, RUNGS[-1].elo + 300])
def test_the_interval_covers_the_truth_though_opponents_follow_the_results(truth):
    chance, covered = Random(truth), 0
    for _ in range(60):
        outcomes = []
        for _ in range(3):
            for rung in trial._opponents(outcomes, 32):
                is_won = chance.random() < expected_score(truth - rung.elo)
                outcomes.append(Outcome(rung.elo, 2 if is_won else -2))
        low, high = estimate(outcomes)[1]
        covered += low <= truth <= high
        assert high - low < 700
    assert covered >= 53


def test_the_estimate_is_elos_and_a_sweep_leaves_one_end_open():
    def results(wins, draws, losses):
        return estimate([Outcome(500, it) for it in [8] * wins + [0] * draws + [-8] * losses])

    assert results(70, 10, 20) == (691, (613, 768))  # Wilson's for 75% is 65.70 to 82.45.
    best, (low, high) = results(100, 0, 0)
    assert (results(99, 1, 0)[0] < best, low, high) == (True, 1067, math.inf)
    assert results(0, 0, 100) == (1000 - best, (-math.inf, 1000 - low))


def test_the_command_rates_random_play_near_zero(parlour):
    done = parlour("othello", "rate", "random", "--games", 64, "--json")
    rating = json.loads(done.stdout)
    assert rating["elo_low"] < 0 < rating["elo_high"] < 250
    assert (rating["games"], rating["ladder"]) == (64, rungs.VERSION)
    assert rating["discs_lost"] > 20
    assert sum(each["wins"] + each["draws"] + each["losses"] for each in rating["opponents"]) == 64
