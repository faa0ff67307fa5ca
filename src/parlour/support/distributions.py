"""The two quantiles that confidence intervals need and the standard library lacks."""

import itertools
import math
from functools import lru_cache

_HALVINGS = 80
_TOLERANCE = 1e-14


@lru_cache(maxsize=256)
def student_quantile(freedom: int, probability: float) -> float:
    """The value that Student's t stays below with this probability, which is a half or more."""
    # t² / (freedom + t²) has a beta distribution.
    share = beta_quantile(1 / 2, freedom / 2, 2 * probability - 1)
    return math.sqrt(freedom * share / (1 - share))


def beta_quantile(a: float, b: float, probability: float) -> float:
    """The value that a beta distribution stays below with this probability, found by bisection."""
    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        if middle < 1 and _beta_below(a, b, middle) < probability:
            low = middle
        else:
            high = middle
    return high


def _beta_below(a: float, b: float, x: float) -> float:
    """The chance of a value below `x`: the regularised incomplete beta function."""
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    scale = math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta)
    if x < (a + 1) / (a + b + 2):  # Only there does the fraction settle quickly.
        return scale / a / _continued_fraction(a, b, x)
    return 1 - scale / b / _continued_fraction(b, a, 1 - x)


def _continued_fraction(a: float, b: float, x: float) -> float:
    """1 + d₁/(1 + d₂/(1 + ...)), with the terms of DLMF 8.17.22, by Lentz's method."""
    value, upper, lower = 1.0, 1.0, math.inf
    for n in itertools.count(1):
        m = n // 2
        term = x * (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) / ((a + n - 1) * (a + n))
        upper, lower = 1 + term / upper, 1 + term / lower
        value *= upper / lower
        if abs(upper / lower - 1) < _TOLERANCE:
            break
    return value
