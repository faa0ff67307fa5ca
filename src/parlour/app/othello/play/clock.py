"""A game clock with two faces."""

import math
from collections.abc import Callable

from parlour.app.othello.games.stored import TimeControl, Timing
from parlour.othello.board import Colour
from parlour.support.translation import _

SHORT_OF_TIME_SECONDS = 20
MAX_MINUTES = 600
MAX_INCREMENT_SECONDS = 600

USUAL_CONTROLS = [
    TimeControl(60),
    TimeControl(180, 2),
    TimeControl(300),
    TimeControl(600, 5),
    TimeControl(1800),
]


class Clock:
    def __init__(self, timing: Timing, now: Callable[[], float]) -> None:
        self.timing, self._controls = timing, dict(zip(Colour, timing, strict=True))
        self.running: Colour | None = None
        self.banked = {colour: float(it.seconds) for colour, it in self._controls.items()}
        """Each side's seconds when its clock last stopped."""
        self._now, self._started = now, 0.0

    def remaining(self, colour: Colour) -> float:
        spent = self._now() - self._started if colour is self.running else 0.0
        return max(0.0, self.banked[colour] - spent)

    def left_for(self, colour: Colour) -> TimeControl:
        return self._controls[colour]._replace(seconds=self.remaining(colour))

    @property
    def seconds_left(self) -> tuple[float, float]:
        """To be saved. A running face is rounded down, so that a reload refunds nothing."""
        black, white = (
            math.floor(self.remaining(it)) if it is self.running else self.banked[it]
            for it in Colour
        )
        return black, white

    def run(self, colour: Colour | None) -> None:
        """Run one side's clock, or neither."""
        if self.running:
            self.banked[self.running] = self.remaining(self.running)
        self.running, self._started = colour, self._now()

    def add_increment(self, colour: Colour) -> None:
        self.banked[colour] += self._controls[colour].increment_seconds


def clock_text(seconds: float) -> str:
    """`4:07`, rounded up so that `0:00` means that time is out."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def describe_timing(timing: Timing | None) -> str:
    if not timing:
        return _("No clock")
    black, white = (
        _("{time} + {seconds:g} s").format(time=clock_text(time), seconds=increment)
        if increment
        else clock_text(time)
        for time, increment in timing
    )
    return black if black == white else _("{black} v {white}").format(black=black, white=white)
