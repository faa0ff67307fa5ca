"""Watching one game's ghosts, without changing anything that they do."""

import copy
import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from parlour.pacman.agents.agent import AgentFactory
from parlour.pacman.agents.simulation import simulate
from parlour.pacman.ghosts.atlas import Atlas
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.state import PLAYING, ROAMING, Ghost, Phase, State
from parlour.pacman.rules.steering import Preset

MAX_TICKS = 30_000

# A busy machine does not stretch processor time, but Windows counts it too coarsely.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time


@dataclass(slots=True)
class Tally:
    """What happened in one game."""

    score: int = 0
    cleared: bool = False
    timed_out: bool = False
    ticks: int = 0
    """Of play, without the pauses."""
    catches: int = 0
    decisions: int = 0
    """By ghosts at large: eyes find their way home alike in every preset."""
    microseconds: float = 0.0
    chases: int = 0
    """The decisions made in chase mode by ghosts that were not frightened. So are all below."""
    off_target: int = 0
    off_pacman: int = 0
    returns: int = 0
    """To a junction that the same ghost had entered from the same side."""
    changes: int = 0
    """The returns at which it took another exit than the time before."""


def watch_game(
    maze: Maze,
    preset: Preset,
    make_agent: AgentFactory,
    seed: int,
    options: Options,
    opening: int | None = None,
) -> Tally:
    """Play one level, exactly as `simulate` would."""
    tally = Tally()
    game = _WatchedGame(maze, _WatchedPreset(preset, maze, tally), seed, options)
    game.tally = tally
    end = simulate(game, make_agent, max_ticks=MAX_TICKS, opening=opening)
    tally.score = end.score
    tally.cleared, tally.timed_out = end.outcome == "cleared", end.outcome == "timeout"
    return tally


@contextmanager
def _collector_paused() -> Iterator[None]:
    """One sweep of everybody's garbage would outweigh a whole game's decisions."""
    if running := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


class _WatchedGame(Game):
    tally: Tally

    def tick(self, wish: Direction | None = None) -> None:
        playing = self.state.phase is PLAYING
        super().tick(wish)
        if playing:
            self.tally.ticks += 1
            self.tally.catches += self.state.phase is Phase.DYING


class _WatchedPreset(Preset):
    def __init__(self, preset: Preset, maze: Maze, tally: Tally) -> None:
        super().__init__(**vars(preset))
        self._preset, self._tally = preset, tally
        # Distances are remembered for each maze object. With one to themselves, the ghosts pay
        # for all their own searches, and gain nothing from the agent's, ours or an earlier game's.
        self._own_maze = copy.copy(maze)
        self._atlas = Atlas(maze)
        self._last_exits: dict[tuple[int, Tile, Direction], Direction] = {}

    def __deepcopy__(self, memo: dict[int, object]) -> Preset:
        """The rehearsal of an opening is not watched."""
        return copy.deepcopy(self._preset, memo)

    def target(self, maze: Maze, state: State, ghost: Ghost) -> Tile:
        self._target = super().target(maze, state, ghost)  # asked again, it might answer otherwise
        return self._target

    def steer(self, maze: Maze, state: State, ghost: Ghost, tile: Tile, exits: Exits) -> Direction:
        with _collector_paused():
            started = _clock()
            way = super().steer(self._own_maze, state, ghost, tile, exits)
            seconds = _clock() - started
        if ghost.activity is ROAMING:
            self._tally.decisions += 1
            self._tally.microseconds += 1e6 * seconds
            if not (ghost.frightened or state.scattering):
                self._note_chase(state, ghost, tile, exits, way)
        return way

    def _note_chase(
        self, state: State, ghost: Ghost, tile: Tile, exits: Exits, way: Direction
    ) -> None:
        tally, visit = self._tally, (ghost.number, tile, ghost.heading)
        tally.chases += 1
        tally.off_target += self._is_detour(tile, exits, way, self._target)
        tally.off_pacman += self._is_detour(tile, exits, way, state.pacman.tile)
        if visit in self._last_exits:
            tally.returns += 1
            tally.changes += way != self._last_exits[visit]
        self._last_exits[visit] = way

    def _is_detour(self, tile: Tile, exits: Exits, way: Direction, aim: Tile) -> bool:
        """Whether another exit has a shorter route that never turns back."""
        goal = self._atlas.nearest_reachable(tile, aim)
        moves = {to: self._atlas.onward_distance(onto, to, goal) for to, onto in exits.items()}
        return moves[way] > min(moves.values())
