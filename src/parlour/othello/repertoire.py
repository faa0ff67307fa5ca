"""The opening lines that someone means to play with one colour.

Lines are kept as they were entered, turned to begin with f5. Questions are answered by position,
so another move order, rotation or reflection finds the same moves.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from parlour.errors import ParlourError
from parlour.othello.board import PASS, Board, Colour, Move, parse_move
from parlour.othello.game import Game
from parlour.othello.record import GameRecord, Node
from parlour.othello.symmetry import equivalent_moves, move_image, position_key
from parlour.support.translation import _

MAX_MOVES = 5_000
"""For one colour. A move that several lines begin with counts once."""

_TURNS_TO_F5 = equivalent_moves(Board(), parse_move("f5"))  # each of these undoes itself
_key = lru_cache(maxsize=4 * MAX_MOVES)(position_key)


class Repertoire:
    """Immutable. Making one raises `ParlourError` for a bad transcript or moves over `limit`."""

    def __init__(self, colour: Colour, lines: Iterable[str] = (), limit: float = math.inf) -> None:
        self.colour = colour
        self._root = _tree(lines, limit)
        self._reached: dict[int, Node] = {}
        """For each position, the first way to it."""
        self._steps: set[tuple[int, int]] = set()
        for node in self._root.walk():
            self._reached.setdefault(_key(node.board), node)
            self._steps.update((_key(node.board), _key(it.board)) for it in node.children)
        self._departures = {before for before, _ in self._steps}
        ends = (node for node in self._root.walk() if node.parent and not node.children)
        self.games = {game.transcript(): game for game in map(Node.game, ends)}
        """Each line by its transcript. None is the beginning of another."""

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(self.games)

    def moves(self, board: Board) -> list[Move]:
        """The moves that go on from this position, turned to fit it."""
        if (key := _key(board)) not in self._departures:
            return []
        return [it for it in board.legal_moves() if (key, _key(board.play(it))) in self._steps]

    def reaches(self, board: Board) -> bool:
        return bool(self.games) and _key(board) in self._reached

    def holds(self, game: Game) -> bool:
        """Whether it has every move of the game."""
        plies = zip(game.moves, game.boards, game.boards[1:], strict=False)
        return all(move == PASS or (_key(a), _key(b)) in self._steps for move, a, b in plies)

    def answers(self, board: Board) -> bool:
        """Whether a position leaves its owner nothing to prepare."""
        return _key(board) in self._departures or board.must_pass() or board.is_over()

    def turns(self, colour: Colour) -> Iterator[Game]:
        """A way to each position in which `colour` has a move to choose."""
        for node in self._reached.values():
            if node.board.turn is colour and not (node.board.must_pass() or node.board.is_over()):
                yield node.game()

    def questions(self) -> list[tuple[Game, list[Move]]]:
        """Each position that has an answer, with all its answers."""
        asked = ((game, self.moves(game.board)) for game in self.turns(self.colour))
        return [(game, answers) for game, answers in asked if answers]

    def through(self, board: Board) -> list[str]:
        """The lines that pass through a position."""
        return [line for line, it in self.games.items() if _key(board) in map(_key, it.boards)]

    def with_lines(self, lines: Iterable[str]) -> "Repertoire":
        return Repertoire(self.colour, chain(self.games, lines), MAX_MOVES)

    def without(self, lines: Iterable[str]) -> "Repertoire":
        unwanted = set(lines)
        return Repertoire(self.colour, (line for line in self.games if line not in unwanted))

    def record(self) -> GameRecord:
        """One game, with the other lines as its variations."""
        return GameRecord(self._root.copy(), event=title_of(self.colour))


def title_of(colour: Colour) -> str:
    return f"{colour.value} repertoire"


def lines_in(record: GameRecord) -> list[str]:
    """The main line and every variation. Raises `ParlourError` if there can be none."""
    if record.start != Board():
        raise ParlourError(_("It does not begin at the usual start."))
    if not record.root.children:
        raise ParlourError(_("It has no moves."))
    return [node.game().transcript() for node in record.root.walk() if not node.children]


def _tree(lines: Iterable[str], limit: float) -> Node:
    nodes: dict[tuple[Move, ...], Node] = {(): Node()}
    for line in filter(None, lines):
        moves = from_f5([parse_move(line[at : at + 2]) for at in range(0, len(line), 2)])
        for length, move in enumerate(moves, 1):
            if moves[:length] not in nodes:
                nodes[moves[:length]] = nodes[moves[: length - 1]].add(move)
        if len(nodes) - 1 > limit:
            raise ParlourError(
                _("A repertoire holds at most {most:,} moves for each colour.").format(
                    most=MAX_MOVES
                )
            )
    return nodes[()]


def from_f5(moves: Sequence[Move]) -> tuple[Move, ...]:
    """The same line, turned to begin with f5."""
    symmetry = _TURNS_TO_F5.get(moves[0], 0)
    return tuple(move_image(move, symmetry) for move in moves)
