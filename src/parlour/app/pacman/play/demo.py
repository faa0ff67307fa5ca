"""The game that plays itself behind the title screen. Nothing of it is recorded."""

import random

from parlour.app.pacman.pacer import Pacer
from parlour.pacman import PRESETS, Game, Maze
from parlour.pacman.agents.agent import AGENTS, Pilot
from parlour.pacman.rules.state import Phase


class Demo:
    """One life after another. Custom ghosts are not run here, where nobody asked for them."""

    def __init__(self, maze: Maze, ghosts: str) -> None:
        self._maze, self._preset = maze, PRESETS.get(ghosts, PRESETS["bfs"])
        self._pacer = Pacer()
        self._start()

    def advance(self, seconds: float) -> None:
        for _ in range(self._pacer.ticks_for(seconds)):
            self.game.tick(self._pilot.wish(self.game))
            if self.game.over or self.game.state.phase is Phase.READY:
                self._start()

    def _start(self) -> None:
        seed = random.getrandbits(32)
        self.game = Game(self._maze, self._preset, seed)
        self._pilot = Pilot(AGENTS["lookahead"], seed)
        while self.game.state.phase is Phase.READY:
            self.game.tick()
