"""A game as files and the library hold it: who played, the result, and a tree of moves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import reduce
from typing import NamedTuple

from parlour.othello.board import PASS, Board, Colour, IllegalMoveError, Move
from parlour.othello.game import Game
from parlour.support.translation import N_

_YEAR = re.compile(r"(?<!\d)(?:1[89]|2\d)\d\d(?!\d)")


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `winner` is None for a draw.

    `lead` is the winner's margin in discs, with the empty squares, or None if it is not known.
    `reason` is `resignation`, `time` or `agreement` if the board did not decide.
    """

    winner: Colour | None
    lead: int | None = None
    reason: str = ""

    @classmethod
    def of(cls, black_margin: int, reason: str = "") -> "Result":
        winner = Colour.BLACK if black_margin > 0 else Colour.WHITE if black_margin else None
        return cls(winner, abs(black_margin), reason)

    @property
    def black_margin(self) -> int | None:
        if self.lead is None:
            return None
        return -self.lead if self.winner is Colour.WHITE else self.lead

    def __str__(self) -> str:
        """Black's discs first, `36-28`, or else in words: `White won by resignation`."""
        margin = self.black_margin
        if margin is not None and margin % 2 == 0 and not self.reason:
            return f"{32 + margin // 2}-{32 - margin // 2}"
        outcome = f"{self.winner.value} won" if self.winner else "Drawn"
        if self.reason:
            return f"{outcome} {'on' if self.reason == 'time' else 'by'} {self.reason}"
        return f"{outcome} by {self.lead}" if self.lead else outcome


class MoveNotes(NamedTuple):
    """What a file says of a move besides comments. Decimals keep the digits as written."""

    marks: tuple[str, ...] = ()
    """As in PGN: `!`, `??`, `$14`."""
    evaluation: Decimal | None = None
    """In discs, for Black."""
    seconds_taken: Decimal | None = None
    seconds_left: Decimal | None = None
    opponent_seconds_left: Decimal | None = None

    def with_mark(self, mark: str) -> "MoveNotes":
        return self if mark in self.marks else self._replace(marks=(*self.marks, mark))

    def with_figure(self, name: str, figure: Decimal | None) -> "MoveNotes":
        return MoveNotes._make((self._asdict() | {name: figure}).values())

    def filled_from(self, other: "MoveNotes") -> "MoveNotes":
        """These notes, with `other`'s wherever they say nothing."""
        pairs = zip(self, other, strict=True)
        return MoveNotes._make(theirs if mine in (None, ()) else mine for mine, theirs in pairs)


NO_NOTES = MoveNotes()


