"""Othello's rules: immutable positions, legal moves and scores.

A set of squares is a bitboard: an integer whose bit 0 is a1, bit 7 is h1 and bit 63 is h8.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Self, TypeAlias

from parlour.errors import ParlourError
from parlour.support.translation import _

Move: TypeAlias = int
"""A square from 0 (a1) to 63 (h8), or `PASS`."""

PASS: Move = 64
ALL_SQUARES = (1 << 64) - 1

_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E
# A shift by each step moves along a row, a column or a diagonal. Discs in columns a and h
# cannot be flipped sideways, and masking them out keeps a line from wrapping round the edge.
LINES = ((1, _INNER_COLUMNS), (8, ALL_SQUARES), (7, _INNER_COLUMNS), (9, _INNER_COLUMNS))

_MOVE_NAMES = (*(column + row for row in "12345678" for column in "abcdefgh"), "pass")
_MOVES_BY_NAME = {name: move for move, name in enumerate(_MOVE_NAMES)} | dict.fromkeys(
    ("pa", "ps", "--"), PASS
)


class MoveError(ParlourError):
    """A refusal that may be of one move in a game."""

    move_number = 0
    reason = ""

    @classmethod
    def at_move(cls, number: int, reason: str) -> Self:
        error = cls(_("Move {number}: {reason}").format(number=number, reason=reason))
        error.move_number, error.reason = number, reason
        return error


class NotationError(MoveError):
    """Text that cannot be read as a move, a position or a game."""


class IllegalMoveError(MoveError):
    """A move that can be read, but that the rules forbid."""


class Colour(Enum):
    BLACK = "Black"
    WHITE = "White"

    @property
    def opponent(self) -> "Colour":
        return Colour.WHITE if self is Colour.BLACK else Colour.BLACK


def move_name(move: Move) -> str:
    """`f5` or `pass`."""
    return _MOVE_NAMES[move]


def parse_move(text: str) -> Move:
    """Read `f5` or `pass` in any case. Raises `NotationError`."""
    try:
        return _MOVES_BY_NAME[text.strip().lower()]
    except KeyError:
        raise NotationError(
            _("{text!r} is not a square from a1 to h8.").format(text=text[:20])
        ) from None


def squares(bitboard: int) -> Iterator[int]:
    """The squares of a bitboard, from a1, b1 to h8."""
    while bitboard:
        lowest = bitboard & -bitboard  # negating flips every bit above the lowest one
        yield lowest.bit_length() - 1
        bitboard ^= lowest


def legal_squares(own: int, other: int) -> int:
    """The empty squares from which a line of `other`'s discs runs to one of `own`'s."""
    ends = 0
    for step, mask in LINES:
        flippable = other & mask
        run = flippable & (own << step)
        while run:
            ends |= run << step
            run = flippable & (run << step)
        run = flippable & (own >> step)
        while run:
            ends |= run >> step
            run = flippable & (run >> step)
    return ends & ALL_SQUARES & ~(own | other)


def flipped_discs(own: int, other: int, square: int) -> int:
    """The discs of `other` that a disc on the empty `square` would turn over."""
    flipped = 0
    for step, mask in LINES:
        flippable = other & mask
        run, cursor = 0, 1 << square << step
        while cursor & flippable:
            run, cursor = run | cursor, cursor << step
        if cursor & own:
            flipped |= run
        run, cursor = 0, 1 << square >> step
        while cursor & flippable:
            run, cursor = run | cursor, cursor >> step
        if cursor & own:
            flipped |= run
    return flipped


@dataclass(frozen=True, slots=True)
class Board:
    """A position, seen by the side to move. `Board()` is the start."""

    own: int = 1 << 28 | 1 << 35
    other: int = 1 << 27 | 1 << 36
    turn: Colour = Colour.BLACK

    @classmethod
    def from_discs(cls, black: int, white: int, turn: Colour) -> "Board":
        return cls(black, white, turn) if turn is Colour.BLACK else cls(white, black, turn)

    def discs(self, colour: Colour) -> int:
        """The bitboard of one side's discs."""
        return self.own if colour is self.turn else self.other

    def count(self, colour: Colour) -> int:
        return self.discs(colour).bit_count()

    def colour_at(self, square: int) -> Colour | None:
        if self.own >> square & 1:
            return self.turn
        return self.turn.opponent if self.other >> square & 1 else None

    @property
    def empties(self) -> int:
        return 64 - (self.own | self.other).bit_count()

    def legal_moves(self) -> list[Move]:
        """The moves from a1 to h8; `[PASS]` if that is forced; none once the game is over."""
        if playable := legal_squares(self.own, self.other):
            return list(squares(playable))
        return [PASS] if legal_squares(self.other, self.own) else []

    def must_pass(self) -> bool:
        return self.legal_moves() == [PASS]

    def is_over(self) -> bool:
        return not (legal_squares(self.own, self.other) or legal_squares(self.other, self.own))

    def play(self, move: Move) -> "Board":
        """The position after `move`. Raises `IllegalMoveError` with the reason."""
        if move == PASS and self.must_pass():
            return Board(self.other, self.own, self.turn.opponent)
        if 0 <= move < PASS and not (self.own | self.other) >> move & 1:
            flipped = flipped_discs(self.own, self.other, move)
            if flipped:
                own = self.own | flipped | 1 << move
                return Board(self.other ^ flipped, own, self.turn.opponent)
        raise IllegalMoveError(self._refusal(move))

    def final_margin(self, colour: Colour | None = None) -> int:
        """The lead of `colour`, by default the side to move, with empty squares to the winner."""
        colour = colour or self.turn
        lead = self.count(colour) - self.count(colour.opponent)
        if lead == 0:
            return 0
        return lead + self.empties if lead > 0 else lead - self.empties

    def __str__(self) -> str:
        """The board string: 64 cells from a1 to h8, then the side to move."""
        letters = {Colour.BLACK: "X", Colour.WHITE: "O", None: "-"}
        cells = "".join(letters[self.colour_at(square)] for square in range(64))
        return f"{cells} {letters[self.turn]}"

    def _refusal(self, move: Move) -> str:
        if not 0 <= move <= PASS:
            return _("{move} is not a square.").format(move=move)
        if self.is_over():
            return out_of_turn(self.turn, move, is_over=True)
        if move == PASS:
            words = _("{colour} cannot pass: there is a legal move.")
        elif self.colour_at(move):
            words = _("{colour} cannot play {move}: the square is taken.")
        else:
            words = _("{colour} cannot play {move}: it flips no disc.")
        return words.format(colour=_(self.turn.value), move=move_name(move))


def out_of_turn(colour: Colour, move: Move, is_over: bool) -> str:
    """Why `colour` may not move at all."""
    if is_over and move == PASS:
        words = _("{colour} cannot pass: the game is over.")
    elif is_over:
        words = _("{colour} cannot play {move}: the game is over.")
    elif move == PASS:
        words = _("{colour} cannot pass: it is {other}'s turn.")
    else:
        words = _("{colour} cannot play {move}: it is {other}'s turn.")
    other = _(colour.opponent.value)
    return words.format(colour=_(colour.value), move=move_name(move), other=other)
