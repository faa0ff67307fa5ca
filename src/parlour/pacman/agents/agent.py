"""Agents: programs that play Pac-Man, a tile at a time."""

import inspect
import random
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Protocol

from parlour.errors import ParlourError
from parlour.pacman.agents.lookahead import LookaheadAgent
from parlour.pacman.agents.model import View, view_of
from parlour.pacman.agents.nearest import NearestAgent
from parlour.pacman.agents.rehearsal import ENDINGS, can_escape, rehearsing
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.state import PLAYING
from parlour.pacman.rules.steering import illegal_move
from parlour.support.plugins import Kind
from parlour.support.specs import Spec

_OPENING_MOVES = (10, 20)
_OPENING_WHIMSY = 0.3


class Agent(Protocol):
    def choose(self, view: View) -> Direction:
        """One of `view.legal_moves()`. It is asked each time Pac-Man enters a tile."""


class TimedAgent(ABC):
    """An agent that sees the whole game, and is asked by the clock as an environment would ask."""

    @abstractmethod
    def ticks_per_step(self) -> int:
        """How often it is asked. After a pause, such as a death, it is asked at once."""

    @abstractmethod
    def choose(self, game: Game) -> Direction:
        """The way to hold for a step. One that faces a wall leaves Pac-Man on course."""


class RandomAgent:
    """Wanders, turning back only in dead ends."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Direction:
        return self._rng.choice(list(view.maze.onward(view.tile, view.heading)))


class _Opener(RandomAgent):
    """Also turns back now and then: so short a walk has too few junctions to tell seeds apart."""

    def choose(self, view: View) -> Direction:
        if self._rng.random() < _OPENING_WHIMSY:
            return self._rng.choice(list(view.legal_moves()))
        return super().choose(view)


class _Handover:
    """Stands in for an agent, to notice when the opening is over."""

    is_due = False

    def choose(self, view: View) -> Direction:
        self.is_due = True
        return next(iter(view.maze.exits[view.tile]))


AgentFactory = Callable[[random.Random], Agent | TimedAgent]
AgentSource = Agent | TimedAgent | type[Agent | TimedAgent] | AgentFactory | str
"""An agent, its class, its name, or a function that makes one from a random generator."""
AGENTS: dict[str, AgentFactory] = {
    "random": RandomAgent,
    "nearest": lambda rng: NearestAgent(),
    "lookahead": lambda rng: LookaheadAgent(),
}


def find_agent(name: str) -> AgentFactory:
    """What makes the agent of that name, built in or the user's own. Raises `ParlourError`."""
    plugin = Kind("agent", "parlour.agents", "choose").find(name, AGENTS)
    if plugin is None:
        return Spec.parse(name).plain(AGENTS)
    plugin.require("choose")
    return lambda rng: plugin.create(rng=rng)


def _agent_from(source: Any, rng: random.Random) -> Any:
    if isinstance(source, str):
        return find_agent(source)(rng)
    if not isinstance(source, type):
        return source if hasattr(source, "choose") else source(rng)
    parameters = inspect.signature(source).parameters
    first = next(iter(parameters.values()), None)
    if "rng" in parameters and parameters["rng"].kind is not inspect.Parameter.POSITIONAL_ONLY:
        return source(rng=rng)
    if first is None or first.kind in (first.KEYWORD_ONLY, first.VAR_KEYWORD):
        return source()
    # Under another name the generator comes first, but an option such as `depth=2` is not it.
    wants_rng = first.default is first.empty or re.search("rng|[Rr]and", str(first))
    return source(rng) if wants_rng else source()


class Pilot:
    """Puts an agent at the controls of one game: `game.tick(pilot.wish(game))`.

    The seed picks a short random opening, or a deterministic agent would always play one game.
    `opening` sets its number of moves instead, and with 0 the agent makes every move.
    An opening that would clear the maze, lose a life or leave no escape is left out.
    """

    def __init__(self, make_agent: AgentSource, seed: int, opening: int | None = None) -> None:
        if opening is not None and opening < 0:
            raise ParlourError(f"The opening must be 0 moves or more, not {opening}.")
        # Seeding from text keeps these streams unrelated to the ghosts' dice.
        rng = random.Random(f"opening {seed}")
        usual_moves = rng.randint(*_OPENING_MOVES)
        self._opening_moves = usual_moves if opening is None else opening
        self._seed = seed
        self._opener, self._needs_rehearsal = _Opener(rng), self._opening_moves > 0
        self._agent = _agent_from(make_agent, random.Random(f"agent {seed}"))
        self._last_asked_at: Tile | None = None
        self._last_asked_tick = 0
        self._held: Direction | None = None

    def wish(self, game: Game) -> Direction | None:
        """The agent's move if one is due. Raises `ParlourError` if it is illegal."""
        if self._needs_rehearsal:
            self._rehearse(game)
        if self._held is not None:
            return self._timed_wish(game)
        state = game.state
        tile = state.pacman.tile
        if state.phase is not PLAYING or (game.options.turn_based and not game.awaits_move):
            self._last_asked_at = None
            return None
        # If the tick that took his move has been undone, he needs another or may stop for good.
        if tile == self._last_asked_at and state.ticks > self._last_asked_tick:
            return None
        agent = self._opener if self._opening_moves else self._agent
        if isinstance(agent, TimedAgent):
            return self._timed_wish(game)
        way, exits = agent.choose(view_of(game)), game.maze.exits[tile]
        if type(way) is not Direction or way not in exits:
            raise illegal_move("agent", agent, way, tile, exits)
        self._last_asked_at, self._last_asked_tick = tile, state.ticks
        self._opening_moves = max(self._opening_moves - 1, 0)
        return way

    def _rehearse(self, game: Game) -> None:
        self._needs_rehearsal = False
        with rehearsing(game) as twin:
            if not try_opening(twin, twin.tick, self._seed, self._opening_moves):
                self._opening_moves = 0

    def _timed_wish(self, game: Game) -> Direction | None:
        if game.options.turn_based:
            raise ParlourError("A policy acts by the clock, so it cannot play a turn-based game.")
        state = game.state
        if state.phase is not PLAYING:
            return None
        # The time since he was asked is negative after a rewind.
        is_due = not 0 <= state.ticks - self._last_asked_tick < self._agent.ticks_per_step()
        if is_due or self._held is None:
            self._held, self._last_asked_tick = self._agent.choose(game), state.ticks
        return self._held


def try_opening(
    game: Game, tick: Callable[[Direction | None], None], seed: int, moves: int | None = None
) -> bool:
    """`tick` the game through a `Pilot`'s opening. False if that decides anything for the agent."""
    pilot = Pilot(handover := _Handover(), seed, moves)
    pilot._needs_rehearsal = False
    while game.state.phase not in ENDINGS:
        wish = pilot.wish(game)
        if handover.is_due:
            with rehearsing(game) as twin:
                return can_escape(twin)
        tick(wish)
    return False
