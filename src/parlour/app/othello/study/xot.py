"""Recognising XOT openings, from a list that the user supplies."""

from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.app.jobs import Context
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.formats.tags import XOT_MOVES
from parlour.othello.match.openings import read_openings
from parlour.othello.record import GameRecord
from parlour.othello.review import REVIEW_TAG
from parlour.othello.symmetry import position_key
from parlour.support.translation import _

VERSION = 1

_EMPTIES = Board().empties - XOT_MOVES


@dataclass(frozen=True, slots=True)
class XotList:
    name: str = ""
    """Of the file that it came from."""
    keys: list[int] = field(default_factory=list)
    """The `position_key` after each opening, which no symmetry or order of moves changes."""

    def recognise(self, record: GameRecord) -> None:
        """Mark a listed opening as imposed, unless the game or its review says otherwise."""
        if record.imposed_moves or REVIEW_TAG in record.tags or record.start != Board():
            return
        board = next((it.board for it in record.root.line() if it.board.empties == _EMPTIES), None)
        if board and self.keys and position_key(board) in self.keys:
            record.imposed_moves = XOT_MOVES


def read_list(name: str, content: bytes, context: Context) -> XotList:
    """A job. Raises `ParlourError`."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "list")
        path.write_bytes(content)
        try:
            openings = read_openings(path)
        except ParlourError as error:
            raise ParlourError(str(error).replace(str(path), name)) from None
    for number, game in enumerate(openings, 1):
        if game.board.empties != _EMPTIES:
            refusal = _("{name} is no XOT list: its opening {number} is not of 8 moves.")
            raise ParlourError(refusal.format(name=name, number=number))
    return XotList(name, sorted({position_key(game.board) for game in openings}))
