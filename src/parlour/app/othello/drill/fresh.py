"""New endgames to win or to count, one after another."""

from __future__ import annotations

import random
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from parlour.app.jobs import Context, Lane
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.drill.endgame import Count, PlayOut, ready_solver
from parlour.app.othello.drill.exercise import Button, Exercise
from parlour.app.othello.drill.practice import Practice
from parlour.app.othello.drill.queue import keep_result
from parlour.app.othello.games.links import read_board
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.drill import endgames
from parlour.othello.drill.cards import MAX_ENDGAME_EMPTIES, Card, Kind
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game
from parlour.othello.player import Request
from parlour.support.translation import _

if TYPE_CHECKING:
    from parlour.othello.library import Library


class Source(NamedTuple):
    empties: int
    library: Library | None
    """None for the engine's own games."""

    def positions(self, seed: float, context: Context) -> Iterable[tuple[Board, str]]:
        """Raises `ParlourError` when they run out."""
        chance = random.Random(seed)
        if self.library:
            positions = endgames.library_positions(self.library, self.empties, chance)
        else:
            positions = endgames.engine_positions(ready_solver(context), self.empties, chance)
        for position in positions:
            if context.should_stop():
                break
            yield position
        refusal = _("No new position with {count} empty squares was found.")
        raise ParlourError(refusal.format(count=self.empties))


class _Fresh(Practice):
    """Begin with `find` or `return_to`."""

    def __init__(self, lane: Lane, headline: str, source: Source, chance: random.Random) -> None:
        self._looking = Exercise(Board(), _("Looking for a position…"))
        super().__init__(lane, headline, self._looking)
        self._source, self._chance = source, chance

    @property
    def buttons(self) -> list[Button]:
        return [Button(_("Another"), self.find, not self._lane.busy, self.exercise.is_done)]

    @property
    def place(self) -> str:
        return "" if self.exercise is self._looking else self.exercise.place

    def find(self) -> None:
        self._looking.board = self.exercise.picture.board
        self._set(self._looking)


class Endgames(_Fresh):
    """Each joins the deck once it has been attempted."""

    def __init__(self, lane: Lane, source: Source, chance: random.Random, deck: Deck) -> None:
        super().__init__(lane, _("Endgame"), source, chance)
        self._deck = deck

    def find(self) -> None:
        super().find()
        known = {card.key for card in self._deck.record.cards}
        job = partial(_find_problem, self._source, self._chance.random(), known)
        self._lane.start(job, self._pose)

    def return_to(self, place: str) -> None:
        board = read_board(place)
        if board.empties > MAX_ENDGAME_EMPTIES or board.is_over() or board.must_pass():
            raise ParlourError(_("That position is no endgame to solve."))
        self._pose((board, ""))

    def _pose(self, found: tuple[Board, str]) -> None:
        def keep(right: bool) -> None:
            self._deck.add([card])
            keep_result(self._deck, card, exercise, right)

        card, exercise = Card.of(Kind.ENDGAME, found[0], note=found[1]), PlayOut(*found)
        exercise.marked.connect(keep)
        self._set(exercise)


class Counting(_Fresh):
    """These join no queue, since a remembered total teaches nothing."""

    def __init__(self, lane: Lane, source: Source, chance: random.Random) -> None:
        super().__init__(lane, _("Counting"), source, chance)
        self._results: list[bool] = []

    def find(self) -> None:
        super().find()
        self._lane.start(partial(_find_line, self._source, self._chance.random()), self._pose)

    def return_to(self, place: str) -> None:
        board, _slash, moves = place.partition("/")
        self._pose((parse_transcript(f"{read_board(board)};{moves}"), ""))

    def _pose(self, found: tuple[Game, str]) -> None:
        self._set(Count(*found))
        self.exercise.marked.connect(self._tally)

    def _tally(self, right: bool) -> None:
        self._results.append(right)
        words = _("Counting: {right} of {count} right")
        self.headline = words.format(right=sum(self._results), count=len(self._results))


def _find_problem(
    source: Source, seed: float, known: set[str], context: Context
) -> tuple[Board, str]:
    return next(
        (board, note)
        for board, note in source.positions(seed, context)
        if Card.of(Kind.ENDGAME, board).key not in known
        and endgames.is_problem(ready_solver(context), board, Request(context.stop))
    )


def _find_line(source: Source, seed: float, context: Context) -> tuple[Game, str]:
    board, note = next(iter(source.positions(seed, context)))
    return endgames.perfect_game(ready_solver(context), board, Request(context.stop)), note
