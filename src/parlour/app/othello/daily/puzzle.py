"""Each day's position, and playing it out.

Results and links rely on these, so what a day gives must never change. `puzzles.txt` has whole
weeks from Monday, found by scripts/find_daily_puzzles.py. When they run out they begin again,
turned or mirrored.
"""

from datetime import date
from pathlib import Path

from parlour.app.othello.daily import results
from parlour.app.othello.daily.results import Puzzles
from parlour.app.othello.drill.endgame import PlayOut
from parlour.errors import ParlourError
from parlour.othello.board import Board, Colour
from parlour.othello.symmetry import board_image
from parlour.support.translation import _

_A_MONDAY = date(2026, 12, 28)
_EARLIEST = date(2000, 1, 1)
_SYMMETRIES = 8


def daily_board(day: date) -> Board:
    lines = Path(__file__).with_name("puzzles.txt").read_text("ascii").splitlines()
    round_, number = divmod((day - _A_MONDAY).days, len(lines))
    own, other, turn = lines[number].split()
    return board_image(Board(int(own, 16), int(other, 16), Colour(turn)), round_ % _SYMMETRIES)


def read_day(text: str) -> date:
    """Today if it is empty. Raises `ParlourError`."""
    try:
        day = date.fromisoformat(text) if text else results.today()
    except ValueError:
        day = date.min
    if not _EARLIEST <= day <= results.today():
        raise ParlourError(_("There is no puzzle for that day."))
    return day


def daily_puzzle(day: date, puzzles: Puzzles) -> PlayOut:
    puzzle = PlayOut(daily_board(day))
    puzzle.slipped.connect(lambda line: puzzles.miss(day, line.transcript()))
    puzzle.given_up.connect(lambda: puzzles.show(day))
    puzzle.answered.connect(lambda is_right: puzzles.solve(day) if is_right else None)
    return puzzle
