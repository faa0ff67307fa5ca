"""Openings for matches and games: our own balanced ones, or a file of them."""

import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.engine import Engine
from parlour.othello.engine.kernel_cache import Progress
from parlour.othello.formats.board_string import resembles_board
from parlour.othello.formats.position import parse_position
from parlour.othello.formats.typed_text import is_underline, numbered_lines
from parlour.othello.game import Game
from parlour.othello.player import Request
from parlour.othello.symmetry import position_key
from parlour.reading import read_text

OPENING_MOVES = 8
BALANCE_DISCS = 2
MAX_FILE_BYTES = 2_000_000

# Depths, each with the lead allowed there. The quick looks spare most of the deep ones.
_SIEVES = ((2, BALANCE_DISCS + 4), (4, BALANCE_DISCS + 2), (8, BALANCE_DISCS))
_MEMORY_MIB = 1
_SQUARE = re.compile(r"(?<![a-z])[a-h][1-8]", re.IGNORECASE)


def balanced_openings(seed: int | None = None, progress: Progress | None = None) -> Iterator[Game]:
    """Random openings that the engine rates within `BALANCE_DISCS` of level, without end.

    No two reach the same position, even turned or mirrored. `progress` follows a first compile.
    """
    chance, engine = random.Random(seed), Engine(memory_mib=_MEMORY_MIB)
    engine.prepare(progress)
    seen = set()
    while True:
        game = _random_opening(chance)
        if (position := position_key(game.board)) not in seen and _is_balanced(game, engine):
            seen.add(position)
            yield game


def balanced_opening(seed: int | None = None, progress: Progress | None = None) -> Game:
    """The first of `balanced_openings`."""
    return next(balanced_openings(seed, progress))


def read_openings(path: Path, notify: Callable[[str], None] | None = None) -> list[Game]:
    """A transcript or a board string from each line, under any title."""
    lines = numbered_lines(read_text(path, MAX_FILE_BYTES))
    first = next((index for index, (_, line) in enumerate(lines) if not _is_title(line)), None)
    if first is None:
        raise ParlourError(f"{path} has no openings: write one on each line, such as f5d6c3.")
    notices: list[str] = []
    openings = []
    for number, line in lines[first:]:
        try:
            openings.append(parse_position(line, notices.append))
            if openings[-1].board.is_over():
                raise ParlourError("The game is already over.")
        except ParlourError as error:
            raise ParlourError(f"{path}, line {number}: {error}") from None
    if notify and notices:
        notify(f"{path}: {notices[0]}")
    return openings


def _is_title(line: str) -> bool:
    return is_underline(line) or not (_SQUARE.search(line) or resembles_board(line))


def _random_opening(chance: random.Random) -> Game:
    game = Game()
    for _ in range(OPENING_MOVES):  # no game can end, nor anyone pass, this early
        game = game.play(chance.choice(game.board.legal_moves()))
    return game


def _is_balanced(game: Game, engine: Engine) -> bool:
    return not game.board.must_pass() and all(
        abs(engine.choose(game, Request(max_depth=depth)).score or 0) <= lead
        for depth, lead in _SIEVES
    )
