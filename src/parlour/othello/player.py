"""What every Othello player is asked, and what it answers."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from parlour.othello.board import Move
from parlour.othello.game import Game

MAX_DEPTH = 60
MAX_NODES = 10**15
MAX_SECONDS = 1_000_000


@dataclass(frozen=True, slots=True)
class Choice:
    """A move, and what the search behind it found."""

    move: Move
    score: float | None = None
    """For the side to move: in discs from the engine, in its heuristic's units from `classic`."""
    depth: int = 0
    nodes: int = 0
    exact: bool = False
    """Whether `score` is the final margin under perfect play."""
    line: tuple[Move, ...] = ()
    """The expected play, beginning with `move`."""
    book: bool = False
    """Whether `score` is the opening book's."""
    sign_only: bool = False
    """Whether a win or loss is proved, but not its margin. `score` is then 1 or -1."""

    @property
    def sign(self) -> int:
        """1 if the score favours the side to move, -1 if the opponent, and otherwise 0."""
        return ((self.score or 0) > 0) - ((self.score or 0) < 0)


@dataclass(frozen=True, slots=True)
class Request:
    """The conditions of one move. Its limits can only lower the player's own."""

    stop: threading.Event = field(default_factory=threading.Event)
    """Once this is set, the player answers promptly with the best move it has."""
    max_depth: int | None = None
    max_seconds: float | None = None
    clock_seconds: float | None = None
    """The time left for the rest of the player's game."""
    increment_seconds: float = 0.0
    report: Callable[[Choice], None] | None = None
    """Called with each provisional choice, perhaps from another thread."""

    def seconds_allowed(self, empties: int) -> float:
        """For this move: `max_seconds`, or an even share of the clock if that is less."""
        seconds = math.inf if self.max_seconds is None else self.max_seconds
        if self.clock_seconds is None:
            return seconds
        share = self.clock_seconds / (empties // 2 + 1) + self.increment_seconds
        return min(seconds, share, self.clock_seconds / 2)


class Player(Protocol):
    """Anything with `choose`. It may also have `prepare(progress)` and `close()`.

    Before each game, a match calls `prepare`, `clear()` and `reseed(seed)`, where they exist.
    """

    def choose(self, game: Game, request: Request) -> Choice | Move:
        """One of `game.board.legal_moves()`, of which there is at least one."""
