"""A repertoire for each colour: its lines, and its cards."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from parlour.app.othello.drill.deck import Deck
from parlour.othello.board import PASS, Board, Colour, move_name
from parlour.othello.drill.cards import Card, Kind
from parlour.othello.drill.record import Lines
from parlour.othello.game import Game
from parlour.othello.interactive import colour_name
from parlour.othello.opening_names import shown_opening
from parlour.othello.repertoire import Repertoire
from parlour.support.translation import _

_built = lru_cache(maxsize=4)(Repertoire)


class Repertoires:
    """The lines live in the deck's record, so they are stored and travel with it."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        deck.cards_of_lines = _cards

    def __getitem__(self, colour: Colour) -> Repertoire:
        return _of(self._deck.record.lines, colour)

    def notes(self, board: Board) -> list[str]:
        """How a position stands in each repertoire that has it."""
        return [_standing(self[it], board) for it in Colour if self[it].reaches(board)]

    def add(self, colour: Colour, lines: tuple[str, ...]) -> None:
        """Raises `ParlourError` if they do not fit."""
        self._deck.reload()
        self[colour].with_lines(lines)
        self._change(colour, lambda it: Repertoire(colour, it.lines + lines))

    def remove(self, colour: Colour, lines: Iterable[str]) -> None:
        self._change(colour, partial(Repertoire.without, lines=tuple(lines)))

    def _change(self, colour: Colour, change: Callable[[Repertoire], Repertoire]) -> None:
        self._deck.change_lines(lambda lines: lines | {colour: change(_of(lines, colour)).lines})


def describe_line(game: Game) -> tuple[str, str]:
    """Its moves, and the name of its opening."""
    return " ".join(move_name(it) for it in game.moves if it != PASS), shown_opening(game)


def _of(lines: Lines, colour: Colour) -> Repertoire:
    return _built(colour, lines.get(colour, ()))


def _cards(lines: Lines) -> Iterator[Card]:
    questions = [each for colour in Colour for each in _of(lines, colour).questions()]
    for game, answers in sorted(questions, key=lambda each: len(each[0].moves)):
        line, name = describe_line(game)
        words = _("After {line} ({name})") if name else _("After {line}")
        note = words.format(line=line, name=name) if line else _("The first move")
        yield Card.of(Kind.REPERTOIRE, game.board, answers, note)


def _standing(repertoire: Repertoire, board: Board) -> str:
    moves = ", ".join(map(move_name, repertoire.moves(board)))
    if board.turn is repertoire.colour:
        known, unknown = (
            _("As {colour}, you play {moves}."),
            _("As {colour}, you have no answer here yet."),
        )
    else:
        known, unknown = (
            _("Your {colour} lines go on with {moves}."),
            _("One of your {colour} lines ends here."),
        )
    return (known if moves else unknown).format(colour=colour_name(repertoire.colour), moves=moves)
