"""Tells where a learner's code is while it keeps the sandbox too busy to draw or to listen."""

import signal
import traceback
from collections.abc import Callable, Collection
from pathlib import Path
from types import FrameType

_STEPS_SHOWN = 3


class Lookout:
    """`tell` takes the steps of a traceback, and how much of how many is done.

    The worker raises `SIGALRM` a few times a second: see `startAlarm` in script/worker.ts.
    """

    def __init__(self, tell: Callable[[str, float, float], object]) -> None:
        self._tell = tell
        self._names: Collection[str] = ()
        self._alarms = 0
        self._progress: tuple[float, float] = 0, 0

    def watch(self, names: Collection[str]) -> None:
        """Those of the learner's files."""
        self._names = names
        signal.signal(signal.SIGALRM, self._look)
        self._tell("", *self._progress)

    def show_progress(self, done: float, total: float) -> None:
        self._progress = done, total

    def rest(self) -> None:
        """The work has ended of itself."""
        if self._alarms > 1:
            self._tell("", *self._progress)
        self._alarms = 0

    def _look(self, number: int, frame: FrameType | None) -> None:
        self._alarms += 1
        if self._alarms == 1:  # Even the shortest work may meet one.
            return
        places = [(each.f_code.co_filename, line) for each, line in traceback.walk_stack(frame)]
        steps = [
            f'  File "{Path(path).name}", line {line}'
            for path, line in places
            if line and not path.startswith("/lib/") and Path(path).name in self._names
        ]
        self._tell("\n".join(steps[:_STEPS_SHOWN][::-1]), *self._progress)
