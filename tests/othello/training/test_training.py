import numpy as np
import pytest

from parlour.errors import ParlourError
from parlour.othello import Board, Engine
from parlour.othello.board import ALL_SQUARES
from parlour.othello.engine.kernels.units import DISC
from parlour.othello.engine.team import Team
from parlour.othello.engine.weights import SHIPPED_WEIGHTS, load_network, network_of, unpack_weights
from parlour.othello.training import calibration, fitting, selfplay
from parlour.othello.training.plan import Generation
from parlour.othello.training.run import Training
from parlour.support.parallel import Workers


@pytest.fixture(scope="module")
def samples():
    return selfplay.play_games(load_network(), Generation(600, 1, 8, td_lambda=0.5), [1])


def board_of(sample):
    return Board(int(sample["own"]) & ALL_SQUARES, int(sample["other"]) & ALL_SQUARES)


def test_labels_take_in_later_scores_but_not_the_cost_of_random_moves():
    scores, signs = np.array([[10, -30, -100, 60, 0]]), np.array([[1, -1, 1, -1, 0]])
    strayed = np.array([[False, True, False, False, False]])
    # For Black the scores run 10, 30, -100, -60: changes of 20, a blunder left out, and 40.
    assert selfplay.labels(scores, signs, strayed, 0.5).tolist() == [[25, -40, -80, 60, 0]]


def test_endgames_are_labelled_exactly_and_some_games_are_lopsided(samples):
    engine = Engine(memory_mib=1)
    endgames = [it for it in samples[:3000] if board_of(it).empties <= 8]
    assert len(endgames) > 300
    assert all(it["score"] == DISC * engine.solve(board_of(it)).score for it in endgames)
    assert 0.03 < np.mean(np.abs(samples["score"]) > 32 * DISC) < 0.5


def test_a_fit_learns_and_its_rounded_weights_say_the_same(samples):
    random = np.random.default_rng(0)
    held_out, start = samples[:3000], fitting.first_table(random)
    table = fitting.fit(start, random.permutation(samples[3000:]), 3, random, lambda *_: None)
    errors = fitting.errors_in_discs(table, held_out)
    assert np.abs(errors).mean() < 0.8 * np.abs(held_out["score"] / DISC).mean()

    team = Team(network_of(fitting.rounded(table)), 64)
    integers = [team.search(board_of(it), depth=0) / DISC for it in held_out]
    floats = np.clip(errors + held_out["score"] / DISC, -64, 64)
    assert np.abs(floats - integers).mean() < 0.3


def test_calibration_recovers_a_known_spread():
    random = np.random.default_rng(0)
    empties, shallow = random.integers(10, 50, 20_000), random.integers(0, 5, 20_000)
    deep = shallow + random.integers(1, 7, 20_000)
    gaps = np.stack([empties, shallow, deep, random.normal(0, 200 / np.sqrt(1 + shallow))], axis=1)
    spreads = calibration.fit_spreads(gaps.astype(np.int64))
    assert spreads["static_spread"][30, 6] == pytest.approx(200, rel=0.05)
    assert spreads["spread"][30, 8] == pytest.approx(200 / np.sqrt(5), rel=0.05)


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path):
    def train(folder, progress=lambda *_: None, seed=7):
        return list(Training(tmp_path / folder, seed, 0.005, Workers(1), progress).run(2))

    def interrupt(step, done, total):
        if (step, done) == ("Generation 2: playing", 2):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train("broken", interrupt)
    whole, resumed = train("whole")[-1], train("broken")[-1]
    assert resumed.errors == whole.errors
    assert load_network(resumed.weights).tobytes() == load_network(whole.weights).tobytes()
    with pytest.raises(ParlourError, match="another seed"):
        train("whole", seed=8)


def test_a_refinement_begins_as_the_weights_evaluate(samples):
    table = fitting.unrounded(unpack_weights(SHIPPED_WEIGHTS.read_bytes(), "shipped"))
    engine, some = Engine(memory_mib=1), samples[:500].copy()
    floats = np.clip(fitting.errors_in_discs(table, some) + some["score"] / DISC, -64, 64)
    assert np.abs(floats - [engine.evaluate(board_of(it)) for it in some]).max() < 0.1

    fitting.keep_phase_means(table, some)
    errors = fitting.errors_in_discs(table, some)
    assert np.abs(np.bincount(fitting.empties_of(some), errors)).max() < 0.2


def test_a_run_from_weights_makes_only_the_last_generation(tmp_path, monkeypatch):
    monkeypatch.setattr("parlour.othello.training.run._ANALYSIS_DEPTH", 6)
    monkeypatch.setattr(calibration, "_FEWEST_EMPTIES", 22)

    def train(start):
        return list(Training(tmp_path, 0, 0.0001, Workers(1), lambda *_: None, start).run(21))

    (report,) = train(SHIPPED_WEIGHTS)
    assert report.generation == 21
    assert max(report.errors.values()) < 6
    with pytest.raises(ParlourError, match="another seed, scale or start"):
        train(report.weights)
