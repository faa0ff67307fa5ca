"""An expected line of play, seen by the side that begins it."""

from dataclasses import dataclass
from itertools import accumulate

from parlour.othello.board import Board, Move, legal_squares
from parlour.othello.features import CORNERS
from parlour.othello.player import Choice

HORIZON_PLIES = 8
"""As far as a person will follow a line."""


@dataclass(frozen=True, slots=True)
class Line:
    """A pass is a move, so the even plies are the mover's and the odd ones the opponent's."""

    moves: tuple[Move, ...]
    boards: tuple[Board, ...]
    """Before each move, and after the last."""

    @classmethod
    def of(cls, board: Board, choice: Choice) -> "Line":
        moves = choice.line or (choice.move,)
        return cls(moves, tuple(accumulate(moves, Board.play, initial=board)))

    def mine(self, ply: int) -> int:
        """The mover's discs after so many plies."""
        return self.boards[ply].discs(self.boards[0].turn)

    def theirs(self, ply: int) -> int:
        return self.boards[ply].discs(self.boards[0].turn.opponent)

    def my_moves(self, ply: int) -> int:
        return legal_squares(self.mine(ply), self.theirs(ply))

    def their_moves(self, ply: int) -> int:
        return legal_squares(self.theirs(ply), self.mine(ply))

    def flipped(self, ply: int) -> int:
        return self.boards[ply].other & self.boards[ply + 1].other

    def corners(self, first_ply: int) -> dict[Move, int]:
        """Those that one side takes within the horizon, each with its ply."""
        plies = range(first_ply, min(len(self.moves), HORIZON_PLIES), 2)
        return {self.moves[ply]: ply for ply in plies if CORNERS >> self.moves[ply] & 1}

    def reaches(self, ply: int) -> bool:
        return ply < len(self.moves) or self.boards[-1].is_over()
