import itertools
import math
import random

import pytest

from parlour.othello.match.statistics import elo, expected_score
from parlour.othello.tournament.ratings import fit_ratings


def test_two_players_differ_by_the_elo_of_their_score():
    (a, error), (b, _) = fit_ratings(2, [(0, 1, 1.0)] * 3000 + [(0, 1, 0.0)] * 1000)
    assert a - b == pytest.approx(elo(0.75), abs=0.5)
    binomial = 1.96 * 400 / math.log(10) / math.sqrt(4000 * 0.75 * 0.25)
    assert 2 * error == pytest.approx(binomial, rel=0.01)


def test_a_clean_sweep_is_finite_and_in_order():
    sweeps = [(a, b, 1.0) for a, b in itertools.combinations(range(20), 2)] * 50
    ratings = [rating for rating, _ in fit_ratings(20, sweeps)]
    assert ratings == sorted(ratings, reverse=True)
    assert ratings[0] == pytest.approx(-ratings[-1])


def test_intervals_hold_the_true_ratings_about_nineteen_times_in_twenty():
    chance, truth, held = random.Random(1), (-200, -50, 0, 100, 150), []
    for _ in range(200):
        results = [
            (a, b, float(chance.random() < expected_score(truth[a] - truth[b])))
            for a, b in list(itertools.combinations(range(5), 2)) * 10
        ]
        fitted = zip(truth, fit_ratings(5, results), strict=True)
        held += [abs(rating - true) <= error for true, (rating, error) in fitted]
    assert 0.93 < sum(held) / len(held) < 0.98
