"""What the readers share beyond legal moves: comments, endings, and what follows them."""

from collections import defaultdict
from dataclasses import replace

from parlour.othello.board import PASS, Colour, Move
from parlour.othello.formats.readers import Notify, add_comment, assume_start, play_as
from parlour.othello.record import GameRecord, Node, Result

COLOURS = {"B": Colour.BLACK, "W": Colour.WHITE}
RESIGNATIONS = ("resign", "resigns", "resigned")


class Playback:
    """Gathers what is said along a game's moves, until `finish` puts it in the record."""

    def __init__(self, notify: Notify, has_start: bool = False) -> None:
        self.notify = notify
        self.has_start = has_start  # if not, the first move may call for the mirrored one
        self._comments: defaultdict[Node, list[str]] = defaultdict(list)
        self._results: list[tuple[Node, Result]] = []

    def play(self, node: Node, move: Move, colour: Colour | None = None) -> Node:
        """The node after `move`. Referees close a game with passes, which change nothing."""
        if move == PASS and node.board.is_over():
            return node
        if not self.has_start and not node.parent:
            assume_start(node, move, self.notify)
        return play_as(node, colour, move) if colour else node.add(move)

    def comment(self, node: Node, text: str) -> None:
        if text:
            self._comments[node].append(text)

    def end(self, node: Node, result: Result) -> None:
        self._results.append((node, result))

    def resign(self, node: Node, colour: Colour) -> None:
        self.end(node, Result(colour.opponent, reason="resignation"))

    def finish(self, record: GameRecord) -> None:
        """Call this once the tags are adopted. A result short of the game's end is a comment."""
        last = record.end
        for node, result in self._results:
            if node is last:
                self._settle(record, result)
            else:
                self.comment(node, str(result))
        for node, comments in self._comments.items():
            add_comment(node, *comments)

    def _settle(self, record: GameRecord, result: Result) -> None:
        stated = record.stated_result or result
        if stated.winner is not result.winner:
            self.notify(f"The moves end with another result ({result}) than the stated ({stated}).")
            return
        lead = result.lead if stated.lead is None else stated.lead
        record.stated_result = replace(stated, lead=lead, reason=stated.reason or result.reason)
