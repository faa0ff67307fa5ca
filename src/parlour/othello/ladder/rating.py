"""What a player's results against the rungs say of its strength."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from parlour.othello.match.statistics import CONFIDENCE

_REACH_ELO = 3000
"""Further than this from its opponents, a player would win or lose a million games in a row."""


class Outcome(NamedTuple):
    opponent_elo: int
    margin: int
    """In discs, for the player who is rated."""


class Opponent(NamedTuple):
    """A rung, and the rated player's results against it."""

    elo: int
    wins: int
    draws: int
    losses: int


@dataclass(frozen=True, slots=True)
class Rating:
    """Printing it gives the command's report."""

    elo: int
    """Random play is 0."""
    interval: tuple[float, float]
    """At 95%, for the luck of these games. One end is infinite if all were won, or all lost."""
    ladder: int
    """Its version. Only ratings on one ladder can be compared."""
    opponents: tuple[Opponent, ...]
    discs_lost: float
    """Against perfect play, as a mean over the fixed endgames."""

    @property
    def games(self) -> int:
        return sum(each.wins + each.draws + each.losses for each in self.opponents)

    def __str__(self) -> str:
        low, high = self.interval
        span = f"{low} to {high}"
        if math.isinf(high - low):
            span = f"{low} or more" if math.isinf(high) else f"{high} or less"
        return (
            f"Elo {self.elo} ({CONFIDENCE:.0%}: {span}) on ladder {self.ladder}, from "
            f"{self.games} games; {self.discs_lost:.2f} discs lost an endgame"
        )


def estimate(outcomes: Sequence[Outcome]) -> tuple[int, tuple[float, float]]:
    """The rating that expects as many points as were won, and its interval.

    The interval holds every rating that those points would not surprise, as Wilson's does for a
    share. It takes the games to be independent, so each must have an opening of its own.
    """
    opponents, games = np.unique([each.opponent_elo for each in outcomes], return_counts=True)
    points = sum(1 + np.sign(each.margin) for each in outcomes) / 2
    ratings = np.arange(opponents[0] - _REACH_ELO, opponents[-1] + _REACH_ELO)
    chances = 1 / (1 + 10 ** ((opponents - ratings[:, None]) / 400))
    expected, deviation = chances @ games, np.sqrt(chances * (1 - chances) @ games)

    # No finite rating expects a clean sweep, so one counts as a quarter of a point short.
    best = ratings[np.abs(expected - np.clip(points, 0.25, len(outcomes) - 0.25)).argmin()]
    allowed = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * deviation
    plausible = ratings[np.abs(expected - points) <= allowed]
    low = int(plausible[0]) if points > 0 else -math.inf
    high = int(plausible[-1]) if points < len(outcomes) else math.inf
    return int(best), (low, high)


def by_opponent(outcomes: Sequence[Outcome]) -> tuple[Opponent, ...]:
    counts = Counter((elo, (margin > 0) - (margin < 0)) for elo, margin in outcomes)
    met = sorted({each.opponent_elo for each in outcomes})
    return tuple(Opponent(elo, counts[elo, 1], counts[elo, 0], counts[elo, -1]) for elo in met)
