"""A position being set up by hand."""

from dataclasses import dataclass, field

from parlour.othello.board import Board, Colour
from parlour.othello.interactive import describe_pass
from parlour.support.translation import _


@dataclass(slots=True)
class Editor:
    board: Board
    brush: Colour | None = Colour.BLACK
    """What a click puts down. None erases."""
    _stroke_end: int | None = field(default=None, init=False)

    @property
    def remark(self) -> str:
        """What to know before using the position, if anything."""
        if self.board.is_over():
            return _("Neither side can move, so this position cannot be used yet.")
        return describe_pass(self.board.turn) if self.board.must_pass() else ""

    def paint(self, square: int) -> None:
        """Put the brush on `square`. A disc of that colour already there is lifted instead."""
        self._put(square, None if self.brush is self.board.colour_at(square) else self.brush)
        self._stroke_end = square

    def drag(self, square: int | None) -> None:
        """Carry on the stroke that `paint` began. None is off the board.

        A stroke only ever puts the brush down, even on its first square and on those that a quick
        pointer has jumped.
        """
        start, self._stroke_end = self._stroke_end, square
        if square is not None and square != start:
            for each in [square] if start is None else _straight_line(start, square):
                self._put(each, self.brush)

    def set_turn(self, turn: Colour) -> None:
        if turn is not self.board.turn:
            self.board = Board(self.board.other, self.board.own, turn)

    def _put(self, square: int, disc: Colour | None) -> None:
        discs = {colour: self.board.discs(colour) & ~(1 << square) for colour in Colour}
        if disc:
            discs[disc] |= 1 << square
        self.board = Board.from_discs(discs[Colour.BLACK], discs[Colour.WHITE], self.board.turn)


def _straight_line(start: int, end: int) -> list[int]:
    """The squares from one to another, both included."""
    down, right = end // 8 - start // 8, end % 8 - start % 8
    steps = max(abs(down), abs(right))
    return [
        start + 8 * round(down * step / steps) + round(right * step / steps)
        for step in range(steps + 1)
    ]
