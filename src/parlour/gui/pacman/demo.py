"""The game that plays itself behind the title screen. Nothing of it is recorded."""

import random
from collections import deque

from parlour.gui.pacman.pacer import Pacer
from parlour.pacman import PRESETS, Direction, Game, Maze, Tile, View
from parlour.pacman.agents import Pilot
from parlour.pacman.state import Phase

_SIGHT_TILES = 600
"""The most that the demo's Pac-Man searches, so that a huge maze costs no more than a small one."""


class Demo:
    """One life after another. Custom ghosts are not run here, where nobody asked for them."""

    def __init__(self, maze: Maze, ghosts: str) -> None:
        self._maze, self._preset = maze, PRESETS.get(ghosts, PRESETS["bfs"])
        self._pacer = Pacer()
        self._start()

    def advance(self, seconds: float) -> bool:
        """True if anything moved."""
        ticks = self._pacer.ticks_for(seconds)
        for _ in range(ticks):
            self.game.tick(self._pilot.wish(self.game))
            if self.game.over or self.game.state.phase is Phase.READY:
                self._start()
        return ticks > 0

    def _start(self) -> None:
        seed = random.getrandbits(32)
        self.game, self._pilot = Game(self._maze, self._preset, seed), Pilot(_Showman, seed)
        while self.game.state.phase is Phase.READY:
            self.game.tick()


class _Showman:
    """Makes for the nearest dot or edible ghost, by a way that passes no dangerous one."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Direction:
        exits = view.maze.exits
        prey = {ghost.tile for ghost in view.ghosts if ghost.frightened}
        shunned = {ghost.tile for ghost in view.ghosts if not ghost.frightened}
        for _ in range(2):
            shunned |= {beside for tile in shunned for beside in exits[tile].values()}
        safe = {way: tile for way, tile in exits[view.tile].items() if tile not in shunned}
        frontier: deque[tuple[Direction, Tile]] = deque(safe.items())
        seen = {view.tile, *safe.values(), *shunned}
        while frontier and len(seen) < _SIGHT_TILES:
            way, tile = frontier.popleft()
            if tile in (prey or view.dots):
                return way
            frontier.extend((way, beside) for beside in exits[tile].values() if beside not in seen)
            seen.update(exits[tile].values())
        return self._rng.choice(list(safe or exits[view.tile]))
