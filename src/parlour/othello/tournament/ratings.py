"""The Elo ratings that best explain a set of results: Bradley and Terry's model."""

import math
from collections.abc import Iterable
from statistics import NormalDist

import numpy as np

from parlour.othello.match.statistics import CONFIDENCE

_ELO_PER_LOGIT = 400 / math.log(10)
_NEWTON_STEPS = 50


def fit_ratings(count: int, results: Iterable[tuple[int, int, float]]) -> list[tuple[float, float]]:
    """For each of `count` players, its lead over their mean and half the width of its interval.

    A result is two players' numbers and the first one's share of the points. Each player is also
    given one draw with an imaginary opponent, so that a clean sweep has a finite rating.
    """
    met, points = np.zeros((count + 1, count + 1)), np.zeros(count + 1)
    for a, b, share in (*results, *((player, count, 0.5) for player in range(count))):
        met[[a, b], [b, a]] += 1
        points[[a, b]] += share, 1 - share
    strengths = np.zeros(count + 1)  # The last is the imaginary opponent's, and stays at 0.
    for _ in range(_NEWTON_STEPS):
        expected = 1 / (1 + np.exp(strengths - strengths[:, None]))
        weights = met * expected * (1 - expected)
        covariance = np.linalg.inv((np.diag(weights.sum(1)) - weights)[:count, :count])
        surplus = (points - (met * expected).sum(1))[:count]
        step = covariance @ surplus
        strengths[:count] += step / max(1, np.abs(step).max())
    less_mean = np.eye(count) - 1 / count
    ratings = _ELO_PER_LOGIT * less_mean @ strengths[:count]
    deviations = _ELO_PER_LOGIT * np.sqrt(np.diag(less_mean @ covariance @ less_mean))
    errors = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * deviations
    return list(zip(ratings.tolist(), errors.tolist(), strict=True))
