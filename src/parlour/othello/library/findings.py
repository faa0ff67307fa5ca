"""What the library says of its games."""

from dataclasses import asdict, dataclass

from parlour.othello.board import Colour, Move, move_name
from parlour.othello.record import Result


@dataclass(frozen=True, slots=True)
class GameSummary:
    """A line in a list of games. An unfinished game may still have a stated `result`."""

    id: int
    black: str
    white: str
    event: str
    date: str
    year: int | None
    result: Result | None
    finished: bool

    def fields(self) -> dict[str, object]:
        """For programs."""
        return asdict(self) | {
            "result": self.result and str(self.result),
            "black_margin": self.result and self.result.black_margin,
        }


@dataclass(frozen=True, slots=True)
class Tally:
    """How some games ended. Those with no known result count only in `games`."""

    games: int
    black_wins: int
    draws: int
    white_wins: int
    mean_black_margin: float | None

    def score(self, colour: Colour) -> float | None:
        """The share of the points that `colour` took, from 0 to 1, a draw being worth half."""
        decided = self.black_wins + self.draws + self.white_wins
        wins = self.black_wins if colour is Colour.BLACK else self.white_wins
        return (wins + self.draws / 2) / decided if decided else None

    def mean_margin(self, colour: Colour) -> float | None:
        """`colour`'s mean final lead in discs, over the games whose margin is known."""
        margin = self.mean_black_margin
        return -margin if margin and colour is Colour.WHITE else margin


@dataclass(frozen=True, slots=True)
class MoveStatistics:
    """A move, and its games. On a symmetrical board these include its `equivalents`."""

    move: Move
    equivalents: tuple[Move, ...]
    tally: Tally


@dataclass(frozen=True, slots=True)
class Statistics:
    """All the games through a position, and the moves played there, the commonest first."""

    tally: Tally
    moves: tuple[MoveStatistics, ...]

    def fields(self) -> dict[str, object]:
        """For programs."""
        moves = [
            {"move": move_name(each.move), "equivalents": list(map(move_name, each.equivalents))}
            | asdict(each.tally)
            for each in self.moves
        ]
        return asdict(self.tally) | {"moves": moves}
