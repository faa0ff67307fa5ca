"""The engine's learned evaluation, as a heuristic for the classic search."""

from parlour.othello.board import Board
from parlour.othello.engine import Engine

_POINTS_PER_DISC = 100


class LearnedPatterns:
    """Brings the engine's judgement and none of its search, so only the judgement is compared."""

    def __init__(self) -> None:
        self._engine = Engine(memory_mib=1)

    def __call__(self, board: Board) -> int:
        return round(_POINTS_PER_DISC * self._engine.evaluate(board))
