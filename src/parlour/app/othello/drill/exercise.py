"""What every exercise at the board has, so that one panel can show any of them."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.app.jobs import Lane
from parlour.app.othello.games.links import board_text
from parlour.app.signals import Signal
from parlour.othello.board import Board, Move
from parlour.othello.board_picture import BoardPicture


class Button(NamedTuple):
    label: str
    act: Callable[[], object]
    enabled: bool = True
    is_next: bool = False
    """Whether it is the obvious next step."""


class Exercise:
    """A question about a position. By itself it only stands in while one is being found."""

    number_prompt = ""
    """The label of a field for the answer, if that is a number."""

    def __init__(self, board: Board, question: str, note: str = "") -> None:
        self.marked: Signal[[bool]] = Signal()
        """Whether it was solved without a slip. This is signalled once."""
        self.answered: Signal[[bool]] = Signal()
        """Whether a try was right, for every try."""
        self.board, self.question, self.note = board, question, note
        self.is_marked = self.is_right = False
        """`is_right` is of the latest try."""

    @property
    def picture(self) -> BoardPicture:
        return BoardPicture(self.board)

    @property
    def place(self) -> str:
        """What an address needs to set it again."""
        return board_text(self.board)

    @property
    def is_done(self) -> bool:
        """Whether there is nothing more to try."""
        return False

    @property
    def reply(self) -> str:
        """To the latest answer."""
        return ""

    @property
    def detail(self) -> str:
        return ""

    @property
    def buttons(self) -> list[Button]:
        return []

    def begin(self, lane: Lane) -> None:
        """Its searches go in `lane`."""

    def advance(self, now: float) -> bool:
        """Do what is due, and say whether anything was."""
        return False

    def try_move(self, move: Move) -> None:
        """One that is not playable is ignored."""

    def try_number(self, text: str) -> None:
        """The answer typed at `number_prompt`."""

    def _mark(self, right: bool) -> None:
        self.is_right = right
        self.answered(right)
        if not self.is_marked:
            self.is_marked = True
            self.marked(right)