@dataclass(eq=False, slots=True)
class Node:
    """A position in a tree of moves, and the `move` that led to it: None at the root.

    Passes are nodes too. The first child continues the line, and the others are variations.
    Nodes compare by identity, so they can be keys.
    """

    board: Board = field(default_factory=Board)
    move: Move | None = None
    parent: "Node | None" = field(default=None, repr=False)
    children: "list[Node]" = field(default_factory=list, repr=False)
    comment: str = ""
    notes: MoveNotes = NO_NOTES

    @property
    def annotated(self) -> bool:
        return bool(self.comment) or self.notes != NO_NOTES

    def add(self, move: Move) -> "Node":
        """The node after `move`: the existing one, or else a new last child.

        A forced pass that was left out is put in first. Raises `IllegalMoveError`, numbering the
        move with passes not counted, and then changes nothing.
        """
        for child in self.children:
            if child.move == move:
                return child
        try:
            board = self.board.play(move)
        except IllegalMoveError:
            self.game().after_forced_pass().play(move)  # raises, unless only the pass was missing
            return self.add(PASS).add(move)
        self.children.append(Node(board, move, self))
        return self.children[-1]

    def delete(self) -> None:
        """Cut this move and all that follows it out of the tree. The root stays as it is."""
        if self.parent and self in self.parent.children:
            self.parent.children.remove(self)

    def promote(self) -> None:
        """Make the line through this node the main line."""
        for node in self.path():
            if node.parent:
                node.parent.children.remove(node)
                node.parent.children.insert(0, node)

    def path(self) -> "list[Node]":
        """The nodes from the root to this one. `path()[n]` stands after `n` plies."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def line(self) -> "list[Node]":
        """This node, its first child, that one's first child, and so on to the end."""
        nodes = [self]
        while nodes[-1].children:
            nodes.append(nodes[-1].children[0])
        return nodes

    def walk(self) -> "Iterator[Node]":
        """This node and all below it, each line before its variations."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))

    def is_main_line(self) -> bool:
        return all(node.parent.children[:1] == [node] for node in self.path() if node.parent)

    def game(self) -> Game:
        """The game from the root to this node."""
        path = self.path()
        moves = tuple(node.move for node in path if node.move is not None)
        return Game(tuple(node.board for node in path), moves)

    def copy(self, parent: "Node | None" = None) -> "Node":
        """A separate tree like the one below this node."""
        twin = Node(self.board, self.move, parent, comment=self.comment, notes=self.notes)
        twin.children = [child.copy(twin) for child in self.children]
        return twin


@dataclass(eq=False, slots=True)
class GameRecord:
    """A game with its particulars. Text that is not known is empty.

    `date` is as the source wrote it. `imposed_moves` counts the opening discs that the players
    did not choose: 8 in XOT. `tags` holds all else under PGN's names, such as `Site` or `Review`:
    a name is ASCII letters, digits and underscores, and GGF, SGF and PGN keep any value.
    """

    root: Node = field(default_factory=Node)
    black: str = ""
    white: str = ""
    event: str = ""
    date: str = ""
    stated_result: Result | None = None
    imposed_moves: int = 0
    tags: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game) -> "GameRecord":
        """A record whose only line is `game`."""
        record = cls(Node(game.start))
        node = record.root
        for move, board in zip(game.moves, game.boards[1:], strict=True):
            node.children.append(Node(board, move, node))
            node = node.children[0]
        return record

    @property
    def start(self) -> Board:
        return self.root.board

    @property
    def end(self) -> Node:
        """The last node of the main line."""
        return self.root.line()[-1]

    @property
    def game(self) -> Game:
        """The main line."""
        return self.end.game()

    @property
    def finished(self) -> bool:
        """Whether the main line goes on until neither side can move."""
        return self.end.board.is_over()

    @property
    def annotated(self) -> bool:
        """Whether there is any variation, comment or note."""
        return any(node.annotated or len(node.children) > 1 for node in self.root.walk())

    @property
    def extras(self) -> list[str]:
        """In words, what it has besides the moves of its main line."""
        nodes = list(self.root.walk())
        notes = reduce(MoveNotes.filled_from, {node.notes for node in nodes})
        names = self.black or self.white or self.event or self.date
        has_own_result = self.result and (self.result.reason or not self.finished)
        found = {
            N_("game details"): names or self.tags or self.imposed_moves or has_own_result,
            N_("variations"): any(node.children[1:] for node in nodes),
            N_("comments"): any(node.comment for node in nodes),
            N_("marks such as !?"): notes.marks,
            N_("evaluations"): notes.evaluation is not None,
            N_("times taken"): notes.seconds_taken is not None,
            N_("times left"): (notes.seconds_left, notes.opponent_seconds_left) != (None, None),
        }
        return [name for name, is_there in found.items() if is_there]

    @property
    def result(self) -> Result | None:
        """The final board's result; the stated one if the game is unfinished or gives a reason."""
        if self.finished and not (self.stated_result and self.stated_result.reason):
            return Result.of(self.end.board.final_margin(Colour.BLACK))
        return self.stated_result

    @property
    def year(self) -> int | None:
        return year_of(self.date)

    def copy(self) -> "GameRecord":
        """A record that can be edited, or given to another thread, without touching this one."""
        return replace(self, root=self.root.copy(), tags=dict(self.tags))


def year_of(date: str) -> int | None:
    found = _YEAR.search(date)
    return int(found[0]) if found else None
