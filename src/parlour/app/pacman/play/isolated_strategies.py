"""A user's ghosts and agent, each in a process of its own, so that the page never waits long.

Each process has a copy of the game, which is put in the real one's state for every question.
"""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from parlour.app.pacman.play.remote_strategies import RemoteAgent, RemoteGhosts, Turn
from parlour.app.pacman.play.strategies import StillThinking, Strategies, Wish
from parlour.errors import ParlourError
from parlour.pacman import Direction, Game, Maze
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.grid import Tile
from parlour.pacman.insight import Thought
from parlour.pacman.maze.maze import Exits
from parlour.pacman.rules.state import Ghost, State
from parlour.pacman.rules.steering import PRESETS, Preset
from parlour.support.translation import _

OVERDUE_SECONDS = 2.0
_LOADING_SECONDS = 5.0
"""The wait for a refusal of the name. A later one pauses the game instead."""
FRAME_WAIT_SECONDS = 0.03
"""The longest that a frame waits for an answer."""


class _Process:
    """A process that is asked one question at a time."""

    def __init__(self, name: str, make: Callable[..., object], *arguments: object) -> None:
        from parlour.support.parallel.isolated import Isolated  # The site has no psutil.

        self.name, self.isolated = name, Isolated(name, make, *arguments)
        self._question: object = None
        self._asked_at = 0.0
        try:
            self.ask("load", "load", seconds=_LOADING_SECONDS)
        except StillThinking:
            pass
        except BaseException:
            self.isolated.close(0)
            raise

    @property
    def is_busy(self) -> bool:
        return self._question is not None and not self.isolated.wait(0)

    @property
    def owes_a_tick(self) -> bool:
        return isinstance(self._question, int)

    @property
    def is_overdue(self) -> bool:
        return self.is_busy and time.monotonic() - self._asked_at > OVERDUE_SECONDS

    def ask(
        self, question: object, method: str, *arguments: object, seconds: float | None = None
    ) -> Any:
        """Raises `StillThinking`, and then asking the same `question` does not start it again.

        A question that the game is waiting on is known by the number of its tick.
        """
        if self.is_busy:
            raise StillThinking
        if question != self._question:
            self._question, self._asked_at = question, time.monotonic()
            self.isolated.start(method, *arguments)
            if not self.isolated.wait(seconds or FRAME_WAIT_SECONDS):
                raise StillThinking
        self._question = None
        return self.isolated.result()


@dataclass(frozen=True, kw_only=True, eq=False)
class _IsolatedGhosts(Preset):
    """Repeats the turns that were made in the other process's tick."""

    process: _Process
    turns: deque[Turn] = field(default_factory=deque)
    thoughts: list[Thought] = field(default_factory=list)

    def steer(self, maze: Maze, state: State, ghost: Ghost, tile: Tile, exits: Exits) -> Direction:
        way, state.dice.value = self.turns.popleft()
        return way

    def read_minds(self, game: Game) -> tuple[Thought, ...]:
        """The latest that came in time."""
        if not self.process.owes_a_tick:
            with suppress(StillThinking, ParlourError):  # the game itself reports a failure
                self.thoughts[:] = self.process.ask(
                    object(), "read_minds", game.options, game.state
                )
        return tuple(self.thoughts)


class IsolatedStrategies(Strategies):
    def __init__(self) -> None:
        self._processes: dict[str, _Process] = {}
        self._wish: tuple[int | None, Direction | None] = None, None

    def ghosts(self, name: str, maze: Maze) -> Preset:
        if name.strip().lower() in PRESETS:
            self._replace("ghosts", None)
            return super().ghosts(name, maze)
        process = _Process(_("The ghost code {name}").format(name=name), RemoteGhosts, name, maze)
        self._replace("ghosts", process)
        return _IsolatedGhosts(name.strip(), (), (), process=process)

    def pilot(self, name: str, maze: Maze, seed: int, opening: int | None = None) -> Wish:
        if name.strip().lower() in AGENTS:
            return super().pilot(name, maze, seed, opening)
        process = _Process(
            _("The agent {name}").format(name=name), RemoteAgent, name, maze, seed, opening
        )
        self._replace("agent", process)

        def wish(game: Game) -> Direction | None:
            state, ghosts = game.state, getattr(game.steering, "name", "")
            way: Direction | None = process.ask(state.ticks, "wish", game.options, state, ghosts)
            return way

        return wish

    def decide(self, game: Game, wish: Wish) -> Direction | None:
        moment, ghosts = game.state.ticks, game.steering
        if self._wish[0] != moment:  # it must not be asked for again while the ghosts think
            self._wish = moment, wish(game)
        way = self._wish[1]
        if isinstance(ghosts, _IsolatedGhosts):
            turns = ghosts.process.ask(moment, "turns", game.options, game.state, way)
            ghosts.turns.clear()
            ghosts.turns.extend(turns)
        self._wish = None, None
        return way

    def overdue(self) -> str | None:
        return next(
            (process.name for process in self._processes.values() if process.is_overdue), None
        )

    def close(self) -> None:
        for role in list(self._processes):
            self._replace(role, None)

    def _replace(self, role: str, process: _Process | None) -> None:
        if earlier := self._processes.pop(role, None):
            earlier.isolated.close(0)
        if process:
            self._processes[role] = process
