"""The ladder: opponents of known strength, and the openings that they play from.

Ratings are compared over years, so none of this may drift. A rung therefore shares no code with the
levels, has no book, and asks the engine only for the values of plain alpha-beta, which a faster
search leaves alone. New weights would change them: `Ladder.require_unchanged` notices that, and
scripts/calibrate_ladder.py then measures the next `VERSION`.
"""

import math
import zlib
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello.board import PASS, Board, Move
from parlour.othello.engine.kernels.units import CERTAIN, DISC, INFINITY, MAX_SCORE
from parlour.othello.engine.native import open_native
from parlour.othello.game import Game
from parlour.support.progress import Progress


class Rung(NamedTuple):
    elo: int
    depth: int
    """In moves. At 0 it plays at random."""
    exact_empties: int
    """From this many empties on, it sees to the end of the game."""
    blur_discs: float
    """A move that looks this much worse than another is played e times less often."""


VERSION = 1
RUNGS = (
    Rung(0, 0, 0, 1),
    Rung(144, 1, 0, 30),
    Rung(298, 1, 0, 15),
    Rung(447, 1, 0, 9.5),
    Rung(610, 1, 0, 6.5),
    Rung(767, 1, 0, 4.8),
    Rung(946, 2, 4, 4.4),
    Rung(1164, 2, 4, 3.0),
    Rung(1469, 3, 6, 2.3),
    Rung(1653, 3, 8, 1.5),
    Rung(1934, 4, 10, 1.1),
    Rung(2073, 4, 12, 0.6),
    Rung(2292, 5, 14, 0.3),
    Rung(2458, 6, 16, 0.01),
    Rung(2634, 8, 18, 0.01),
)
CHECKSUM = 3554249537
"""What `Ladder.checksum` gave when the rungs were measured."""

PERFECT = Rung(0, 60, 60, 0.01)
"""For endgames. Its blur is too small to do more than choose among equally good moves."""

_OPENING_MOVES, _OPENING_DEPTH, _BALANCE_DISCS = 8, 4, 2
_TABLE_BYTES = 1 << 20
_MIN_ORDERED_DEPTH = 4
_CHECKED_EMPTIES = 48, 36, 24, 16, 12, 8


class Ladder:
    """Plays the rungs' moves. `progress` follows the engine's first compile.

    Luck comes only from `Random.random`, the one method that Python promises never to change.
    """

    def __init__(self, progress: Progress | None = None) -> None:
        self._searcher = open_native(None, _TABLE_BYTES, progress=progress)

    def move(self, rung: Rung, board: Board, chance: Random) -> Move:
        moves = board.legal_moves()
        return moves[0] if len(moves) == 1 else self._choose(rung, board, chance)[0]

    def opening(self, chance: Random) -> Game:
        """Random moves that leave the sides about level."""
        while True:
            game = Game()
            for _ in range(_OPENING_MOVES):  # No game is over, or has a pass, so soon.
                game = game.play(self.move(RUNGS[0], game.board, chance))
            self._searcher.forget()
            lead = self._searcher.search(game.board, _OPENING_DEPTH)
            if abs(lead) <= _BALANCE_DISCS * DISC and game.board.legal_moves() != [PASS]:
                return game

    def checksum(self, rungs: Sequence[Rung] = RUNGS) -> int:
        """Of each rung's rating, and its moves and their values at all stages of a game."""
        facts: list[object] = []
        for number, rung in enumerate(rungs):
            chance = Random(number)
            board = self.opening(chance).board
            while not board.is_over():
                if board.empties in _CHECKED_EMPTIES:
                    facts.append((*rung, str(board), self._choose(rung, board, chance)))
                board = board.play(self.move(RUNGS[0], board, chance))
        return zlib.crc32(repr(facts).encode())

    def require_unchanged(self) -> None:
        if self.checksum() != CHECKSUM:
            raise ParlourError(
                f"This engine does not play ladder {VERSION} as it was measured, so a rating "
                "would be on another scale: use Parlour's released engine and weights."
            )

    def _choose(self, rung: Rung, board: Board, chance: Random) -> tuple[Move, int]:
        """The move whose value plus luck is highest, and that value.

        Luck from Gumbel's distribution gives the odds that `blur_discs` states. Drawing it first
        means that most moves need only be shown to fall short, which is far quicker than scoring.
        """
        blur = rung.blur_discs * DISC
        luck = {move: -blur * math.log(-math.log(chance.random())) for move in board.legal_moves()}
        if rung.depth == 0:
            return max(luck, key=luck.__getitem__), 0

        self._searcher.forget()  # Or a move could depend on the games before it.
        depth = board.empties if board.empties <= rung.exact_empties else rung.depth
        after = {move: board.play(move) for move in luck}
        guesses = dict.fromkeys(luck, 0)  # They change only the speed.
        if depth >= _MIN_ORDERED_DEPTH:
            guesses = {move: -self._searcher.search(after[move], depth // 4) for move in luck}
        best, highest = (PASS, 0), -math.inf
        for move in sorted(luck, key=lambda move: -guesses[move] - luck[move]):
            floor = math.floor(max(highest - luck[move], -INFINITY))
            if floor < MAX_SCORE:
                window = -guesses[move], -INFINITY, -floor
                value = -self._searcher.search(after[move], depth - 1, CERTAIN, *window)
                if value > floor:
                    best, highest = (move, value), value + luck[move]
        return best
