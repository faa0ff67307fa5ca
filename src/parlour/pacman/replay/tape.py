"""Playing recorded decisions through the rules again, from any tick and with no strategy."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from parlour.errors import ParlourError
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.state import Ghost, State
from parlour.pacman.rules.steering import Steering
from parlour.support.translation import _

NO_WISH: Final = len(Direction)
SNAPSHOT_TICKS: Final = 120
MAX_SNAPSHOTS: Final = 48

_WISHES: Final = (*Direction, None)

Observer = Callable[[Game], None]
"""Called after each tick that is played back."""


class ReplayError(ParlourError):
    """A file that is no replay, is damaged, or needs another version of Parlour."""


@dataclass
class Tape:
    """Every decision made in a game, a byte each."""

    wishes: bytearray = field(default_factory=bytearray)
    """Pac-Man's `Direction` on each tick, or `NO_WISH`."""
    turns: bytearray = field(default_factory=bytearray)
    """The `Direction` chosen each time that a ghost had a choice."""
    rolls: bytearray = field(default_factory=bytearray)
    """How often the dice were rolled for each turn, so that the luck to come is known too."""
    ghost_wishes: bytearray = field(default_factory=bytearray)
    """As `wishes`, for the person who steers Blinky. Empty if nobody does."""

    def copy(self) -> "Tape":
        return Tape(*(decisions.copy() for decisions in vars(self).values()))

    def cut(self, ticks: int, turns: int) -> None:
        """Keep only so many."""
        del self.wishes[ticks:], self.ghost_wishes[ticks:], self.turns[turns:], self.rolls[turns:]


class _Snapshot(NamedTuple):
    state: State
    """Its `dots` are those eaten. In a huge maze, those left would stall the garbage collector."""
    turns_used: int

    @classmethod
    def of(cls, game: Game, turns_used: int) -> "_Snapshot":
        state = game.state.copy()
        state.dots = game.maze.dots - state.dots
        return cls(state, turns_used)


class TapeDeck:
    """Moves a new `game` to any tick of a tape. A bounded set of snapshots keeps that quick."""

    def __init__(self, game: Game, tape: Tape, observer: Observer | None = None) -> None:
        self.game, self.tape, self._observer = game, tape, observer
        self.turns_used = 0
        self._snapshots = [_Snapshot.of(game, 0)]

    def seek(self, tick: int, max_steps: int | None = None) -> None:
        """Go to `tick`, or stop short after `max_steps`. Raises `ParlourError` at a misfit."""
        game, tape = self.game, self.tape
        nearest = self._snapshots[self._snapshots_until(tick) - 1]
        if not nearest.state.ticks <= game.state.ticks <= tick:
            self._restore(nearest)
        for now in range(game.state.ticks, tick)[:max_steps]:
            if game.over:
                raise self.misfit()
            ghost_wish = _WISHES[tape.ghost_wishes[now]] if tape.ghost_wishes else None
            self.tick(_WISHES[tape.wishes[now]], self, ghost_wish)
            if self._observer:
                self._observer(game)

    def tick(
        self, wish: Direction | None, steering: Steering, ghost_wish: Direction | None = None
    ) -> None:
        """Play one tick with `steering` standing in for the game's own. All or nothing."""
        game = self.game
        own, before, game.steering = game.steering, game.state.ticks, steering
        try:
            if ghost_wish is not None:
                game.steer_ghost(ghost_wish)
            game.tick(wish)
        except Exception:
            self._restore(self._snapshots[self._snapshots_until(before) - 1])
            self.seek(before)
            raise
        finally:
            game.steering = own
        if game.state.ticks % SNAPSHOT_TICKS == 0:
            self._take_snapshot()

    def steer(self, maze: Maze, state: State, ghost: Ghost, tile: Tile, exits: Exits) -> Direction:
        """The next turn on the tape."""
        tape, used = self.tape, self.turns_used
        if used == len(tape.turns) or (way := Direction(tape.turns[used])) not in exits:
            raise self.misfit()
        for _roll in range(tape.rolls[used]):
            state.dice.roll(1)
        self.turns_used += 1
        return way

    def record(self, wish: Direction | None, ghost_wish: Direction | None) -> None:
        """Write down the wishes of the tick just played."""
        self.tape.wishes.append(NO_WISH if wish is None else wish)
        if self.game.options.versus:
            self.tape.ghost_wishes.append(NO_WISH if ghost_wish is None else ghost_wish)

    def erase_future(self) -> None:
        now = self.game.state.ticks
        self.tape.cut(now, self.turns_used)
        del self._snapshots[self._snapshots_until(now) :]

    def misfit(self) -> ReplayError:
        tick = self.game.state.ticks
        return ReplayError(
            _("The replay is damaged: at tick {tick:,} it does not fit the rules.").format(
                tick=tick
            )
        )

    def _restore(self, snapshot: _Snapshot) -> None:
        self.game.restore(snapshot.state)
        self.game.state.dots = self.game.maze.dots - snapshot.state.dots
        self.turns_used = snapshot.turns_used

    def _snapshots_until(self, tick: int) -> int:
        return bisect_right(self._snapshots, tick, key=lambda snapshot: snapshot.state.ticks)

    def _take_snapshot(self) -> None:
        snapshots, state = self._snapshots, self.game.state
        place = self._snapshots_until(state.ticks)
        if snapshots[place - 1].state.ticks == state.ticks:
            return
        snapshots.insert(place, _Snapshot.of(self.game, self.turns_used))
        if len(snapshots) > MAX_SNAPSHOTS:
            del snapshots[_least_missed([each.state.ticks for each in snapshots], state.ticks)]


def _least_missed(ticks: Sequence[int], now: int) -> int:
    """Which snapshot to drop, so that they stay dense near `now` and thin out with distance."""
    return min(
        range(1, len(ticks) - 1),
        key=lambda place: (ticks[place + 1] - ticks[place - 1]) / (abs(ticks[place] - now) + 1),
    )
