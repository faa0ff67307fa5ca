"""How one of My games is stored: a blob of its own. The home page reads these, so this is light."""

import re
from enum import Enum
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct

from parlour.errors import ParlourError
from parlour.support import versioned
from parlour.support.store import Store
from parlour.support.translation import _

VERSION = 1
PREFIX = "othello-game-"

_NAME = re.compile(rf"{PREFIX}([\w-]{{1,99}})\.json", re.ASCII)


Seconds = Annotated[float, Meta(ge=0, le=86_400)]


class TimeControl(NamedTuple):
    seconds: Annotated[float, Meta(ge=1, le=86_400)]
    increment_seconds: Seconds = 0


Timing = tuple[TimeControl, TimeControl]
"""Black's and White's."""


class Place(Struct, frozen=True):
    """A line of the game's tree, passes included, and how many of its moves are on the board."""

    line: str = ""
    ply: Annotated[int, Meta(ge=0)] = 0


class Scored(Struct, frozen=True):
    line: Annotated[tuple[int, ...], Meta(min_length=1)]
    score: float
    exact: bool


class Stop(NamedTuple):
    """A time that the coach stopped the game."""

    empties: int
    idea: str


class Turn(Enum):
    MINE = "mine"
    UNSENT = "unsent"
    """The friend has yet to be sent the last move, or the resignation."""
    THEIRS = "theirs"


class Friend(Struct, frozen=True):
    """What a game that is played by link has besides."""

    key: str
    turn: Turn = Turn.MINE
    shared: int = 0
    """How many of its discs have been in a link, and so cannot be taken back."""


class Match(Struct, frozen=True):
    """What a game that is played here has besides its record. Pairs are Black's and White's."""

    players: tuple[str, str]
    timing: Timing | None = None
    seconds_left: tuple[Seconds, Seconds] | None = None
    seed: int | None = None
    place: Place = Place()
    """Study has a place of its own, so that looking back there takes no move back."""
    question: tuple[Scored, ...] | None = None
    """While the coach holds the game: the best move and the played one, once they are known."""
    stops: tuple[Stop, ...] = ()
    is_rated: bool = False
    """Until it first ends, or a player is changed."""
    friend: Friend | None = None

    @classmethod
    def of(cls, black: str, white: str) -> Self:
        return cls((black, white))


class Listing(Struct, frozen=True):
    """What a list shows and searches, so that it need not read a thousand trees."""

    black: str
    white: str
    event: str
    round: str
    date: str
    moves: str
    discs: tuple[int, int]
    """Bitboards, at the end of the main line."""
    is_over: bool
    winner: str
    is_reviewed: bool


class ReviewWork(Struct, frozen=True):
    """What an unfinished review has found."""

    draft: str
    """In the form of a saved review."""
    rough: Annotated[int, Meta(ge=0, le=64)]
    answers: dict[str, tuple[int, float, Annotated[int, Meta(ge=0, le=9)], int]]


class Stored(Struct, frozen=True):
    sgf: str
    listing: Listing | None
    """None while the game is blank."""
    place: Place
    match: Match | None
    is_reviewing: bool
    revision: int
    """How often `sgf` has changed."""
    changed: float
    """When it last did, in seconds since 1970."""
    review_work: ReviewWork | None = None

    @property
    def friend(self) -> Friend | None:
        return self.match.friend if self.match else None

    @property
    def is_unfinished(self) -> bool:
        is_unsent = self.friend and self.friend.turn is Turn.UNSENT
        return bool(self.match and self.listing and (is_unsent or not self.listing.is_over))

    @property
    def whose_turn(self) -> str:
        """In words, if it is a game with a friend."""
        if not self.friend:
            return ""
        words = {Turn.MINE: _("Your turn"), Turn.UNSENT: _("Send your move")}
        return words.get(self.friend.turn) or _("Their turn")


def name_of(game_id: str) -> str:
    return f"{PREFIX}{game_id}.json"


def id_in(name: str) -> str | None:
    found = _NAME.fullmatch(name)
    return found[1] if found else None


def ids_in(store: Store) -> list[str]:
    return [game_id for name in store.names(PREFIX) if (game_id := id_in(name))]


def old_sessions_in(store: Store) -> list[str]:
    return [name for name in store.names("othello-session-") if name.endswith(".json")]


def read_stored(store: Store, game_id: str) -> Stored | None:
    """None if there is no such game. Raises `ParlourError`, and leaves the blob alone."""
    name = name_of(game_id)
    if not id_in(name) or (content := store.read(name)) is None:
        return None
    try:
        return versioned.load(content, Stored, VERSION)
    except (versioned.DamagedError, versioned.NewerError) as error:
        raise unreadable(store.describe(name), error) from None


def unreadable(name: str, error: Exception) -> ParlourError:
    if isinstance(error, versioned.NewerError):
        refusal = _("{name} is from a newer Parlour, so it is left alone.")
    else:
        refusal = _("{name} is damaged, so it is left alone: {cause}")
    return ParlourError(refusal.format(name=name, cause=error))
