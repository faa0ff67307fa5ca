"""The player's record: results against rated opponents, and the ideas missed in each game."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from parlour.othello.ideas import Idea
from parlour.othello.players.fitting import (
    FIRST_RATING,
    NEWCOMER_RATING,
    Outcome,
    ratings,
)
from parlour.support.documents import Document
from parlour.support.store import Store

FILE_NAME = "othello-record.json"
VERSION = 1
RECENT_GAMES = 20
"""An idea that was last missed before these has been learnt."""


class Entry(Struct, frozen=True):
    ended: float
    """In seconds since 1970."""
    opponent_rating: Annotated[int, Meta(ge=0, le=10_000)]
    margin: Annotated[int, Meta(ge=-64, le=64)]
    missed: tuple[str, ...] | None = None
    """The value of an `Idea` for each mistake, once the game has been looked through."""


class History(Struct, frozen=True):
    """The rating is worked out from the games, so that two histories can simply be joined."""

    began_new: bool = False
    games: dict[str, Entry] = field(default_factory=dict)
    """By the id of one of My games, which may since have been deleted."""

    @property
    def in_order(self) -> list[tuple[str, Entry]]:
        return sorted(self.games.items(), key=lambda it: (it[1].ended, it[0]))

    @property
    def ratings(self) -> list[int]:
        """Before the first game, and after each."""
        outcomes = (Outcome(it.opponent_rating, it.margin) for _id, it in self.in_order)
        return ratings(NEWCOMER_RATING if self.began_new else FIRST_RATING, outcomes)

    @property
    def most_missed(self) -> list[tuple[Idea, int]]:
        recent = self.in_order[-RECENT_GAMES:]
        counts = Counter(key for _id, it in recent for key in it.missed or ())
        missed = [(idea, counts[idea.value]) for idea in Idea if counts[idea.value]]
        return sorted(missed, key=lambda it: -it[1])

    def change_in(self, game_id: str) -> tuple[int, int] | None:
        """The rating before and after that game, if it was rated."""
        ids, found = [each for each, _entry in self.in_order], self.ratings
        return (found[at := ids.index(game_id)], found[at + 1]) if game_id in ids else None


def merged(ours: History, theirs: History) -> History:
    """Every game of both. The one that began first says how it began."""
    first = min(ours, theirs, key=lambda it: it.in_order[0][1].ended if it.games else float("inf"))
    looked_through = {key: it for key, it in ours.games.items() if it.missed is not None}
    return History(first.began_new, ours.games | theirs.games | looked_through)


class PlayerRecord:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, FILE_NAME, VERSION, History, notify)
        self.load()

    @property
    def rating(self) -> int:
        return self.history.ratings[-1]

    def load(self) -> None:
        """Read it again, since another tab has changed it."""
        self.history = self._document.load()

    def begin_as_newcomer(self) -> None:
        """Games that have been played say more, so then this changes nothing."""
        self._update(lambda it: it if it.games else History(began_new=True))

    def add(self, game_id: str, outcome: Outcome) -> None:
        """A game's first result stands."""
        new = {game_id: Entry(time.time(), *outcome)}
        self._update(lambda it: replace(it, games=new | it.games))

    def note_missed(self, game_id: str, keys: Iterable[str]) -> None:
        """`keys` are values of `Idea`. A game's first list stands."""

        def change(history: History) -> History:
            if not (entry := history.games.get(game_id)):
                return history
            return replace(history, games=history.games | {game_id: replace(entry, missed=missed)})

        missed = tuple(keys)
        if (entry := self.history.games.get(game_id)) and entry.missed is None:
            self._update(change)

    def _update(self, change: Callable[[History], History]) -> None:
        self.history = self._document.update(change)
