"""A position being set up by hand."""

from dataclasses import dataclass

from parlour.othello.board import Board, Colour


@dataclass(slots=True)
class Editor:
    board: Board
    brush: Colour | None = Colour.BLACK
    """What a click puts down. None erases."""

    @property
    def remark(self) -> str:
        """What to know before using the position, if anything."""
        if self.board.is_over():
            return "Neither side can move, so this position cannot be used yet."
        return f"{self.board.turn.value} will have to pass." if self.board.must_pass() else ""

    def paint(self, square: int) -> None:
        """Put the brush on `square`. A disc of that colour already there is lifted instead."""
        bit = 1 << square
        discs = {colour: self.board.discs(colour) & ~bit for colour in Colour}
        if self.brush and self.brush is not self.board.colour_at(square):
            discs[self.brush] |= bit
        self.board = Board.from_discs(discs[Colour.BLACK], discs[Colour.WHITE], self.board.turn)

    def set_turn(self, turn: Colour) -> None:
        if turn is not self.board.turn:
            self.board = Board(self.board.other, self.board.own, turn)

    def set_brush(self, brush: Colour | None) -> None:
        self.brush = brush

    def reset(self, board: Board) -> None:
        self.board = board
