import struct

import pytest

from parlour.othello import PASS, Colour
from parlour.othello.library import Library


@pytest.fixture
def library():
    return Library()


@pytest.fixture
def wthor_files(random_game):
    """The contents of a small WTHOR database, whose last game is unfinished."""

    def header(games=0, names=0):
        return struct.pack("<4BIHH4B", 20, 24, 1, 31, games, names, 1999, 8, 0, 24, 0)

    def stored(game):
        codes = bytes(10 * (move // 8) + move % 8 + 11 for move in game.moves if move != PASS)
        discs = 32 + game.board.final_margin(Colour.BLACK) // 2 if game.board.is_over() else 40
        return struct.pack("<HHHBB60s", 0, 1, 2, discs, 32, codes)

    def names(width, *listed):
        return header(names=len(listed)) + b"".join(name.ljust(width, b"\0") for name in listed)

    games = [*map(random_game, range(9)), random_game(9, 30)]
    return {
        "WTH_1999.wtb": header(games=len(games)) + b"".join(map(stored, games)),
        "wthor.JOU": names(20, b"???", b"Dupr\xe9 Ann", b"Okada Bo"),
        "WTH.trn": names(26, b"\xc9t\xe9 Open"),
    }
