"""How a new game is to begin."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from parlour.app.jobs import Context, Lane
from parlour.app.othello.games.stored import Match, Timing
from parlour.othello.board import Board, Colour, parse_move
from parlour.othello.game import Game
from parlour.othello.match.openings import balanced_opening
from parlour.othello.players.roster import FIT, HUMAN

HANDICAP_CORNERS = ("a1", "h8", "h1", "a8")
"""In the order in which they are given."""


@dataclass(frozen=True, slots=True)
class Setup:
    opponent: str = FIT
    colour: Colour = Colour.BLACK
    """The user's."""
    timing: Timing | None = None
    has_random_opening: bool = False
    handicap: Annotated[int, Meta(ge=-4, le=4)] = 0
    """How many corners Black is given, or if negative White."""

    @property
    def match(self) -> Match:
        seats = (HUMAN, self.opponent) if self.colour is Colour.BLACK else (self.opponent, HUMAN)
        return Match(seats, self.timing)

    @property
    def opening(self) -> Game | None:
        """None if a random one is to be dealt. Black moves first, whatever the handicap."""
        corners = sum(1 << parse_move(name) for name in HANDICAP_CORNERS[: abs(self.handicap)])
        given = Colour.BLACK if self.handicap > 0 else Colour.WHITE
        black, white = (Board().discs(it) | (corners if it is given else 0) for it in Colour)
        return None if self.has_random_opening else Game.of(start=Board(black, white))


def with_opening(opening: Game | None, lane: Lane, begin: Callable[[Game], object]) -> None:
    """Begin from `opening` at once, or from a random balanced one when that has been found."""
    if opening:
        begin(opening)
    else:
        lane.start(_deal, begin)


def _deal(context: Context) -> Game:
    return balanced_opening(None, context.compiling)
