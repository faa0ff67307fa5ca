"""A repertoire for each colour: marking its lines at the board, and making its cards."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.games.library.wording import describe_line
from parlour.errors import ParlourError
from parlour.othello.board import Board, Colour, move_name
from parlour.othello.drill.cards import Card, Kind
from parlour.othello.drill.record import Lines
from parlour.othello.repertoire import Repertoire, title_of

_built = lru_cache(maxsize=4)(Repertoire)


class Repertoires:
    """The lines live in the deck's record, so they are stored and travel with it."""

    def __init__(self, controller: Controller, deck: Deck) -> None:
        self._controller, self._deck = controller, deck
        deck.cards_of_lines = _cards
        controller.describe_position = self.note

    def __getitem__(self, colour: Colour) -> Repertoire:
        return _of(self._deck.record.lines, colour)

    @property
    def can_mark(self) -> bool:
        game = self._controller.session.game
        return self._controller.mode is Mode.STUDY and game.start == Board() and bool(game.moves)

    def is_marked(self, colour: Colour) -> bool:
        """Whether the line that led to the board is in that colour's repertoire."""
        return self.can_mark and self[colour].holds(self._controller.session.game)

    def note(self, board: Board) -> str:
        """How a position stands in each repertoire that has it."""
        held = (self[colour] for colour in Colour if self[colour].reaches(board))
        return "\n".join(f"{title_of(it.colour)}: {_standing(it, board)}" for it in held)

    def mark(self, colour: Colour) -> None:
        # First, so that any trouble in keeping it is the notice that stays.
        self._controller.noticed(f"The line is in your {title_of(colour)}.")
        try:
            self.add(colour, (self._controller.session.game.transcript(),))
        except ParlourError as error:
            self._controller.noticed(str(error))
            self._controller.changed()

    def add(self, colour: Colour, lines: tuple[str, ...]) -> None:
        """Raises `ParlourError` if they do not fit."""
        self._deck.reload()
        self[colour].with_lines(lines)
        self._change(colour, lambda it: Repertoire(colour, it.lines + lines))

    def remove(self, colour: Colour, lines: Iterable[str]) -> None:
        self._change(colour, partial(Repertoire.without, lines=tuple(lines)))

    def _change(self, colour: Colour, change: Callable[[Repertoire], Repertoire]) -> None:
        self._deck.change_lines(lambda lines: lines | {colour: change(_of(lines, colour)).lines})
        self._controller.changed()


def _of(lines: Lines, colour: Colour) -> Repertoire:
    return _built(colour, lines.get(colour, ()))


def _cards(lines: Lines) -> Iterator[Card]:
    questions = [each for colour in Colour for each in _of(lines, colour).questions()]
    for game, answers in sorted(questions, key=lambda each: len(each[0].moves)):
        line, name = describe_line(game)
        note = f"After {line}{f' ({name})' if name else ''}" if line else "The first move"
        yield Card.of(Kind.REPERTOIRE, game.board, answers, note)


def _standing(repertoire: Repertoire, board: Board) -> str:
    moves = ", ".join(map(move_name, repertoire.moves(board)))
    if board.turn is repertoire.colour:
        return f"you play {moves}." if moves else "you have no answer here yet."
    return f"it goes on with {moves}." if moves else "a line ends here."
