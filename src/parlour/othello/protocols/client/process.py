"""An outside program that is spoken to in lines, and is not trusted to answer or to quit."""

import queue
import subprocess
import threading
import time
import weakref
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from parlour.errors import ParlourError
from parlour.othello.protocols.lines import read_lines
from parlour.support.parallel.watchdog import Family, Watchdog

_POLL_SECONDS = 0.02
_SECONDS_TO_QUIT = 0.3
_SECONDS_TO_READ_ERRORS = 2.0
_UNREAD_LINES_KEPT = 1000


class EngineFailure(ParlourError):
    """An outside engine crashed, hung, or said what the protocol or the rules forbid."""


class Silence(EngineFailure):
    """The time allowed has passed."""


class Interrupted(Exception):
    """The answer is no longer wanted."""


class EngineProcess:
    """A running program. It ends on `close`, or at the latest with this process."""

    def __init__(self, command: Sequence[str], folder: Path | None = None) -> None:
        watchdog = Watchdog()
        try:
            self._program = _start(command, folder)
        except OSError as error:
            watchdog.close()
            raise EngineFailure(f"could not be started: {error.strerror}") from None
        watchdog.watch(self._program.pid)
        self._usage = Family(self._program.pid)
        self._outgoing: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._incoming: queue.Queue[str | None] = queue.Queue(_UNREAD_LINES_KEPT)
        self._deadline = self._timeout_seconds = 0.0
        self._stop = threading.Event()
        # Threads do the waiting, since either pipe can block for ever.
        for work, pipe, lines in (
            (_write, self._program.stdin, self._outgoing),
            (_read, self._program.stdout, self._incoming),
        ):
            threading.Thread(target=work, args=(pipe, lines), daemon=True).start()
        self._last_error: deque[str] = deque(maxlen=1)
        self._error_reader = threading.Thread(
            target=_read_errors, args=(self._program.stderr, self._last_error), daemon=True
        )
        self._error_reader.start()
        self.close = weakref.finalize(self, _end, self._program, watchdog, self._outgoing)

    def allow(self, timeout_seconds: float, stop: threading.Event | None = None) -> None:
        """Set how long, from now and in all, `receive` waits, and what interrupts it."""
        self._timeout_seconds = timeout_seconds
        self._deadline = time.monotonic() + timeout_seconds
        self._stop = stop or threading.Event()

    def send(self, line: str) -> None:
        self._outgoing.put(line)

    def receive(self) -> str:
        """The next line. Raises `EngineFailure` or `Interrupted`."""
        while time.monotonic() < self._deadline:
            if self._stop.is_set():
                raise Interrupted
            with suppress(queue.Empty):
                if (line := self._incoming.get(timeout=_POLL_SECONDS)) is not None:
                    return line
                self.close()
                raise EngineFailure(f"quit with status {self._program.returncode}")
        raise Silence(f"gave no answer within {self._timeout_seconds:.3g} s")

    def last_error_line(self) -> str:
        """The last line with text in it on the standard error of a program that has been closed."""
        self._error_reader.join(_SECONDS_TO_READ_ERRORS)
        return self._last_error[0] if self._last_error else ""

    def cpu_seconds(self) -> float:
        """Used so far by the program and by all that it started; 0 once it has gone."""
        return self._usage.cpu_seconds()


def _start(command: Sequence[str], folder: Path | None) -> subprocess.Popen[str]:
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=folder,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,  # out of reach of Ctrl-C, and a process group of its own
    )


def _write(pipe: IO[str], lines: "queue.SimpleQueue[str | None]") -> None:
    with suppress(OSError), pipe:  # a dead program is reported by `receive`
        for line in iter(lines.get, None):
            print(line, file=pipe, flush=True)


def _read(pipe: IO[str], lines: "queue.Queue[str | None]") -> None:
    with pipe:
        for line in read_lines(pipe):
            _put_dropping_oldest(lines, line)
    _put_dropping_oldest(lines, None)


def _read_errors(pipe: IO[str], last: deque[str]) -> None:
    with pipe:
        last.extend(filter(None, read_lines(pipe)))


def _put_dropping_oldest(lines: "queue.Queue[str | None]", line: str | None) -> None:
    """An answer comes last, so a program that chatters without end need not fill our memory."""
    if lines.full():
        with suppress(queue.Empty):
            lines.get_nowait()
    lines.put(line)


def _end(
    program: subprocess.Popen[str],
    watchdog: Watchdog,
    outgoing: "queue.SimpleQueue[str | None]",
) -> None:
    outgoing.put("quit")
    outgoing.put(None)
    with suppress(subprocess.TimeoutExpired):
        program.wait(_SECONDS_TO_QUIT)
    watchdog.close()
    program.kill()  # in case someone has ended the watchdog
    program.wait()
