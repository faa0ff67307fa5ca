"""The classic player: depth-limited minimax with alpha-beta pruning, written to be read.

Every score is for the side to move. What is good for one side is as bad for the other, so one
function serves both: it negates the score that comes back from the opponent's turn.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from parlour.othello.board import Board, Move
from parlour.othello.game import Game
from parlour.othello.heuristics import Heuristic, weights_and_mobility
from parlour.othello.player import Choice, Request

DEFAULT_DEPTH = 3
WIN = 10_000
INFINITY = 1_000_000


class ScoredLine(NamedTuple):
    """A score, and the line of play that leads to it."""

    score: int
    line: tuple[Move, ...] = ()


class SearchStoppedError(Exception):
    """Unwinds a search that was told to stop."""


def final_score(board: Board) -> int:
    """A finished game's worth. Any win outweighs any guess, so no handsome loss is preferred."""
    margin = board.final_margin()
    if margin == 0:
        return 0
    return margin + WIN if margin > 0 else margin - WIN


@dataclass
class Search:
    """The two searches, counting the positions they visit in `nodes`.

    They recurse through `self`, so a subclass can watch every node by wrapping one of them, or
    try moves in another order by replacing `moves`.
    """

    heuristic: Heuristic = weights_and_mobility
    should_stop: Callable[[], bool] = lambda: False
    nodes: int = 0

    def minimax(self, board: Board, depth: int) -> ScoredLine:
        """Try every line `depth` plies ahead. A pass is a ply; the first best move wins a tie."""
        self._visit()
        if board.is_over():
            return ScoredLine(final_score(board))
        if depth == 0:
            return ScoredLine(self.heuristic(board))

        best = ScoredLine(-INFINITY)
        for move in self.moves(board):
            reply = self.minimax(board.play(move), depth - 1)
            if -reply.score > best.score:
                best = ScoredLine(-reply.score, (move, *reply.line))
        return best

    def alpha_beta(
        self, board: Board, depth: int, alpha: int = -INFINITY, beta: int = INFINITY
    ) -> ScoredLine:
        """Find what `minimax` finds, skipping the moves that cannot matter.

        Elsewhere in the tree we are sure of `alpha`, and the opponent can hold us to `beta`.
        A score between the two is exact; any other is only a bound.
        """
        self._visit()
        if board.is_over():
            return ScoredLine(final_score(board))
        if depth == 0:
            return ScoredLine(self.heuristic(board))

        best = ScoredLine(-INFINITY)
        for move in self.moves(board):
            reply = self.alpha_beta(board.play(move), depth - 1, -beta, -alpha)
            if -reply.score > best.score:
                best = ScoredLine(-reply.score, (move, *reply.line))
            alpha = max(alpha, best.score)
            if alpha >= beta:
                break  # too good to be true: the opponent will never let us come here
        return best

    def moves(self, board: Board) -> list[Move]:
        """The legal moves in the order they are tried: a1, b1 to h8."""
        return board.legal_moves()

    def _visit(self) -> None:
        if self.should_stop():
            raise SearchStoppedError
        self.nodes += 1


@dataclass(frozen=True)
class ClassicPlayer:
    """Plays the best move at `depth`, by alpha-beta or, without `pruning`, by plain minimax."""

    depth: int = DEFAULT_DEPTH
    heuristic: Heuristic = weights_and_mobility
    pruning: bool = True

    def choose(self, game: Game, request: Request) -> Choice:
        """Search one ply deeper each time, so as to have a move whenever it is stopped.

        The choice's `nodes` are those of the deepest finished search alone.
        """
        deadline = time.monotonic() + request.seconds_allowed(game.board.empties)
        last_depth = self.depth if request.max_depth is None else min(self.depth, request.max_depth)

        def should_stop() -> bool:
            return request.stop.is_set() or time.monotonic() > deadline

        choice = self._search(Search(self.heuristic), game.board, 1)
        for depth in range(2, last_depth + 1):
            if request.report:
                request.report(choice)
            try:
                choice = self._search(Search(self.heuristic, should_stop), game.board, depth)
            except SearchStoppedError:
                break
        return choice

    def _search(self, search: Search, board: Board, depth: int) -> Choice:
        algorithm = search.alpha_beta if self.pruning else search.minimax
        score, line = algorithm(board, depth)
        return Choice(line[0], score, depth, search.nodes, line=line)
