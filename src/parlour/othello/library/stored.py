"""A game as the library holds it."""

import hashlib
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello.board import PASS, Board
from parlour.othello.formats import sgf, wthor
from parlour.othello.game import Game
from parlour.othello.library import notes
from parlour.othello.record import GameRecord, Result
from parlour.othello.symmetry import board_image, move_image

_START = Board()
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


class LibraryError(ParlourError):
    """The library cannot be used, or cannot answer."""


class StoredGame(NamedTuple):
    black: str
    white: str
    event: str
    date: str
    start: Board
    result: Result | None
    finished: bool
    notes: str
    """The whole record in SGF, if the other fields are not all of it."""
    is_own: bool
    """Whether it was added by itself, as a played game is, and not imported."""
    origin: int
    """Tells a WTHOR game from all others, with or without its names. Otherwise 0."""
    squares: bytes
    """The main line, without passes."""

    @classmethod
    def of(cls, record: GameRecord, is_own: bool = False) -> "StoredGame":
        has_notes = record.annotated or record.tags or record.imposed_moves
        return cls(
            _storable(record.black),
            _storable(record.white),
            _storable(record.event),
            _storable(record.date),
            record.start,
            record.result,
            record.finished,
            _storable(sgf.write_record(record)) if has_notes or record.end.move == PASS else "",
            is_own,
            0,
            bytes(move for move in record.game.moves if move != PASS),
        )

    @classmethod
    def of_wthor(cls, entry: wthor.Entry) -> "StoredGame":
        """It has yet to be replayed, and so counts as unfinished."""
        names = entry.black, entry.white, entry.event, str(entry.year or "")
        origin = _digest(entry.year.to_bytes(2) + entry.stored)
        return cls(*names, _START, entry.result, False, "", False, origin, entry.squares)

    @property
    def is_private(self) -> bool:
        """Games played against Parlour may have come back in by an import."""
        return self.is_own or any(it.startswith("Parlour ") for it in (self.black, self.white))

    def record(self) -> GameRecord:
        if self.notes:
            record = notes.read(self.notes)
        else:
            record = GameRecord.of(Game.of(self.squares, self.start))
        record.black, record.white, record.event, record.date = self[:4]
        record.stated_result = self.result
        return record

    def fingerprint(self) -> int:
        """What makes two games the same: their moves, players, date and result."""
        start, result = self.start, self.result
        ending = result and (result.winner and result.winner.value, result.lead, result.reason)
        names = fold(self.black), fold(self.white), self.date
        particulars = ascii((start.own, start.other, start.turn.value, names, ending))
        return _digest(particulars.encode() + self.squares)

    def turned(self, symmetry: int) -> "StoredGame":
        """Its start and main line on a turned or mirrored board. The notes stay as they are."""
        squares = bytes(move_image(square, symmetry) for square in self.squares)
        return self._replace(start=_image(self.start, symmetry), squares=squares)


@lru_cache(maxsize=1 << 16)
def fold(text: str) -> str:
    """The text as searches compare it: without case, accents or extra spaces."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
        text = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(text.casefold().split())


_image = lru_cache(maxsize=8)(board_image)


def _storable(text: str) -> str:
    """Without the half characters that a command line in the wrong encoding can bring."""
    return text.encode(errors="replace").decode()


def _digest(content: bytes) -> int:
    return int.from_bytes(hashlib.blake2b(content, digest_size=16).digest()[:8])
