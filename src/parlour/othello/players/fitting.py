"""An opponent of any strength between the levels, and the rating that chooses that strength."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.players.levels import LEVELS, Level, LevelPlayer
from parlour.support.progress import Progress

POINTS_PER_LEVEL = 100
MAX_RATING = 900
"""Level 10 goes by the clock, so its strength is the machine's."""
FIRST_RATING = 200
NEWCOMER_RATING = 0

_STRENGTHS = {0: Level("Gentle", depth=1, blur_discs=4, prefers_worse=True), **LEVELS}
_POINTS_PER_WIN, _POINTS_PER_DISC = 25, 3
"""A level beats the one below by about 25 discs, which these make 100 points."""
_LEAST_SHARE = 0.25


class FittingPlayer:
    """Rated 340, it plays four moves in ten as level 4 would, and the others as level 3."""

    def __init__(self, rating: int = FIRST_RATING, seed: int | None = None) -> None:
        lower, self._points = divmod(rating, POINTS_PER_LEVEL)
        numbers = (lower, lower + 1) if self._points else (lower,)
        self._players = [LevelPlayer(_STRENGTHS[number]) for number in numbers]
        self._random = random.Random()
        if seed is not None:
            self.reseed(seed)

    def prepare(self, progress: Progress | None = None) -> None:
        for player in self._players:
            player.prepare(progress)

    def clear(self) -> None:
        for player in self._players:
            player.clear()

    def reseed(self, seed: int) -> None:
        self._random.seed(seed)
        for player in self._players:
            player.reseed(self._random.getrandbits(32))

    def choose(self, game: Game, request: Request) -> Choice:
        is_upper = self._random.randrange(POINTS_PER_LEVEL) < self._points
        return self._players[is_upper].choose(game, request)


class Outcome(NamedTuple):
    opponent_rating: int
    margin: int
    """In discs, for the player who is rated."""


def ratings(first: int, outcomes: Iterable[Outcome]) -> list[int]:
    """The first rating, and the one after each game. A win never lowers it, nor a loss raises it.

    Each game moves it a share of the way to how well that game was played. The share is whole
    while the results all point one way, and shrinks each time that they turn.
    """
    found, turns, last_sign = [first], 0, 0
    for opponent_rating, margin in outcomes:
        sign = (margin > 0) - (margin < 0)
        turns, last_sign = turns + (sign * last_sign < 0), sign or last_sign
        played = opponent_rating + _POINTS_PER_WIN * sign + _POINTS_PER_DISC * margin
        step = (played - found[-1]) * max(_LEAST_SHARE, 1 / (1 + turns))
        rating = found[-1] + (0 if step * sign < 0 else round(step))
        found.append(min(max(rating, 0), MAX_RATING))
    return found
