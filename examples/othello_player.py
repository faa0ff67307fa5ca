"""An Othello player picks one of the legal moves.

parlour othello --white examples/othello_player.py:Stifler
"""

from parlour.othello import Game, Move, Request


class Stifler:
    """Leaves the opponent as few replies as it can."""

    def choose(self, game: Game, request: Request) -> Move:
        board = game.board
        return min(board.legal_moves(), key=lambda move: len(board.play(move).legal_moves()))
