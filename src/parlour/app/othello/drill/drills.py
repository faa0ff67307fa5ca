"""The Drill tab: what is due, new endgames, and adding to the deck."""

from __future__ import annotations

import random
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from parlour.app.jobs import Lane
from parlour.app.othello.controller import Controller
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.drill.fresh import Counting, Endgames, Source
from parlour.app.othello.drill.practice import Practice
from parlour.app.othello.drill.queue import Queue
from parlour.app.othello.drill.quiz import sure_mistakes
from parlour.app.othello.play.players import player_name
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.drill.cards import MAX_ENDGAME_EMPTIES, mistake_card
from parlour.othello.drill.progress import Progress, counted
from parlour.othello.players.roster import HUMAN
from parlour.othello.review.wording import describe_names
from parlour.support.reading import read_bytes
from parlour.support.store import MAX_BLOB_BYTES

if TYPE_CHECKING:
    from parlour.othello.library import Library

EMPTIES = {f"{count} empties": count for count in range(4, MAX_ENDGAME_EMPTIES + 1)}
COUNTED_MOVES = {f"The last {count} moves": count for count in range(2, 9)}
SOURCES = {"From the engine's games": False, "From the library": True}


class Drills:
    def __init__(self, controller: Controller, deck: Deck, library: Library | None) -> None:
        self.deck, self.library = deck, library
        self.empties, self.counted_moves, self.uses_library = 8, 3, False
        self.chance = random.Random()
        self._controller = controller
        deck.changed.connect(controller.changed)
        controller.review_runner.reviewed.connect(self._add_own_mistakes)

    @property
    def progress(self) -> Progress:
        return Progress(self.deck.cards, self.deck.record.histories, self.deck.today())

    def show(self) -> None:
        self.deck.reload()
        self._controller.show_drills()

    def practise_due(self) -> None:
        self.show()
        if self.deck.due():
            self._begin(lambda lane: Queue(lane, self.deck, self.show))
        else:
            self._controller.noticed("Nothing is due today.")

    def practise_endgames(self) -> None:
        source = self._source(self.empties)
        self._begin(lambda lane: Endgames(lane, source, self.chance, self.deck))

    def practise_counting(self) -> None:
        source = self._source(self.counted_moves)
        self._begin(lambda lane: Counting(lane, source, self.chance))

    def add_mistakes(self, side: Colour) -> None:
        """Those of the reviewed game that are sure."""
        if not (review := self._controller.review):
            return
        names = describe_names(self._controller.study.record)
        note = f"From {names}." if names else ""
        try:
            cards = [mistake_card(review, each, note) for each in sure_mistakes(review, side)]
        except ParlourError as error:
            self._controller.noticed(str(error))
            return
        self.deck.reload()
        known = {card.key for card in self.deck.record.cards}
        added = len({card.key for card in cards} - known)
        self.deck.add(cards)
        self.deck.announce(
            f"Added {counted(added, 'mistake')} by {side.value} to your drills."
            if added
            else f"{side.value}'s mistakes are in your drills already."
        )

    def import_file(self, path: Path) -> None:
        try:
            self.import_content(path.name, read_bytes(path, MAX_BLOB_BYTES))
        except ParlourError as error:
            self._controller.noticed(str(error))

    def import_content(self, name: str, content: bytes) -> None:
        try:
            self.deck.merge(content, name)
        except ParlourError as error:
            self._controller.noticed(str(error))

    def _begin(self, practice: Callable[[Lane], Practice]) -> None:
        self._controller.noticed("")  # on a phone, an old notice would cover the buttons
        self.show()
        self._controller.practise(practice)

    def _source(self, empties: int) -> Source:
        return Source(empties, self.library if self.uses_library else None)

    def _add_own_mistakes(self) -> None:
        """Unasked, if the game shows which side the user had."""
        record, review = self._controller.study.record, self._controller.review
        names = zip(Colour, (record.black, record.white), strict=True)
        sides = [side for side, name in names if name == player_name(HUMAN)]
        if review and len(sides) == 1 and any(it.colour in sides for it in review.puzzles):
            self.add_mistakes(sides[0])
