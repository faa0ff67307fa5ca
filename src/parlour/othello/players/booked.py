"""A player that follows the opening book for as long as it can."""

import random

from parlour.othello.book.book import VARIETY_DISCS, Book
from parlour.othello.engine import Engine
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.support.progress import Progress


def book_move(book: Book, game: Game, chance: random.Random) -> Choice | None:
    choices = book.moves(game.board)
    floor = max((choice.score or 0 for choice in choices), default=0) - VARIETY_DISCS
    good = [choice for choice in choices if (choice.score or 0) >= floor]
    return chance.choice(good) if good else None


class BookedEngine:
    def __init__(self, engine: Engine, book: Book, seed: int | None) -> None:
        self._engine, self._book, self._random = engine, book, random.Random(seed)
        self.clear, self.score_moves = engine.clear, engine.score_moves

    def prepare(self, progress: Progress | None = None) -> None:
        self._engine.prepare(progress)

    def reseed(self, seed: int) -> None:
        self._random.seed(seed)

    def choose(self, game: Game, request: Request) -> Choice:
        return book_move(self._book, game, self._random) or self._engine.choose(game, request)
