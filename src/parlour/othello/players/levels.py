"""Opponents from one that a child can beat to full strength, all built on the engine.

A weak level errs as people do. It sees only a little way ahead, cannot tell close moves apart, and
at the very bottom loves to flip many discs.
"""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.book.book import shipped_book
from parlour.othello.engine.engine import DEFAULT_MEMORY_MIB, Engine, Ranking
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.players.booked import book_move
from parlour.support.progress import Progress
from parlour.support.translation import N_


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    depth: int | None
    exact_empties: int = 0
    """From this many empties on, it sees to the end of the game."""
    blur_discs: float = 0.0
    """A move that looks this much worse than another is played e times less often."""
    greed_discs: float = 0.0
    """How much better a move looks for each disc that it flips."""
    seconds: float | None = None
    uses_book: bool = False
    prefers_worse: bool = False


LEVELS = {
    1: Level(N_("Beginner"), depth=1, blur_discs=60, greed_discs=45),
    2: Level(N_("Novice"), depth=1, blur_discs=12, greed_discs=5),
    3: Level(N_("Casual"), depth=1, blur_discs=5.5, greed_discs=1),
    4: Level(N_("Keen"), depth=2, exact_empties=4, blur_discs=3.8),
    5: Level(N_("Club"), depth=3, exact_empties=6, blur_discs=2.2),
    6: Level(N_("Strong"), depth=4, exact_empties=10, blur_discs=1.2),
    7: Level(N_("Expert"), depth=6, exact_empties=12, blur_discs=0.6),
    8: Level(N_("Master"), depth=8, exact_empties=16),
    9: Level(N_("Champion"), depth=12, exact_empties=20, uses_book=True),
    10: Level(N_("Full strength"), depth=None, seconds=2.0, uses_book=True),
}
DEFAULT_LEVEL = 3
SPARRING_LEVEL = 6

_OPENING_EMPTIES = 52
_OPENING_BLUR_DISCS = 0.7
_OPENING_DEPTH = 12
_SHALLOW_MEMORY_MIB = 16


class LevelPlayer:
    """Plays at one of `LEVELS`. With a `seed`, every level but the timed one is repeatable."""

    def __init__(self, number: int | Level = DEFAULT_LEVEL, seed: int | None = None) -> None:
        if not (level := number if isinstance(number, Level) else LEVELS.get(number)):
            raise ParlourError(f"The levels run from {min(LEVELS)} to {max(LEVELS)}.")
        self._level = level
        self._random = random.Random(seed)
        self._engine = Engine(
            depth=level.depth,
            seconds=level.seconds,
            exact_empties=level.exact_empties,
            memory_mib=_SHALLOW_MEMORY_MIB if level.depth else DEFAULT_MEMORY_MIB,
        )

    def prepare(self, progress: Progress | None = None) -> None:
        self._engine.prepare(progress)

    def clear(self) -> None:
        self._engine.clear()

    def reseed(self, seed: int) -> None:
        self._random.seed(seed)

    def choose(self, game: Game, request: Request) -> Choice:
        if self._level.uses_book and (choice := book_move(shipped_book(), game, self._random)):
            return choice
        board, blur_discs = game.board, self._level.blur_discs
        if board.empties > _OPENING_EMPTIES:
            blur_discs = max(blur_discs, _OPENING_BLUR_DISCS)
            depth = min(request.max_depth or _OPENING_DEPTH, _OPENING_DEPTH)
            request = replace(request, max_depth=depth)
        if not blur_discs:
            return self._engine.choose(game, request)
        ranking = self.score_moves(board, request)
        appeals = [self._appeal(board, choice) for choice in ranking]
        return self._random.choices(ranking, softmax(appeals, blur_discs))[0]

    def score_moves(
        self,
        board: Board,
        request: Request | None = None,
        report: Callable[[Ranking], None] | None = None,
    ) -> Ranking:
        """Every legal move as this level sees it, before chance and greed have their say."""
        return self._engine.score_moves(board, request, report)

    def _appeal(self, board: Board, choice: Choice) -> float:
        flips = (board.other & board.play(choice.move).other).bit_count()
        sign = -1 if self._level.prefers_worse else 1
        return sign * (choice.score or 0) + self._level.greed_discs * flips


def softmax(values: Sequence[float], blur: float) -> list[float]:
    """Relative odds: 1 for the highest value, and e times less for each `blur` below it."""
    highest = max(values)
    return [math.exp((value - highest) / blur) for value in values]
