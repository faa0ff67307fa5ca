"""An Othello heuristic says what a position is worth to the side to move.

parlour othello --white classic:depth=4,heuristic=examples/othello_heuristic.py:Corners
"""

from parlour.othello import Board

CORNERS = 1 << 0 | 1 << 7 | 1 << 56 | 1 << 63


class Corners:
    """Wants corners, and after them plenty of moves to choose from."""

    def __call__(self, board: Board) -> int:
        lead = (board.own & CORNERS).bit_count() - (board.other & CORNERS).bit_count()
        return 25 * lead + len(board.legal_moves())
