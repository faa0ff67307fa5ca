"""Where the user loses discs, across their reviewed games."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from parlour.app.othello.games.events import own_side
from parlour.app.othello.games.stored import Stored
from parlour.app.othello.study.reviewing import review_of
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.drill.cards import Card, mistake_card
from parlour.othello.formats import read_games
from parlour.othello.opening_names import opening_name
from parlour.othello.review import Phase
from parlour.othello.review.wording import describe_names

MAX_GAMES = 50
"""The latest. Older ones say little about a player, and a phone takes time to read each."""


class Losses(NamedTuple):
    """One side's, in one game or several."""

    games: int
    discs: float
    cards: tuple[Card, ...]
    """The sure mistakes."""

    @classmethod
    def sum_of(cls, parts: Iterable["Losses"]) -> "Losses":
        games, discs, cards = zip(cls(0, 0, ()), *parts, strict=True)
        return cls(sum(games), sum(discs), sum(cards, ()))

    @property
    def per_game(self) -> float:
        return self.discs / max(1, self.games)


class GameLosses(NamedTuple):
    side: Colour
    opening: str
    phases: dict[Phase, Losses]

    @property
    def total(self) -> Losses:
        return Losses.sum_of(self.phases.values())._replace(games=1)


def losses_in(stored: Stored, own_name: str) -> GameLosses | None:
    """None unless it is a game of the user's, with a review."""
    if not (stored.listing and stored.listing.is_reviewed) or stored.is_unfinished:
        return None
    side = own_side(stored.listing, own_name)
    return _read(stored.sgf, side) if side else None


def latest_losses(games: Iterable[Stored], own_name: str) -> list[GameLosses]:
    return [*islice(filter(None, (losses_in(it, own_name) for it in games)), MAX_GAMES)]


def by_phase(games: list[GameLosses]) -> dict[Phase, Losses]:
    return {phase: Losses.sum_of(it.phases[phase] for it in games) for phase in Phase}


def by_opening(games: list[GameLosses]) -> dict[tuple[str, Colour], Losses]:
    """With each colour, the dearest in all first."""
    sums = {
        kind: Losses.sum_of(it.total for it in games if (it.opening, it.side) == kind)
        for kind in dict.fromkeys((it.opening, it.side) for it in games)
    }
    return dict(sorted(sums.items(), key=lambda it: -it[1].discs))


@lru_cache(maxsize=2 * MAX_GAMES)
def _read(sgf: str, side: Colour) -> GameLosses | None:
    try:
        records = read_games(sgf).records
    except ParlourError:  # Opening the game says why.
        return None
    if not (records and (review := review_of(records[0]))):
        return None
    note, phases = describe_names(records[0]), {}
    for phase in Phase:
        totals = review.totals(side, phase)
        slips = (it for it in review.puzzles if (it.colour, it.phase) == (side, phase))
        cards = tuple(mistake_card(review, it, note) for it in slips)
        phases[phase] = Losses(int(totals.moves > 0), totals.loss, cards)
    opening = "XOT" if review.imposed else opening_name(review.game) or ""
    return GameLosses(side, opening, phases)
