"""Turning elapsed time into whole ticks, so that speed is the same on every screen."""

from parlour.pacman.rules.levels import TICKS_PER_SECOND

MAX_CATCH_UP_TICKS = 15
"""After a longer hitch the game slips, instead of racing past the player."""


class Pacer:
    def __init__(self) -> None:
        self._owed_ticks = 0.0

    def ticks_for(self, elapsed_seconds: float) -> int:
        """How many ticks are due now. The fraction left over is carried forward."""
        due = elapsed_seconds * TICKS_PER_SECOND
        owed = min(self._owed_ticks + due, MAX_CATCH_UP_TICKS)
        # Frames at 60 Hz come a little early or late. Each gets one tick, not now none and now two.
        ticks = 1 if 0.75 < due < 1.25 and 0.5 < owed < 2.5 else int(owed)
        self._owed_ticks = owed - ticks
        return ticks


class Stopwatch:
    def __init__(self) -> None:
        self._lapped_at: float | None = None

    def lap_seconds(self, now: float) -> float:
        """The time since this was last asked, or none if it has been stopped."""
        before, self._lapped_at = self._lapped_at, now
        return 0 if before is None else now - before

    def stop(self) -> None:
        self._lapped_at = None
