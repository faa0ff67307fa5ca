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
from parlour.app.othello.drill.queue import BACK, keep_result
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.drill import endgames
from parlour.othello.drill.cards import Card, Kind
from parlour.othello.game import Game
from parlour.othello.player import Request

if TYPE_CHECKING:
    from parlour.othello.library import Library

_LOOKING = "Looking for a position…"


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
        advice = "Import more games, or take the engine's." if self.library else "Try again."
        raise ParlourError(f"No new position with {self.empties} empty squares was found. {advice}")


class Endgames(Practice):
    """Each joins the deck once it has been attempted."""

    def __init__(self, lane: Lane, source: Source, chance: random.Random, deck: Deck) -> None:
        super().__init__(lane, "Endgame", Exercise(Board(), _LOOKING), BACK)
        self._source, self._chance, self._deck = source, chance, deck
        self._find()

    @property
    def buttons(self) -> list[Button]:
        return [Button("Another endgame", self._find, self.exercise.question != _LOOKING)]

    def _find(self) -> None:
        self._set(Exercise(self.exercise.picture.board, _LOOKING))
        known = {card.key for card in self._deck.record.cards}
        job = partial(_find_problem, self._source, self._chance.random(), known)
        self._lane.start(job, self._pose)

    def _pose(self, found: tuple[Board, str]) -> None:
        def keep(right: bool) -> None:
            self._deck.add([card])
            keep_result(self._deck, card, exercise, right)

        card, exercise = Card.of(Kind.ENDGAME, found[0], note=found[1]), PlayOut(*found)
        exercise.marked.connect(keep)
        self._set(exercise)


class Counting(Practice):
    """These join no queue, since a remembered total teaches nothing."""

    def __init__(self, lane: Lane, source: Source, chance: random.Random) -> None:
        super().__init__(lane, "Counting", Exercise(Board(), _LOOKING), BACK)
        self._source, self._chance = source, chance
        self._results: list[bool] = []
        self._find()

    @property
    def buttons(self) -> list[Button]:
        return [Button("Another count", self._find, self.exercise.question != _LOOKING)]

    def _find(self) -> None:
        self._set(Exercise(self.exercise.picture.board, _LOOKING))
        self._lane.start(partial(_find_line, self._source, self._chance.random()), self._pose)

    def _pose(self, found: tuple[Game, str]) -> None:
        self._set(Count(*found))
        self.exercise.marked.connect(self._tally)

    def _tally(self, right: bool) -> None:
        self._results.append(right)
        self.headline = f"Counting: {sum(self._results)} of {len(self._results)} right"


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
