"""Watching a replay: play, pause, seek, step and change speed."""

from collections.abc import Callable

from parlour.app.pacman.pacer import Pacer, Stopwatch
from parlour.app.pacman.play.session import REWIND_TICKS
from parlour.app.pacman.replay.landmarks import LandmarkFinder
from parlour.errors import ParlourError
from parlour.pacman import Game
from parlour.pacman.replay.replay import Playback, Replay, clock_text
from parlour.pacman.rules.levels import TICKS_PER_SECOND

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8)
JUMP_TICKS = 5 * TICKS_PER_SECOND
SEEK_SLICE_TICKS = 2000
"""A long seek is played in slices, so that the front end goes on answering."""
GIF_SECONDS = 15


class Viewer:
    """Commands say where to go, and `advance` goes there. `ticked` follows each tick."""

    def __init__(self, replay: Replay, ticked: Callable[[Game], None] = lambda game: None) -> None:
        self.playback = Playback(replay, ticked)
        self.playing, self.wanted_tick, self.speed_notch = True, 0, SPEEDS.index(1)
        self.message = ""
        self._finder = LandmarkFinder(replay)
        self.landmarks = self._finder.landmarks
        """The list grows during the first few seconds."""
        self._pacer, self._stopwatch, self._held = Pacer(), Stopwatch(), False

    @property
    def keys(self) -> dict[str, Callable[[], None]]:
        return {
            "Space": self.toggle_play,
            "P": self.toggle_play,
            ",": lambda: self.step(-1),
            ".": lambda: self.step(1),
            "N": lambda: self.step(1),
            "B": lambda: self.step(-REWIND_TICKS),
            "ArrowLeft": lambda: self.seek(self.wanted_tick - JUMP_TICKS),
            "ArrowRight": lambda: self.seek(self.wanted_tick + JUMP_TICKS),
            "[": lambda: self.go_to_landmark(-1),
            "]": lambda: self.go_to_landmark(1),
            "Home": lambda: self.seek(0),
            "End": lambda: self.seek(self.playback.replay.ticks),
            "ArrowUp": lambda: self.choose_speed(self.speed_notch + 1),
            "ArrowDown": lambda: self.choose_speed(self.speed_notch - 1),
        }

    @property
    def position(self) -> str:
        return f"{clock_text(self.playback.tick)} / {clock_text(self.playback.replay.ticks)}"

    def advance(self, now: float) -> None:
        """Move toward the tick that is due. Damage becomes the `message`."""
        seconds, playback = self._stopwatch.lap_seconds(now), self.playback
        if self.playing and self.wanted_tick == playback.tick and not self._held:
            self.seek(playback.tick + self._pacer.ticks_for(seconds * SPEEDS[self.speed_notch]))
        if self.wanted_tick != playback.tick:
            try:
                playback.seek(self.wanted_tick, SEEK_SLICE_TICKS)
            except ParlourError as error:
                self.wanted_tick, self.playing, self.message = playback.tick, False, str(error)
            self.playing = self.playing and not playback.finished
        self._finder.go_on()

    def suspend(self) -> None:
        """Nobody is looking, so the time until the next `advance` does not count."""
        self._stopwatch.stop()

    def seek(self, tick: int) -> None:
        self.wanted_tick = min(max(tick, 0), self.playback.replay.ticks)

    def go_to_landmark(self, step: int) -> None:
        """To just before the next death or cleared level or, for -1, the previous one."""
        ticks, now = [landmark.run_up for landmark in self.landmarks], self.wanted_tick
        if step > 0:
            self.seek(min((tick for tick in ticks if tick > now), default=now))
        else:  # A second's grace, or playing on would keep leading back to the same one.
            self.seek(max((tick for tick in ticks if tick < now - TICKS_PER_SECOND), default=0))

    def hold(self, held: bool) -> None:
        """Play waits while the seek bar is held."""
        self._held = held

    def step(self, ticks: int) -> None:
        """Pause, and go on or back."""
        self.playing = False
        self.seek(self.wanted_tick + ticks)

    def toggle_play(self) -> None:
        """At the end, play starts again from the beginning."""
        self.playing = not self.playing
        if self.playing and self.playback.finished:
            self.seek(0)

    def choose_speed(self, notch: int) -> None:
        self.speed_notch = min(max(notch, 0), len(SPEEDS) - 1)

    def stretch(self, seconds: int) -> range:
        """The ticks to export: from here on or, near the end, up to the end."""
        ticks = seconds * TICKS_PER_SECOND
        start = max(min(self.playback.tick, self.playback.replay.ticks - ticks), 0)
        return range(start, start + ticks)
