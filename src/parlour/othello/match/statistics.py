"""What a match's games say about its players, from A's side.

Two games from one opening are not independent, so the sample is of pairs, not of games.
A pair that repeats an earlier one, move for move, is no new evidence and is left out of it.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev
from typing import Literal

from parlour.errors import ParlourError
from parlour.othello.match.record import SIDES, Pair, SideName
from parlour.support.distributions import student_quantile

CONFIDENCE = 0.95
SPRT_ERROR_RATE = 0.05
SPRT_BOUND = math.log((1 - SPRT_ERROR_RATE) / SPRT_ERROR_RATE)
MAX_SPRT_ELO = 1000


def elo(score: float) -> float:
    """The lead in rating that predicts this share of the points; infinite at 0 and 1."""
    if 0 < score < 1:
        return 400 * math.log10(score / (1 - score))
    return math.inf if score >= 1 else -math.inf


def expected_score(elo_lead: float) -> float:
    return 1 / (1 + 10 ** (-elo_lead / 400))


def pair_score(pair: Pair) -> float:
    """A's share of the pair's points."""
    return sum(1 + (game.margin > 0) - (game.margin < 0) for game in pair) / 4


def moves_of(pair: Pair) -> tuple[object, ...]:
    """Equal for two pairs that went alike."""
    return tuple((game.moves, game.margin) for game in pair)


def distinct(pairs: Iterable[Pair]) -> list[Pair]:
    return list({moves_of(pair): pair for pair in pairs}.values())


def count_scores(pairs: Iterable[Pair]) -> Counter[float]:
    """How many pairs had each of the five possible scores, which is all that a test needs."""
    return Counter(map(pair_score, distinct(pairs)))


def score_interval(scores: Sequence[float]) -> tuple[float, float]:
    """Where the true share of the points lies, with `CONFIDENCE`."""
    mean, variance_of_mean = _cautious_estimate(Counter(scores))
    error = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * math.sqrt(variance_of_mean)
    return max(0.0, mean - error), min(1.0, mean + error)


def _cautious_estimate(counts: Counter[float]) -> tuple[float, float]:
    """The mean and its variance, after adding a lost pair and a won one.

    Otherwise a few pairs that happened to end alike would seem to leave no doubt.
    """
    sample = counts + Counter((0.0, 1.0))
    size = sample.total()
    mean = sum(count * score for score, count in sample.items()) / size
    variance = sum(count * (score - mean) ** 2 for score, count in sample.items()) / (size - 1)
    return mean, variance / size


@dataclass(frozen=True, slots=True)
class Sprt:
    """A sequential test of H0, that A leads by `elo0`, against H1, that it leads by `elo1`.

    It is asked after every pair, so it takes `count_scores`, whose size does not grow.
    """

    elo0: float
    elo1: float

    def __post_init__(self) -> None:
        if not -MAX_SPRT_ELO <= self.elo0 < self.elo1 <= MAX_SPRT_ELO:
            raise ParlourError(
                f"An SPRT needs a lower Elo, then a higher one, each within {MAX_SPRT_ELO} of zero."
            )

    def log_likelihood_ratio(self, counts: Counter[float]) -> float:
        """The evidence for H1, taking the mean of the pairs' scores as normally distributed."""
        low, high = expected_score(self.elo0), expected_score(self.elo1)
        mean, variance_of_mean = _cautious_estimate(counts)
        return (high - low) * (mean - (low + high) / 2) / variance_of_mean

    def verdict(self, counts: Counter[float]) -> Literal["H0", "H1"] | None:
        ratio = self.log_likelihood_ratio(counts)
        if abs(ratio) < SPRT_BOUND:
            return None
        return "H1" if ratio > 0 else "H0"


@dataclass(frozen=True, slots=True)
class Summary:
    wins: int
    draws: int
    losses: int
    score: float
    score_interval: tuple[float, float]
    margin: float
    """The mean, in discs."""
    margin_error: float
    """Half the width of its interval; infinite after a single pair."""
    cpu_seconds: dict[SideName, float]
    """The mean for a game."""
    forfeits: dict[SideName, int]
    overruns: dict[SideName, int]

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


def summarise(pairs: Sequence[Pair]) -> Summary:
    """The figures of at least one pair."""
    games = [game for pair in pairs for game in pair]
    score, sample = fmean(map(pair_score, pairs)), distinct(pairs)
    low, high = score_interval([pair_score(pair) for pair in sample])
    return Summary(
        wins=sum(game.margin > 0 for game in games),
        draws=sum(game.margin == 0 for game in games),
        losses=sum(game.margin < 0 for game in games),
        score=score,
        score_interval=(min(low, score), max(high, score)),
        margin=fmean(game.margin for game in games),
        margin_error=_error_of_mean([fmean(game.margin for game in pair) for pair in sample]),
        cpu_seconds={side: fmean(game.cpu_seconds[side] for game in games) for side in SIDES},
        forfeits={side: sum(game.forfeited == side for game in games) for side in SIDES},
        overruns={side: sum(side in game.overran for game in games) for side in SIDES},
    )


def student_error(standard_error: float, count: int) -> float:
    """Half the width of the interval round a mean of `count` values, at least two."""
    return student_quantile(count - 1, (1 + CONFIDENCE) / 2) * standard_error


def _error_of_mean(values: Sequence[float]) -> float:
    if len(values) < 2:
        return math.inf
    return student_error(stdev(values) / math.sqrt(len(values)), len(values))
