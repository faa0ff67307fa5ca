"""The user's two repertoires, kept in the store."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.board import Board, Colour, move_name
from parlour.othello.repertoire import Repertoire, title_of
from parlour.support.documents import Document
from parlour.support.store import Store

FILE_NAME = "othello-repertoire.json"
VERSION = 1

_built = lru_cache(maxsize=8)(Repertoire)


@dataclass(frozen=True)
class SavedRepertoires:
    """Each colour's lines, as transcripts."""

    black: tuple[str, ...] = ()
    white: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        try:
            for colour in Colour:
                self.of(colour)
        except ParlourError as error:
            raise ValueError(str(error).rstrip(".")) from error

    def of(self, colour: Colour) -> Repertoire:
        return _built(colour, self.black if colour is Colour.BLACK else self.white)

    def having(self, repertoire: Repertoire) -> "SavedRepertoires":
        if repertoire.colour is Colour.BLACK:
            return replace(self, black=repertoire.lines)
        return replace(self, white=repertoire.lines)


class Repertoires:
    """A change is made to what is stored then, so two windows do not undo each other's."""

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self.changed: Signal[[]] = Signal()
        self.saved = SavedRepertoires()
        self._document = Document.of(store, FILE_NAME, VERSION, SavedRepertoires, notify)

    def __getitem__(self, colour: Colour) -> Repertoire:
        return self.saved.of(colour)

    def load(self) -> None:
        self._take(self._document.load())

    def change(self, colour: Colour, change: Callable[[Repertoire], Repertoire]) -> None:
        """If `change` raises `ParlourError`, so does this, and nothing is changed."""
        self.load()
        change(self[colour])  # first here, since a document would try a refused change for ever
        self._take(self._document.update(lambda saved: saved.having(change(saved.of(colour)))))

    def merge(self, other: SavedRepertoires) -> None:
        """Add the lines of both colours, or raise `ParlourError` and add none."""
        self.load()
        for joined in [self[colour].with_lines(other.of(colour).lines) for colour in Colour]:
            self.change(joined.colour, lambda it: it.with_lines(other.of(it.colour).lines))

    def note(self, board: Board) -> str:
        """How a position stands in each repertoire that has it."""
        held = (self[colour] for colour in Colour if self[colour].reaches(board))
        return "\n".join(f"{title_of(it.colour)}: {_standing(it, board)}" for it in held)

    def _take(self, saved: SavedRepertoires) -> None:
        if saved != self.saved:
            self.saved = saved
            self.changed()


def _standing(repertoire: Repertoire, board: Board) -> str:
    moves = ", ".join(map(move_name, repertoire.moves(board)))
    if board.turn is repertoire.colour:
        return f"you play {moves}." if moves else "you have no answer here yet."
    return f"it goes on with {moves}." if moves else "a line ends here."
