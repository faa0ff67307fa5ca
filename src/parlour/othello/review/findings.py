"""What a review finds: each move's loss, the totals and the turning point. Scores are in discs."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from parlour.othello.board import PASS, Board, Colour, Move
from parlour.othello.game import Game

ENDGAME_EMPTIES = 20
MIDGAME_EMPTIES = 40
CLEAR_LEAD = 2
"""The narrowest win. Within this of zero, a game counts as level."""

# Saved reviews of version 1 rely on these two to tell which of their scores are exact.
MAX_EXACT_EMPTIES = 26
"""Each further empty square takes several times as long, which soon means minutes a move."""
_QUICK_EXACT_EMPTIES = 24


class Phase(Enum):
    OPENING = "opening"
    MIDGAME = "midgame"
    ENDGAME = "endgame"


class Verdict(Enum):
    """How bad a move was. Each value is the least loss that earns it."""

    INACCURACY = 2
    MISTAKE = 4
    BLUNDER = 10


@dataclass(frozen=True, slots=True)
class MoveReview:
    """One move beside the best one. Both scores are for the side that moved."""

    ply: int
    """The move's index in `Game.moves`, passes counted: `game.until(ply)` stands before it."""
    number: int
    """As players count: from 1, without passes."""
    board: Board
    """The position before the move."""
    move: Move
    score: float
    best: Move
    """`move` itself unless another scores more."""
    best_score: float
    exact: bool
    """Whether the scores are final margins under perfect play."""
    imposed: bool
    """Whether the opening dictated the move, which then loses nothing and is not counted."""
    book: bool = False
    """Whether the scores are the opening book's."""
    margin: int | None = None
    """By how many discs an estimated loss may well be off. Reviews of version 1 do not say."""

    @property
    def colour(self) -> Colour:
        return self.board.turn

    @property
    def loss(self) -> float:
        """Never negative."""
        return round(self.best_score - self.score, 1)

    @property
    def black_score(self) -> float:
        """Black's lead after the move."""
        return self.score if self.colour is Colour.BLACK else 0 - self.score

    @property
    def verdict(self) -> Verdict | None:
        return next((each for each in reversed(Verdict) if self.loss >= each.value), None)

    @property
    def uncertain(self) -> bool:
        """Whether this is a mistake whose whole loss is within the estimate's margin."""
        return self.verdict is not None and self.loss <= (self.margin or 0)

    @property
    def phase(self) -> Phase:
        if self.board.empties > MIDGAME_EMPTIES:
            return Phase.OPENING
        return Phase.MIDGAME if self.board.empties > ENDGAME_EMPTIES else Phase.ENDGAME


class Totals(NamedTuple):
    moves: int
    best_moves: int
    mistakes: int
    loss: float


@dataclass(frozen=True, slots=True)
class Review:
    """The review of `game` as far as it has come: `moves` grows from the first move to the last.

    Passes offer no choice, so they have no entry. The first `imposed` moves are not counted.
    """

    game: Game
    depth: int
    imposed: int = 0
    moves: tuple[MoveReview, ...] = ()
    rough: int = 0
    """How many of the first moves have had only a glance, while the review is under way."""

    @property
    def plies(self) -> list[int]:
        """The index in `game.moves` of every move to review."""
        return [ply for ply, move in enumerate(self.game.moves) if move != PASS]

    @property
    def length(self) -> int:
        """How many moves a complete review has."""
        return self.game.start.empties - self.game.board.empties

    @property
    def complete(self) -> bool:
        return len(self.moves) == self.length

    @property
    def last_stretch_empties(self) -> int:
        """Where the last 20 moves begin, or would begin if the game were played out."""
        end = self.game.board
        return ENDGAME_EMPTIES + (end.empties if end.is_over() else 0)

    @property
    def exact_empties(self) -> int:
        """Positions this full are solved, unless they prove too hard: see `MoveReview.exact`.

        They are the last stretch, and those that a search of this depth would stop just short of.
        """
        last_stretch = min(self.last_stretch_empties, MAX_EXACT_EMPTIES)
        return max(last_stretch, min(self.depth + 4, _QUICK_EXACT_EMPTIES), self.depth)

    @property
    def mistakes(self) -> list[MoveReview]:
        """The moves that earned a verdict, in the order played. A rough one must be sure."""
        return [
            move
            for move in self.moves
            if move.verdict and not (move.number <= self.rough and move.uncertain)
        ]

    @property
    def puzzles(self) -> list[MoveReview]:
        """The mistakes that are sure enough to be tried again: none while any move is rough."""
        return [move for move in self.mistakes if not (move.uncertain or self.rough)]

    @property
    def turning_point(self) -> MoveReview | None:
        """The loser's first mistake after last standing level or better.

        In a game that ends level, it is the last mistake that gave up a clear lead. There is
        none until the review is finished, or if no mistake changed the outcome.
        """
        if self.rough or not (self.complete and self.moves):
            return None
        lead = self.moves[-1].black_score
        if abs(lead) < CLEAR_LEAD:
            slips = [move for move in self.mistakes if move.score < CLEAR_LEAD <= move.best_score]
            return slips[-1] if slips else None
        loser = Colour.WHITE if lead > 0 else Colour.BLACK
        own = [move for move in self.moves if move.colour is loser]
        chances = [index for index, move in enumerate(own) if move.best_score > -CLEAR_LEAD]
        # The usual start is level, whatever the engine estimates. A set-up one may be lost.
        began_level = self.game.start.empties == Board().empties
        last_chance = max(chances, default=0 if began_level else len(own))
        return next((move for move in own[last_chance:] if move.verdict), None)

    def totals(self, colour: Colour, phase: Phase | None = None) -> Totals:
        """One player's counted moves, in one phase or in the whole game."""
        moves = [
            move
            for move in self.moves
            if move.colour is colour and not move.imposed and phase in (None, move.phase)
        ]
        return Totals(
            moves=len(moves),
            best_moves=sum(move.loss == 0 for move in moves),
            mistakes=sum(move.verdict is not None for move in moves),
            loss=round(sum(move.loss for move in moves), 1),
        )

    def with_next(
        self,
        score: float,
        best: Move,
        best_score: float,
        margin: int | None = None,
        book: bool = False,
    ) -> "Review":
        """This review and the next move's scores. A `best` that scores no more is dropped.

        A `margin` of 0 makes them exact. With none, that goes by `exact_empties`.
        """
        count = len(self.moves)
        ply = self.plies[count]
        board, move = self.game.boards[ply], self.game.moves[ply]
        exact = board.empties <= self.exact_empties if margin is None else margin == 0
        imposed = count < self.imposed
        score, best_score = (_rounded(each, exact) for each in (score, best_score))
        if imposed or best == move or best_score <= score:
            best, best_score = move, score
        entry = MoveReview(ply, count + 1, board, move, score, best, best_score, exact, imposed)
        entry = replace(entry, book=book, margin=None if exact else margin)
        return replace(self, moves=(*self.moves, entry))


def _rounded(score: float, exact: bool) -> float:
    return round(score) if exact else round(10 * score) / 10
