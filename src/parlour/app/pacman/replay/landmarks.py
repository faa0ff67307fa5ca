"""The deaths and cleared levels of a replay, found a little at a time while it is watched."""

from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.pacman import EventKind, Game
from parlour.pacman.replay.replay import Playback, Replay, clock_text
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.support.translation import _

RUN_UP_TICKS = 3 * TICKS_PER_SECOND
_SLICE_TICKS = 300
_SLOWING_DOTS = 1000
"""Eating a dot copies the set of those left, so slices are shorter in a maze with many."""


class Landmark(NamedTuple):
    tick: int
    is_death: bool
    title: str

    @property
    def run_up(self) -> int:
        """The tick from which to watch it happen."""
        return max(self.tick - RUN_UP_TICKS, 0)

    @property
    def sign(self) -> str:
        return "\N{MULTIPLICATION SIGN}" if self.is_death else "\N{BLACK DIAMOND}"


class LandmarkFinder:
    """Plays ahead in a playback of its own."""

    def __init__(self, replay: Replay) -> None:
        self.landmarks: list[Landmark] = []
        self._playback: Playback | None = Playback(replay, self._observe)
        self._slice_ticks = 1 + _SLICE_TICKS // (1 + len(replay.maze.dots) // _SLOWING_DOTS)

    def go_on(self) -> None:
        """Look a little further. Damage ends the search, and is reported when it is watched."""
        if playback := self._playback:
            try:
                playback.step(self._slice_ticks)
            except ParlourError:
                self._playback = None
            if playback.finished:
                self._playback = None

    def _observe(self, game: Game) -> None:
        state = game.state
        for event in game.events:
            is_death = event.kind is EventKind.CAUGHT
            is_new = not self.landmarks or state.ticks > self.landmarks[-1].tick
            if is_new and (is_death or event.kind is EventKind.CLEARED):
                what = _("Caught at {time}") if is_death else _("Level {level} cleared at {time}")
                title = what.format(level=state.level, time=clock_text(state.ticks))
                self.landmarks.append(Landmark(state.ticks, is_death, title))
