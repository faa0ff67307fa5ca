"""What PGN, SGF and GGF share beyond legal moves: comments, endings, and what follows them."""

import re
from collections import defaultdict
from dataclasses import replace

from parlour.othello.board import PASS, Colour, Move
from parlour.othello.formats.readers import Notify, play_as
from parlour.othello.record import GameRecord, Node, Result

RESIGNATIONS = ("resign", "resigns", "resigned")


def check_after_games(text: str, notify: Notify) -> None:
    """Words above a game are its title, but those below the last may be a note or a result."""
    if re.search(r"\w", text):
        notify(f"{text.strip()[:30]!r}, after the last game, was passed over.")


class Playback:
    """Gathers what is said along a game's moves, until `finish` puts it in the record."""

    def __init__(self, notify: Notify) -> None:
        self.notify = notify
        self._comments: defaultdict[Node, list[str]] = defaultdict(list)
        self._results: list[tuple[Node, Result]] = []

    def play(self, node: Node, move: Move, colour: Colour | None = None) -> Node:
        """The node after `move`. Referees close a game with passes, which change nothing."""
        if move == PASS and node.board.is_over():
            return node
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
            node.comment = "\n".join(comments)

    def _settle(self, record: GameRecord, result: Result) -> None:
        stated = record.stated_result or result
        if stated.winner is not result.winner:
            self.notify(f"The moves end with another result ({result}) than the stated ({stated}).")
            return
        lead = result.lead if stated.lead is None else stated.lead
        record.stated_result = replace(stated, lead=lead, reason=stated.reason or result.reason)
