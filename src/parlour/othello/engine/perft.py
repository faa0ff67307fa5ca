"""Perft: counting the game tree's leaves, to check move generation against published counts."""

from parlour.othello.board import Board
from parlour.othello.engine.kernel_cache import compile_kernels
from parlour.othello.engine.searcher import words_of
from parlour.support.progress import Progress


def perft(board: Board, depth: int, progress: Progress | None = None) -> int:
    """The leaves `depth` plies down, where a pass is a ply and a finished game is one leaf."""
    compile_kernels(progress)
    from parlour.othello.engine.kernels.moves import count_leaves

    # A kernel does not hear Ctrl-C, so each gets only a fraction of a second's work.
    if depth <= 7 or board.is_over():
        return count_leaves(*words_of(board), depth)
    return sum(perft(board.play(move), depth - 1) for move in board.legal_moves())
