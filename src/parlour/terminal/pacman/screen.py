"""The terminal as a screen and a keyboard, borrowed for a game and always given back."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from parlour.errors import ParlourError

_STOPPING_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP")
    if hasattr(signal, name)
]


class Ink(NamedTuple):
    """Two colours, each as `#rrggbb`."""

    text: str
    background: str


class Cell(NamedTuple):
    character: str
    ink: Ink


Picture = Sequence[Sequence[Cell]]


class Screen:
    """Raises `ParlourError` unless standard input and output are a capable terminal."""

    def __init__(self) -> None:
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise ParlourError(
                "Pac-Man needs a display or an interactive terminal; "
                "`parlour pacman sim` plays without either."
            )
        # Blessed reads this on import, and would wait five seconds for a terminal that is mute.
        os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.5")
        import blessed

        self._terminal = blessed.Terminal(force_styling=True)
        if not self._terminal.move_yx(1, 1):
            raise ParlourError("This terminal cannot move its cursor: check the TERM variable.")
        self.has_unicode = sys.stdout.encoding.lower().startswith("utf")
        self.caught_signal: int | None = None
        self._shown: Picture = []
        self._codes = cache(self._colour_codes)

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows. The last column is left out, as filling it scrolls some terminals."""
        return self._terminal.width - 1, self._terminal.height

    @property
    def was_suspended(self) -> bool:
        """Whether the terminal was last given back for Ctrl-Z, so that play should go on."""
        return hasattr(signal, "SIGTSTP") and self.caught_signal == signal.SIGTSTP

    @contextmanager
    def borrowed(self) -> Iterator[None]:
        """Take over the terminal. Leave the block soon after `caught_signal` is set.

        The signal then has its usual effect, on a terminal that is back to normal.
        """
        self.caught_signal, self._shown, terminal = None, [], self._terminal
        with (
            self._deferring_signals(),
            terminal.cbreak(),
            terminal.fullscreen(),
            terminal.hidden_cursor(),
        ):
            yield

    def read_key(self, timeout_seconds: float) -> str:
        """A name such as `KEY_UP`, a character, or "" if nothing was pressed."""
        key = self._terminal.inkey(timeout_seconds, esc_delay=0.05)
        return key.name or str(key)

    def show(self, picture: Picture) -> None:
        """Send only the rows that have changed, which keeps the game light over SSH."""
        terminal, output = self._terminal, ""
        if [len(row) for row in picture] != [len(row) for row in self._shown]:
            self._shown, output = [[] for _ in picture], terminal.clear
        for y, (row, before) in enumerate(zip(picture, self._shown, strict=True)):
            if row != before:
                output += terminal.move_yx(y, 0) + self._encode(row)
        self._shown = picture
        print(output, end="", flush=True)

    def _encode(self, row: Sequence[Cell]) -> str:
        runs = (
            self._codes(ink) + "".join(cell.character for cell in cells)
            for ink, cells in groupby(row, attrgetter("ink"))
        )
        return "".join(runs) + self._terminal.clear_eol + self._terminal.normal

    def _colour_codes(self, ink: Ink) -> str:
        terminal = self._terminal
        if not terminal.number_of_colors or os.environ.get("NO_COLOR"):
            return ""
        text, background = (bytes.fromhex(colour[1:]) for colour in ink)
        return str(terminal.color_rgb(*text)) + str(terminal.on_color_rgb(*background))

    @contextmanager
    def _deferring_signals(self) -> Iterator[None]:
        def note(number: int, _: object) -> None:
            self.caught_signal = number

        handlers = {number: signal.signal(number, note) for number in _STOPPING_SIGNALS}
        try:
            yield
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            if self.caught_signal:
                signal.raise_signal(self.caught_signal)
