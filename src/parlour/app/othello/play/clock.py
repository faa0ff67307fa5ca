"""A game clock with two faces."""

import math
from collections.abc import Callable
from typing import NamedTuple

from parlour.othello.board import Colour

SHORT_OF_TIME_SECONDS = 20
MAX_MINUTES = 600
MAX_INCREMENT_SECONDS = 600


class TimeControl(NamedTuple):
    seconds: float
    increment_seconds: float = 0

    def of(self, colour: Colour) -> "TimeControl":
        return self

    def __str__(self) -> str:
        """`5:00`, or with an increment `5:00 + 2 s`."""
        increment = f" + {self.increment_seconds:g} s" if self.increment_seconds else ""
        return clock_text(self.seconds) + increment


class TimeOdds(NamedTuple):
    """A different control for each side."""

    black: TimeControl
    white: TimeControl

    def of(self, colour: Colour) -> TimeControl:
        return self.black if colour is Colour.BLACK else self.white

    def __str__(self) -> str:
        return f"{self.black} v {self.white}"


Timing = TimeControl | TimeOdds


TIME_CONTROLS: dict[str, Timing | None] = {
    "No clock": None,
    "1 minute each": TimeControl(60),
    "3 minutes + 2 seconds a move": TimeControl(180, 2),
    "5 minutes each": TimeControl(300),
    "10 minutes + 5 seconds a move": TimeControl(600, 5),
    "30 minutes each": TimeControl(1800),
}


def clock_choices(present: Timing | None) -> dict[str, Timing | None]:
    """The usual controls by their labels, and the `present` one if it is not among them."""
    return TIME_CONTROLS | ({} if present in TIME_CONTROLS.values() else {str(present): present})


class Clock:
    def __init__(self, control: Timing, now: Callable[[], float]) -> None:
        self.control = control
        self.running: Colour | None = None
        self.banked = {colour: float(control.of(colour).seconds) for colour in Colour}
        """Each side's seconds when its clock last stopped."""
        self.has_begun = False
        """Whether a move has been made on it. A person's time runs only from then on."""
        self._now = now
        self._started = 0.0

    def remaining(self, colour: Colour) -> float:
        spent = self._now() - self._started if colour is self.running else 0.0
        return max(0.0, self.banked[colour] - spent)

    def left_for(self, colour: Colour) -> TimeControl:
        return self.control.of(colour)._replace(seconds=self.remaining(colour))

    @property
    def flagged(self) -> Colour | None:
        """The side whose clock was stopped with no time left."""
        return next((colour for colour in Colour if not self.banked[colour]), None)

    def run(self, colour: Colour | None) -> None:
        """Run one side's clock, or neither."""
        if self.running:
            self.banked[self.running] = self.remaining(self.running)
        self.running, self._started = colour, self._now()

    def complete_move(self, colour: Colour) -> None:
        """Stop the clock, and add the increment if the move came in time."""
        self.run(None)
        self.has_begun = True
        if self.banked[colour]:
            self.banked[colour] += self.control.of(colour).increment_seconds


def clock_text(seconds: float) -> str:
    """`4:07`, rounded up so that `0:00` means that time is out."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
