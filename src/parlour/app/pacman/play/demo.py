"""Games that play themselves: on the title screen, and to show how the ghosts think."""

import random

from parlour.app.pacman.pacer import Pacer
from parlour.app.pacman.play.session import Session
from parlour.pacman import PRESETS, Game, Maze
from parlour.pacman.agents.agent import AGENTS, Pilot
from parlour.pacman.insight import read_minds
from parlour.pacman.rules.state import Phase

_LESSON_TICKS = 3600


def pause_in_a_chase(session: Session) -> None:
    """Play on until every ghost is out and chasing, and has a junction to choose at."""
    state = session.game.state
    while state.ticks < _LESSON_TICKS and not session.over:
        session.step()
        is_chase = state.phase is Phase.PLAYING and not (state.scattering or state.fright_ticks)
        if is_chase and state.ticks % 20 == 0:
            choices = [thought.choice for thought in read_minds(session.game)]
            if len(choices) == len(state.ghosts) and all(choices):
                return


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
