"""A game record, and the place in it that is on the board."""

from collections.abc import Collection

from parlour.app.othello.games.stored import Place
from parlour.othello.board import PASS, Colour, Move, move_name
from parlour.othello.record import GameRecord, Node


class Study:
    """Moves about in a record and edits it. It never rests where a pass is forced.

    It remembers the line that it came back along, so going forward retraces a variation.
    """

    def __init__(self, record: GameRecord | None = None) -> None:
        self.record = record or GameRecord()
        self.node = self._tip = self.record.root
        self.go_to(self.record.end)

    @property
    def place(self) -> Place:
        line = self.line
        return Place(" ".join(map(_name, line[1:])), line.index(self.node))

    @property
    def imposed(self) -> int:
        """How many of the record's imposed moves `line` begins with."""
        shared = [a for a, b in zip(self.line, self.record.root.line(), strict=False) if a is b]
        return min(self.record.imposed_moves, self.placed(shared[-1]))

    @property
    def line(self) -> list[Node]:
        """From the root, through the place on the board, to the end of its line."""
        return self._tip.path()

    @property
    def stops(self) -> list[Node]:
        """The nodes of `line` on which one can rest."""
        return [node for node in self.line if not node.board.must_pass()]

    @property
    def next_move(self) -> Move | None:
        return next((node.move for node in self.line if node.parent is self.node), None)

    @property
    def last_placed(self) -> Node:
        """The node of the latest disc, or else the root."""
        return self.node.parent if self.node.parent and self.node.move == PASS else self.node

    def placed(self, node: Node) -> int:
        """How many discs have been played on the way to `node`."""
        return self.record.start.empties - node.board.empties

    def so_far(self) -> GameRecord:
        """The moves that led to the board, as a game of their own."""
        record = GameRecord.of(self.node.game())
        record.imposed_moves = min(self.imposed, self.placed(self.node))
        return record

    def go_to(self, node: Node) -> None:
        if node not in self.line:
            self._tip = self._settled(node.line()[-1])
        self.node = self._settled(node)
        if self.node.parent is self._tip:
            self._tip = self.node

    def return_to(self, place: Place) -> None:
        """If the line has been cut or turned since, go to the end of the game."""
        line = [self.record.root]
        for name in place.line.split():
            line += [it for it in line[-1].children if _name(it) == name]
        is_whole = [*map(_name, line[1:])] == place.line.split()
        self.go_to(line[-1] if is_whole else self.record.end)
        self.go_to(line[: place.ply + 1][-1] if is_whole else self.record.end)

    def step(self, moves: int) -> None:
        """Go forward along the line, or back for a negative number, as far as it reaches."""
        stops = self.stops
        self.node = stops[min(max(stops.index(self.node) + moves, 0), len(stops) - 1)]

    def turn_of(self, colours: Collection[Colour], direction: int) -> Node | None:
        """The nearest place back (-1) or ahead (+1) where one of `colours` is to move.

        Failing that, ahead means the end of the line. Back never enters an imposed opening.
        """
        stops = self.stops
        here = stops.index(self.node)
        imposed = self.imposed
        behind = [node for node in stops[:here] if self.placed(node) >= imposed]
        beyond = stops[here + 1 :] if direction > 0 else behind[::-1]
        otherwise = beyond[-1] if beyond and direction > 0 else None
        return next((node for node in beyond if node.board.turn in colours), otherwise)

    def switch_variation(self, offset: int) -> None:
        """Replace the latest move by the next of its alternatives, or the previous for -1."""
        if parent := (node := self.last_placed).parent:
            siblings = parent.children
            self.go_to(siblings[(siblings.index(node) + offset) % len(siblings)])

    def return_to_main_line(self) -> None:
        """Go back to where the line left the game."""
        main_line = self.record.root.line()
        fork = next(node for node in reversed(self.node.path()) if node in main_line)
        self.go_to(main_line[-1])
        self.go_to(fork)

    def play(self, move: Move) -> None:
        """Follow `move`, as a variation if the line goes on otherwise."""
        self.go_to(self.node.add(move))

    def end_at(self, node: Node) -> None:
        """Go to `node`, and forget the line that went on from there."""
        self.node = self._tip = self._settled(node)

    def promote(self) -> None:
        self.record.imposed_moves = self.imposed  # fewer, if the line leaves the opening
        self._tip.promote()

    def delete(self) -> None:
        """Cut out the latest move with all that follows it."""
        if parent := (node := self.last_placed).parent:
            node.delete()
            self._tip = self._settled(parent.line()[-1])
            self.go_to(parent)

    def _settled(self, node: Node) -> Node:
        return node.add(PASS) if node.board.must_pass() else node


def _name(node: Node) -> str:
    return "" if node.move is None else move_name(node.move)
