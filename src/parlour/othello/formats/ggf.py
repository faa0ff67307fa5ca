"""GGF, the Generic Game Format: `(;GM[Othello]BO[8 ... *]B[F5]W[D6];)`."""

import re

from parlour.othello.board import PASS, Board, Move, NotationError, move_name, parse_move
from parlour.othello.formats.board_string import parse_board
from parlour.othello.game import Game

_GAME = re.compile(r"\(;(.*?);\)", re.DOTALL)
_PROPERTY = re.compile(r"(?<![A-Z])([A-Z]+)\[([^\[\]]*)\]")


def parse_ggf(text: str) -> Game:
    """The first game in `text`. Raises `NotationError` or `IllegalMoveError`."""
    found = _GAME.match(text, max(text.find("(;"), 0))
    if not found:
        raise NotationError("A GGF game must stand between (; and ;).")
    start, moves = Board(), []
    for name, value in _PROPERTY.findall(found[1]):
        if name == "BO":
            start = _start(value)
        elif name in ("B", "W"):
            moves.append(parse_move(value.partition("/")[0]))
    return Game.of(moves, start)


def write_ggf(game: Game) -> str:
    """The game on one line, with its start and its passes."""
    start = str(game.start).replace("X", "*")
    moves = "".join(
        f"{board.turn.value[0]}[{ggf_move_name(move)}]"
        for board, move in zip(game.boards, game.moves, strict=False)
    )
    return f"(;GM[Othello]PC[Parlour]TY[8]BO[8 {start}]{moves};)"


def ggf_move_name(move: Move) -> str:
    """`F5` or `PA`, as GGF and the NBoard protocol write them."""
    return "PA" if move == PASS else move_name(move).upper()


def _start(value: str) -> Board:
    size, _, cells = value.strip().partition(" ")
    if size != "8":
        raise NotationError(f"Only 8x8 boards are supported, not size {size[:10]!r}.")
    return parse_board(cells)
