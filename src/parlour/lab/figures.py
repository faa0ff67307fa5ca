"""Measured figures, each with its confidence interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from parlour.othello.match.statistics import CONFIDENCE, student_error
from parlour.support.distributions import beta_quantile

MIN_CASES = 20
_TAIL = (1 - CONFIDENCE) / 2


@dataclass(frozen=True, slots=True)
class Figure:
    """A value and its interval. What the sample cannot bound is infinite."""

    value: float
    low: float
    high: float

    @classmethod
    def exactly(cls, value: float) -> "Figure":
        return cls(value, value, value)

    def within(self, least: float, most: float = math.inf) -> "Figure":
        """With the interval cut to what is possible."""
        return Figure(self.value, max(self.low, least), min(self.high, most))


def ratio(amounts: Sequence[float], bases: Sequence[float]) -> Figure | None:
    """One total over another, or None if every base is zero.

    Each amount comes with its base from one independent trial, such as a game. The events within
    a trial need not be independent: the interval is Student's, on how far the trials disagree.
    """
    # Trials with nothing to count would seem to agree, and narrow the interval.
    telling = [trial for trial in zip(amounts, bases, strict=True) if trial[1]]
    return _ratio(*zip(*telling, strict=True)) if telling else None


def share(hits: Sequence[int], cases: Sequence[int]) -> Figure | None:
    """A `ratio` of counts, or None with fewer than `MIN_CASES`.

    Trials can agree by luck, so the interval is at least Clopper and Pearson's for the totals.
    """
    if sum(cases) < MIN_CASES or not (figure := ratio(hits, cases)):
        return None
    yes, no = sum(hits), sum(cases) - sum(hits)
    low = beta_quantile(yes, no + 1, _TAIL) if yes else 0.0
    high = beta_quantile(yes + 1, no, 1 - _TAIL) if no else 1.0
    return Figure(figure.value, min(figure.low, low), max(figure.high, high)).within(0.0, 1.0)


def mean(values: Sequence[float]) -> Figure:
    return _ratio(values, [1] * len(values))


def geometric_mean(values: Sequence[float]) -> Figure:
    """The fair average of positive values that differ by factors, as the sizes of trees do."""
    logarithm = mean([math.log(value) for value in values])
    return Figure(math.exp(logarithm.value), math.exp(logarithm.low), math.exp(logarithm.high))


def time_between(events: Sequence[int], durations: Sequence[int]) -> Figure:
    """The time for each event. A trial that ends without one still adds its time."""
    if not any(events):
        # At any higher Poisson rate, seeing no event at all would be too unlikely.
        most_events = -math.log(_TAIL)
        return Figure(math.inf, sum(durations) / most_events, math.inf)
    rate = _ratio(events, durations)
    return Figure(1 / rate.value, 1 / rate.high, 1 / rate.low if rate.low > 0 else math.inf)


def _ratio(amounts: Sequence[float], bases: Sequence[float]) -> Figure:
    value, trials = sum(amounts) / sum(bases), len(bases)
    if trials < 2:
        return Figure(value, -math.inf, math.inf)
    squares = sum((amount - value * base) ** 2 for amount, base in zip(amounts, bases, strict=True))
    standard_error = math.sqrt(squares / (trials - 1) / trials) / fmean(bases)
    error = student_error(standard_error, trials)
    return Figure(value, value - error, value + error)
