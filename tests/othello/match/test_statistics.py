import itertools
import math
import random
from collections import Counter

import pytest

from parlour.errors import ParlourError
from parlour.othello.match.record import PlayedGame
from parlour.othello.match.statistics import Sprt, elo, expected_score, score_interval, summarise

GAME_NUMBERS = itertools.count()


def pair(*margins):
    moves = str(next(GAME_NUMBERS))
    return tuple(
        PlayedGame(black, "", moves, margin, {"a": 1.0, "b": 3.0}, [])
        for black, margin in zip("ab", margins, strict=True)
    )


def simulated_pair(chance, score):
    return sum(chance.random() < score for _ in range(2)) / 2


def test_elo_agrees_with_the_published_table():
    assert [round(elo(score)) for score in (0.25, 0.5, 0.64, 0.76)] == [-191, 0, 100, 200]
    assert (elo(0), elo(1)) == (-math.inf, math.inf)


def test_a_summary_counts_from_the_side_of_a():
    summary = summarise([pair(10, 0), pair(-4, 2), pair(6, 10)])
    assert (summary.wins, summary.draws, summary.losses) == (4, 1, 1)
    assert (summary.score, summary.margin) == (0.75, 4)
    assert summary.margin_error == pytest.approx(4.303 * math.sqrt(21 / 3), rel=1e-3)
    assert summary.cpu_seconds == {"a": 1, "b": 3}


def test_openings_that_decide_their_games_do_not_widen_the_error_bars():
    low, high = summarise([pair(20, -20) for _ in range(50)]).score_interval
    wide_low, wide_high = summarise([pair(it, it) for it in (20, -20) * 25]).score_interval
    assert 0 < high - low < (wide_high - wide_low) / 4


@pytest.mark.parametrize(("score", "pairs"), [(0.5, 50), (0.8, 20), (0.97, 30)])
def test_the_interval_covers_the_truth_as_often_as_it_claims(score, pairs):
    chance = random.Random(1)
    samples = ([simulated_pair(chance, score) for _ in range(pairs)] for _ in range(500))
    covered = sum(low <= score <= high for low, high in map(score_interval, samples))
    assert covered >= 0.93 * 500


@pytest.mark.parametrize(("lead", "truth"), [(0, "H0"), (100, "H1")])
def test_the_sprt_seldom_errs(lead, truth):
    chance, sprt, right = random.Random(2), Sprt(0, 100), 0
    for _ in range(300):
        counts = Counter()
        while not sprt.verdict(counts):
            counts[simulated_pair(chance, expected_score(lead))] += 1
        right += sprt.verdict(counts) == truth
    assert right >= 0.92 * 300


def test_the_sprt_weighs_its_counts_without_going_through_the_pairs():
    half = 10**12  # won pairs, and as many lost: a mean of 1/2 and a variance of 1/4
    ratio = Sprt(0, 100).log_likelihood_ratio(Counter({0.0: half, 1.0: half}))
    assert ratio == pytest.approx(-4 * half * (expected_score(100) - 0.5) ** 2)


@pytest.mark.parametrize("bounds", [(5, 5), (9, 0), (0, math.nan), (0, 1e9)])
def test_senseless_sprt_bounds_are_refused(bounds):
    with pytest.raises(ParlourError):
        Sprt(*bounds)
