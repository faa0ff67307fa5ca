"""Openings for matches and games: our own balanced ones, or a file of them."""

import itertools
import random
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.board import PASS
from parlour.othello.engine import Engine
from parlour.othello.formats.board_string import resembles_board
from parlour.othello.formats.position import parse_position
from parlour.othello.formats.typed_text import is_underline, numbered_lines
from parlour.othello.game import Game
from parlour.othello.player import Request
from parlour.othello.symmetry import position_key
from parlour.support.progress import Progress
from parlour.support.reading import read_text

OPENING_MOVES = 8
BALANCE_DISCS = 2
MAX_FILE_BYTES = 2_000_000

# Depths, each with the lead allowed there. The quick looks spare most of the deep ones.
_SIEVES = ((2, BALANCE_DISCS + 4), (4, BALANCE_DISCS + 2), (8, BALANCE_DISCS))
_MEMORY_MIB = 1
_PATIENCE = 2_000
"""After this many draws in a row without a new opening, those of that length count as used up."""
_SQUARE = re.compile(r"(?<![a-z])[a-h][1-8]", re.IGNORECASE)


def balanced_openings(
    seed: int | None = None, progress: Progress | None = None, played: Sequence[Game] = ()
) -> Iterator[Game]:
    """Random openings that the engine rates within `BALANCE_DISCS` of level, without end.

    They have `OPENING_MOVES` moves, and two more each time those run short. No two reach the same
    position, even turned or mirrored. `progress` follows a first compile.

    They carry on after those `played`, which are not judged again: other weights may have chosen
    them.
    """
    engine = Engine(memory_mib=_MEMORY_MIB)
    engine.prepare(progress)
    seen = {position_key(game.board) for game in played}
    for length in itertools.count(OPENING_MOVES, 2):
        if any(len(game.moves) == length + 2 for game in played):
            continue
        draws = _draws(seed, length)
        _skip_past([game for game in played if len(game.moves) == length], draws)
        while game := _next_opening(draws, seen, engine):
            seen.add(position_key(game.board))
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


def _draws(seed: int | None, length: int) -> Iterator[Game]:
    """Random games. Each length has its own generator, so that resuming can skip the shorter."""
    chance = random.Random(seed if seed is None or length == OPENING_MOVES else f"{seed} {length}")
    while True:
        game = Game()
        while len(game.moves) < length and (moves := game.board.legal_moves()):
            game = game.play(chance.choice(moves))
        yield game


def _skip_past(played: Sequence[Game], draws: Iterator[Game]) -> None:
    """Use up the draws as far as the last one played, or as far as they can be followed."""
    for game in played:
        if game not in itertools.islice(draws, _PATIENCE):
            return


def _next_opening(draws: Iterator[Game], seen: set[int], engine: Engine) -> Game | None:
    for game in itertools.islice(draws, _PATIENCE):
        if position_key(game.board) not in seen and _is_balanced(game, engine):
            return game
    return None


def _is_balanced(game: Game, engine: Engine) -> bool:
    if PASS in game.moves or game.board.legal_moves() in ([], [PASS]):
        return False
    return all(
        abs(engine.choose(game, Request(max_depth=depth)).score or 0) <= lead
        for depth, lead in _SIEVES
    )
