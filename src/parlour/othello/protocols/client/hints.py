"""What an NBoard engine's hint, such as `search F5D6 -1.50 0 12`, does and does not promise."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from parlour.othello.board import Board, IllegalMoveError, Move, parse_move
from parlour.othello.game import Game
from parlour.othello.player import Choice
from parlour.othello.protocols.client.outside import legal_answer

_HINT = re.compile(
    r"(?P<source>search|book) +(?P<line>\S+) +(?P<score>[^\s,]+)\S* +\S+ +(?P<depth>\S+)"
)
_SQUARE = re.compile(r"[a-h][1-8]", re.IGNORECASE)


def read_hint(
    text: str, board: Board, earlier: Mapping[Move, Choice], solves: bool
) -> Choice | None:
    """None if `text` adds nothing to the `earlier` hints. Its line is kept as far as it is legal.

    `solves` says that a search as deep as the board has empty squares is exact.
    """
    hint = _HINT.match(text)
    if not hint or (score := read_score(hint["score"])) is None:
        return None
    if not (squares := _SQUARE.findall(hint["line"])):
        return None
    game = Game.of([legal_answer(squares[0], board)], board)
    with suppress(IllegalMoveError):
        for square in squares[1:]:
            game = game.after_forced_pass().play(parse_move(square))
    # A bare percentage is the certainty of a search to the end. After it, W means that the search
    # asked only who wins.
    reach, book = hint["depth"], hint["source"] == "book"
    moves_ahead = re.match(r"\d{1,2}(?![\d%])", reach)
    depth = int(moves_ahead[0]) if moves_ahead else board.empties
    is_solved = solves and not book and reach == str(board.empties)
    exact = reach == "100%" or is_solved or (reach == "100%W" and not score)
    choice = Choice(game.moves[0], score, depth, 0, exact, game.moves, book)
    if exact or not reach.endswith("%W"):
        return choice
    if reach == "100%W":
        return replace(choice, score=choice.sign, sign_only=True)
    before = earlier.get(choice.move)
    return None if before and before.sign == choice.sign else choice


def edax_exact_empties(level: int) -> int:
    """Up to so many empty squares, Edax prunes nothing. The figures are from its search.c.

    With a few more it still searches to the end, and prints the same depth, but may be wrong.
    """
    steps = ((10, 2 * level), (18, 21), (24, 24), (29, 27), (35, 30), (59, level - 6))
    return next((empties for highest, empties in steps if level <= highest), 60)


def read_score(text: str) -> float | None:
    try:
        score = float(text)
    except ValueError:
        return None
    return score if math.isfinite(score) else None
