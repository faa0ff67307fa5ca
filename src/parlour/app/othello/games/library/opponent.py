"""An opponent's page: their usual lines, and a game against a player that opens as they do."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from parlour.app.jobs import Context, Lane
from parlour.app.othello.controller import Controller
from parlour.app.othello.games.library.filter import Filter
from parlour.app.othello.games.library.wording import whose
from parlour.othello.board import Colour
from parlour.othello.book.book import shipped_book
from parlour.othello.players.roster import HUMAN
from parlour.othello.record import GameRecord

if TYPE_CHECKING:
    from parlour.othello.library import Library, Query
    from parlour.othello.library.opponent import Profile, Side


class OpponentPage:
    """Views read it whenever `changed` is signalled."""

    def __init__(self, controller: Controller, library: Library) -> None:
        self.heading = ""
        self.sides: dict[Colour, Side] = {}
        self._controller, self._library = controller, library
        self._filter, self._text = Filter(), ""
        self._reader = Lane(controller.session.jobs)
        self._reader.failed.connect(self._note_failure)
        self.changed = self._reader.changed

    def read(self, games: Filter, text: str = "") -> None:
        """Find how the filter's player opens, with both colours."""
        self._filter, self._text = replace(games, colour=None), text
        self.heading, self.sides = "Reading the games…", {}
        job = partial(_read, self._library, self._filter.query(text))
        self._reader.start(job, self._note_profile)

    def show_line(self, colour: Colour, row: int) -> None:
        """Put a line on the board: before the move that leaves the book, or else at its end."""
        line = self.sides[colour].lines[row]
        record = GameRecord.of(line.game)
        ply = line.departure.ply if line.departure else -1
        self._controller.open_record(record, record.root.line()[ply])

    def spar(self, colour: Colour, level: int) -> None:
        """Begin a game in which their stand-in has `colour`."""
        session = self._controller.session
        session.set_player(colour.opponent, HUMAN)
        session.set_player(colour, self._filter.sparring_spec(self._text, level))
        session.new_game()

    def _note_profile(self, profile: Profile) -> None:
        self.heading, self.sides = whose(profile), {side.colour: side for side in profile.sides}

    def _note_failure(self, message: str) -> None:
        self.heading = message


def _read(library: Library, query: Query, context: Context) -> Profile:
    from parlour.othello.library.opponent import profile_of

    return profile_of(library, query, shipped_book())
