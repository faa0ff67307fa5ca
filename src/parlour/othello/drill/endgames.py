"""Finding endgames to practise, and playing them perfectly."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from parlour.othello.board import Board, Move
from parlour.othello.engine.engine import Engine
from parlour.othello.game import Game
from parlour.othello.player import Request
from parlour.othello.review.wording import describe_names
from parlour.support.translation import _

if TYPE_CHECKING:
    from parlour.othello.library import Library

MAX_GAMES = 200
"""How many games are looked through for one position."""

Positions = Iterator[tuple[Board, str]]
"""Each with a note of where it comes from."""


def engine_positions(engine: Engine, empties: int, chance: random.Random) -> Positions:
    """From quick games, kept varied and close: a side takes any move that leaves it about level."""
    for _game in range(MAX_GAMES):
        board = Board()
        while not board.is_over() and (board.empties > empties or board.must_pass()):
            ranking = engine.score_moves(board, Request(max_depth=3))
            floor = min(ranking[0].score or 0, 0) - 1
            board = board.play(
                chance.choice([it.move for it in ranking if (it.score or 0) >= floor])
            )
        if not board.is_over():
            yield board, _("From a game of the engine's.")


def library_positions(library: Library, empties: int, chance: random.Random) -> Positions:
    count = library.count()
    for offset in chance.sample(range(count), min(count, MAX_GAMES)):
        for summary in library.search(limit=1, offset=offset):
            record = library.get(summary.id)
            for board in record.game.boards:
                if board.empties == empties and not (board.must_pass() or board.is_over()):
                    yield board, describe_names(record) or _("From a game in your archive.")


def is_problem(engine: Engine, board: Board, request: Request) -> bool:
    """Whether the side to move can win, but not with more than half of its moves."""

    def outcome(board: Board) -> float:
        if board.is_over():
            return board.final_margin()
        return engine.solve(board, request, outcome_only=True).score or 0

    moves = board.legal_moves()
    if len(moves) < 2 or outcome(board) <= 0:
        return False
    winners: Iterable[Move] = (move for move in moves if outcome(board.play(move)) < 0)
    return next(itertools.islice(winners, len(moves) // 2, None), None) is None


def perfect_game(engine: Engine, board: Board, request: Request) -> Game:
    """Perfect play by both sides to the end, unless the request is stopped."""
    game = Game.of(start=board)
    while not game.board.is_over():
        game = game.play(engine.solve(game.board, request).move)
    return game
