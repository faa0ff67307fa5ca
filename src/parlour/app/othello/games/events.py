"""My games as tournaments: which side was the user's, and the rounds of each event."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from parlour.app.othello.games.my_games import plain
from parlour.app.othello.games.stored import Listing, Stored
from parlour.app.othello.play.players import HUMAN_NAME
from parlour.othello.board import Colour
from parlour.othello.record import GameRecord


class Round(NamedTuple):
    id: str
    stored: Stored
    listing: Listing


class Event(NamedTuple):
    name: str
    rounds: list[Round]
    """In the order played."""

    @property
    def next_round(self) -> int:
        return max(len(self.rounds), *(_number(it.listing.round) for it in self.rounds)) + 1

    def tally(self, own_name: str) -> tuple[int, int, int]:
        """The user's wins, draws and losses."""
        games = [it.listing for it in self.rounds if it.listing.is_over]
        ends = [(it.winner, side.value) for it in games if (side := own_side(it, own_name))]
        wins, draws = sum(winner == own for winner, own in ends), sum(not it for it, _own in ends)
        return wins, draws, len(ends) - wins - draws


def events_of(games: Iterable[tuple[str, Stored]]) -> dict[str, Event]:
    """By `name_key`, in the order of the games."""
    events: dict[str, Event] = {}
    for game_id, stored in games:
        if (listing := stored.listing) and listing.event:
            event = events.setdefault(name_key(listing.event), Event(listing.event, []))
            event.rounds.append(Round(game_id, stored, listing))
    for event in events.values():
        event.rounds.sort(
            key=lambda it: (_number(it.listing.round) or 1000, it.listing.date, it.id)
        )
    return events


def name_key(name: str) -> str:
    """The same whatever the case, accents, commas or order of words."""
    return " ".join(sorted(re.findall(r"\w+", plain(name)))) or name


def own_side(game: GameRecord | Listing, own_name: str = "") -> Colour | None:
    """The user's, if the game shows it."""
    own = name_key(own_name or HUMAN_NAME)
    names = zip(Colour, (game.black, game.white), strict=True)
    sides = [side for side, name in names if name == HUMAN_NAME or name_key(name) == own]
    return sides[0] if len(sides) == 1 else None


def as_own(game: Listing, own_name: str) -> Listing:
    """With the user named as in a game played here."""
    side = own_side(game, own_name)
    return replace(game, **{side.value.lower(): HUMAN_NAME}) if side else game


def _number(stage: str) -> int:
    found = re.search(r"\d{1,3}", stage)
    return int(found[0]) if found else 0
