"""One Pac-Man game played in steps. The single and the vector environment both play these."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from parlour.errors import ParlourError
from parlour.pacman import Direction, Game, Replay, Timeline
from parlour.pacman.agents.agent import try_opening
from parlour.pacman.replay.tape import NO_WISH
from parlour.pacman.rules.state import PLAYING, Phase, State

TICKS_PER_STEP: Final = 4
MAX_TICKS_PER_STEP: Final = 60
"""Shorter than the pause after a level, so that a step cannot run on into the next one."""
WAYS: Final = tuple(Direction)

_WISHES: Final = (*WAYS, None)
_AS_BYTE: Final = [bytes([wish]) for wish in range(len(_WISHES))]


@dataclass(frozen=True)
class Stepping:
    """How a game is cut into steps, and where it stops."""

    frame_skip: int
    sticky_actions: float
    levels: int | None
    max_steps: float


class Episode:
    """Takes a new game. Call `open` or `restore`, and then `step`."""

    def __init__(self, game: Game, stepping: Stepping) -> None:
        self.game, self.steps = game, 0
        self.wishes = bytearray()
        """Pac-Man's wish on each tick, from which the game can be played again."""
        self._stepping = stepping
        self._last_level = stepping.levels and game.options.start_level + stepping.levels - 1

    def open(self) -> None:
        """Go to where an agent takes over the game that `pacman sim` plays with this seed."""
        self._skip_pauses()
        start, wishes = self.game.state.copy(), bytes(self.wishes)
        if not try_opening(self.game, self._tick, self.game.seed):
            self.restore(start, 0, wishes)

    def restore(self, state: State, steps: int, wishes: bytes) -> None:
        self.game.restore(state)
        self.steps, self.wishes = steps, bytearray(wishes)

    def step(self, way: Direction, rng: np.random.Generator) -> tuple[int, bool, bool]:
        """The points scored, and whether the episode is now terminated, or truncated."""
        game, stepping = self.game, self._stepping
        state = game.state
        if state.phase is not PLAYING:
            return 0, True, False
        score_before, ticks = state.score, stepping.frame_skip
        while stepping.sticky_actions and ticks and rng.random() < stepping.sticky_actions:
            self._tick(None)
            ticks -= 1
        for _ in range(ticks):
            game.tick(way)
        self.wishes += _AS_BYTE[way] * ticks
        self.steps += 1
        if state.phase is not PLAYING:
            self._skip_pauses()
            if state.phase is not PLAYING:
                return state.score - score_before, True, False
        return state.score - score_before, False, self.steps >= stepping.max_steps

    def replay(self) -> Replay:
        """Plays the wishes again, so that episodes which nobody saves cost almost nothing."""
        game = self.game
        if len(self.wishes) != game.state.ticks:
            raise ParlourError("This episode has no replay, since its earlier moves are unknown.")
        timeline = Timeline(Game(game.maze, game.steering, game.seed, game.options))
        for wish in self.wishes:
            timeline.tick(_WISHES[wish])
        if timeline.game.state != game.state:
            raise ParlourError(
                "This episode has no replay, since it goes another way when played again: "
                "ghosts must keep no memory, and take their luck from the dice."
            )
        return timeline.replay()

    def _tick(self, wish: Direction | None) -> None:
        self.game.tick(wish)
        self.wishes.append(NO_WISH if wish is None else wish)

    def _skip_pauses(self) -> None:
        """Afterwards Pac-Man can move, unless the episode is over."""
        game, state = self.game, self.game.state
        if state.level == self._last_level and state.phase is Phase.CLEARED:
            return
        before = state.ticks
        while state.phase is not PLAYING and not game.over:
            if state.phase is not Phase.GHOST_EATEN:  # Nothing moves, so go to the last tick.
                state.ticks += state.pause_ticks - 1
                state.pause_ticks = 1
            game.tick()
        self.wishes += _AS_BYTE[NO_WISH] * (state.ticks - before)
