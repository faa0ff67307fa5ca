"""A fixed set of searches whose node count signs the engine.

A change that leaves the count alone has not changed the search. New weights change it too.
"""

import random
import time
from collections.abc import Iterator
from typing import NamedTuple

from parlour.othello.board import Board
from parlour.othello.classic import ClassicPlayer
from parlour.othello.engine.engine import Engine
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request

_GAMES = 4
_RANDOM_PLIES = 8
_DEPTH = 12
_MIDGAME_EMPTIES = 40
_ENDGAME_EMPTIES = 18


class Measurement(NamedTuple):
    board: Board
    choice: Choice
    seconds: float


def bench() -> Iterator[Measurement]:
    """Search a midgame and solve an endgame from each of a few games of the classic player."""
    engine = Engine(depth=_DEPTH, exact_empties=_ENDGAME_EMPTIES, memory_mib=16)
    engine.prepare()
    for seed in range(_GAMES):
        for game in _positions(random.Random(seed)):
            engine.clear()
            started = time.perf_counter()
            choice = engine.choose(game)
            yield Measurement(game.board, choice, time.perf_counter() - started)


def _positions(chance: random.Random) -> Iterator[Game]:
    game, player = Game(), ClassicPlayer(depth=2)
    while not game.board.is_over() and game.board.empties >= _ENDGAME_EMPTIES:
        if game.board.empties in (_MIDGAME_EMPTIES, _ENDGAME_EMPTIES):
            yield game
        if len(game.moves) < _RANDOM_PLIES:
            move = chance.choice(game.board.legal_moves())
        else:
            move = player.choose(game, Request()).move
        game = game.play(move).after_forced_pass()
