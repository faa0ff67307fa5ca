"""Which mistakes teach a player most: those worth stopping a game for, and its key moments."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from parlour.othello.board import Board, Colour, Move
from parlour.othello.features import X_SQUARES
from parlour.othello.ideas import Idea
from parlour.othello.player import Choice
from parlour.othello.why import Explanation, explain

SERIOUS_DISCS = 6
MAX_STOPS = 4
KEY_MOMENTS = 3

_MOVES_BETWEEN_STOPS = 10
_BEGINNERS_BAR_DISCS, _POINTS_PER_DISC, _LOWEST_BAR_DISCS = 14, 50, 4
"""A weaker player errs more, so only a larger error stands out."""
_RATING_TO_LEARN = {
    Idea.WIPE_OUT: 0,
    **dict.fromkeys((Idea.CORNER, Idea.MISSED_CORNER, Idea.X_SQUARE, Idea.C_SQUARE), 0),
    **dict.fromkeys((Idea.GREED, Idea.MOBILITY, Idea.WALL), 150),
    **dict.fromkeys((Idea.EDGE, Idea.STABLE, Idea.TEMPO, Idea.PARITY, Idea.COUNTING), 300),
}
_RATING_TO_BREAK_RULES = 300
"""One who has just learnt to keep off X-squares is only confused by being sent to one."""


class Mistake(NamedTuple):
    board: Board
    """The position before it."""
    better: Choice
    played: Choice
    why: Explanation

    @classmethod
    def of(cls, board: Board, ranking: Sequence[Choice], move: Move) -> "Mistake":
        """It may lose nothing. So does a move that has no score."""
        best = ranking[0]
        played = next((it for it in ranking if it.move == move), best)
        return cls(board, best, played, explain(board, best, played))

    @property
    def number(self) -> int:
        """Counted from the usual start."""
        return Board().empties + 1 - self.board.empties

    @property
    def is_exact(self) -> bool:
        return self.better.exact and self.played.exact

    @property
    def spoils_outcome(self) -> bool:
        return self.is_exact and self.played.sign < self.better.sign

    def worth(self, rating: int) -> float:
        """Its loss, halved if the lesson is for later, and halved again if there is no idea."""
        idea, loss = self.why.idea, self.why.loss + SERIOUS_DISCS * self.spoils_outcome
        if idea is None:
            return loss / 4
        corner = X_SQUARES.get(self.better.move)
        breaks_rule = corner is not None and not self.board.colour_at(corner)
        is_ready = rating >= max(_RATING_TO_LEARN[idea], _RATING_TO_BREAK_RULES * breaks_rule)
        return loss if is_ready else loss / 2

    def is_worth_a_stop(self, rating: int) -> bool:
        bar = max(_LOWEST_BAR_DISCS, _BEGINNERS_BAR_DISCS - rating / _POINTS_PER_DISC)
        return self.worth(rating) >= bar


def may_stop(empties: int, stopped_at: Collection[int]) -> bool:
    """Whether the coach has left the player alone for long enough. Both count empty squares."""
    is_apart = all(abs(it - empties) >= _MOVES_BETWEEN_STOPS for it in stopped_at)
    return is_apart and len(stopped_at) < MAX_STOPS


def key_moments(
    mistakes: Iterable[Mistake], sides: Collection[Colour], rating: int
) -> list[Mistake]:
    """In the order played: those of `sides` before the opponent's, and each idea once if it can."""

    def merit(mistake: Mistake) -> tuple[bool, float]:
        repeats = sum(it.why.idea is mistake.why.idea for it in chosen)
        return mistake.board.turn in sides, mistake.worth(rating) / (1 + 2 * repeats)

    left, chosen = list(mistakes), list[Mistake]()
    while left and len(chosen) < KEY_MOMENTS:
        chosen.append(max(left, key=merit))
        left.remove(chosen[-1])
    return sorted(chosen, key=lambda it: it.number)
