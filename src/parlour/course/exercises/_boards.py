"""Othello positions for exercises, and pictures of them."""

from collections.abc import Sequence
from random import Random

from parlour.course.exercise import Picture
from parlour.othello.board import Board, Colour

_CELLS = str.maketrans("012", ".XO")


def random_game(dice: Random, plies: int = 120) -> list[Board]:
    """The positions of a game of random moves, from the start."""
    boards = [Board()]
    while len(boards) <= plies and (moves := boards[-1].legal_moves()):
        boards.append(boards[-1].play(dice.choice(moves)))
    return boards


def rows_of(crosses: int, noughts: int) -> list[str]:
    """Two bitboards as eight rows of `X`, `O` and `.`."""
    # Read as decimal, the binary digits add up to one digit for each square, with no carries.
    digits = int(f"{crosses:b}") + 2 * int(f"{noughts:b}")
    cells = f"{digits:064}"[::-1].translate(_CELLS)
    return [cells[start : start + 8] for start in range(0, 64, 8)]


def grid_text(rows: Sequence[str], columns: str = "abcdefgh", first_row: int = 1) -> str:
    lines = [f"{number} {' '.join(row)}" for number, row in enumerate(rows, first_row)]
    return "\n".join([f"  {' '.join(columns[: len(rows[0])])}", *lines])


def board_picture(board: Board, legend: str = "") -> Picture:
    rows = rows_of(board.discs(Colour.BLACK), board.discs(Colour.WHITE))
    return Picture(grid_text(rows), "board", legend or f"{str(board)[-1]} to move")
