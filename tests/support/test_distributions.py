import math
from statistics import NormalDist

import pytest

from parlour.support.distributions import beta_quantile, student_quantile


@pytest.mark.parametrize(
    ("freedom", "published"), [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042), (100, 1.984)]
)
def test_students_t_is_as_in_the_tables(freedom, published):
    assert round(student_quantile(freedom, 0.975), 3) == published


def test_students_t_becomes_normal():
    assert student_quantile(10**7, 0.975) == pytest.approx(NormalDist().inv_cdf(0.975))


@pytest.mark.parametrize(
    ("hits", "cases", "published"), [(81, 263, (0.2527, 0.3676)), (15, 148, (0.0578, 0.1617))]
)
def test_exact_intervals_are_as_newcombe_published_in_1998(hits, cases, published):
    low = beta_quantile(hits, cases - hits + 1, 0.025)
    high = beta_quantile(hits + 1, cases - hits, 0.975)
    assert (round(low, 4), round(high, 4)) == published


@pytest.mark.parametrize("cases", [1, 2, 7, 60])
def test_a_beta_quantile_leaves_the_binomial_tail_asked_for(cases):
    for hits in range(1, cases + 1):
        p = beta_quantile(hits, cases - hits + 1, 0.025)
        terms = (
            math.comb(cases, k) * p**k * (1 - p) ** (cases - k) for k in range(hits, cases + 1)
        )
        assert sum(terms) == pytest.approx(0.025, rel=1e-9)
