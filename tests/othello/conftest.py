import random

import pytest

from parlour.othello import Game


@pytest.fixture(scope="session")
def random_game():
    """Make a seeded game of random moves: to its end, or of at most `plies`."""

    def play(seed, plies=None):
        chance, game = random.Random(seed), Game()
        while len(game.moves) != plies and not game.board.is_over():
            game = game.play(chance.choice(game.board.legal_moves()))
        return game

    return play
