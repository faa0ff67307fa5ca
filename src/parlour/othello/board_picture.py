"""Everything that the board shows at one moment."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from parlour.othello.board import Board, Move
from parlour.othello.player import Choice
from parlour.support.translation import pgettext


class Ring(Enum):
    """Why a square is circled."""

    ADVISED = auto()
    MISTAKEN = auto()
    PLAYED = auto()
    """The move that comes next in the game."""


@dataclass(frozen=True, slots=True)
class BoardPicture:
    board: Board = field(default_factory=Board)
    last_move: Move | None = None
    playable: Collection[Move] = ()
    scores: Sequence[Choice] = ()
    """Moves of `board`, best first."""
    rings: Mapping[Move, Ring] = field(default_factory=dict)
    shaded: Collection[Move] = ()
    """The squares of the feature that is being drawn."""
    counts: Mapping[Move, int] = field(default_factory=dict)
    """How many of the library's games played each move."""
    shares: Mapping[Move, float | None] = field(default_factory=dict)
    """The share of those games' points that the mover took, if their results are known."""


def turned(square: int, quarter_turns: int) -> int:
    """The place to which turning the board clockwise takes a square."""
    row, column = divmod(square, 8)
    for _ in range(quarter_turns % 4):
        row, column = column, 7 - row
    return 8 * row + column


def score_text(choice: Choice) -> str:
    """`+4` when exact, and otherwise with a decimal: `+3.6`. With no margin, `Win` or `Loss`."""
    if choice.sign_only:
        return pgettext("score", "Win") if choice.sign > 0 else pgettext("score", "Loss")
    digits = 0 if choice.exact else 1
    score = round(choice.score or 0, digits)
    return f"{score:+.{digits}f}".replace("-", "\N{MINUS SIGN}") if score else f"{0:.{digits}f}"
