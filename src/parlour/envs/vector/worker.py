"""A batch of games in another process.

The games' data stay in shared memory. A pipe carries each order and its answer, which for a step
are empty, and by closing tells either side that the other has gone.
"""

import multiprocessing
import pickle
import signal
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Final

from parlour.envs.vector.arrays import StepArrays
from parlour.envs.vector.batch import Batch
from parlour.errors import ParlourError
from parlour.support.neighbours import put_neighbours_away
from parlour.support.parallel.watchdog import Watchdog

ALERT_SECONDS: Final = 0.002
"""How long to watch for a message before sleeping, since waking costs a good part of a step."""
MAX_UNWATCHED_MESSAGES: Final = 100

_PARENT, _WORKER = range(2)


class _Line:
    """One end of the pipe. Each side counts what it sends in shared memory, cheap to watch."""

    def __init__(self, pipe: Connection, counts: Any, side: int) -> None:
        self.pipe, self._counts, self._side, self._received = pipe, counts, side, 0
        self._gap = self._next_watch = 0

    def send(self, message: object) -> None:
        data = b"" if message is None else pickle.dumps(message)
        self.pipe.send_bytes(data)
        self._counts[self._side] += 1

    def receive(self) -> Any:
        if self._received >= self._next_watch:
            # Watching in vain takes time from the other side on a busy machine, so do it less.
            self._gap = 0 if self._watch() else min(2 * self._gap + 1, MAX_UNWATCHED_MESSAGES)
            self._next_watch = self._received + self._gap
        data = self.pipe.recv_bytes()
        self._received += 1
        return pickle.loads(data) if data else None

    def _watch(self) -> bool:
        """Whether a message comes soon."""
        deadline = time.perf_counter() + ALERT_SECONDS
        while self._counts[1 - self._side] <= self._received:
            if time.perf_counter() > deadline:
                return False
        return True


class Worker:
    """Starts the process. Follow that, and each `order`, with `answer`."""

    def __init__(
        self, rows: range, arrays: StepArrays, options: Mapping[str, Any], watchdog: Watchdog
    ) -> None:
        try:
            packed = pickle.dumps(options)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise ParlourError(f"With workers, every option must pickle: {error}.") from error
        context = multiprocessing.get_context("spawn")
        (ours, theirs), counts = context.Pipe(), context.RawArray("q", 2)
        self._rows, self._line, self._owes_answer = rows, _Line(ours, counts, _PARENT), True
        arguments = _Line(theirs, counts, _WORKER), rows, arrays, packed
        self._process = context.Process(target=_serve, args=arguments, daemon=True)
        put_neighbours_away()
        self._process.start()
        theirs.close()
        watchdog.watch(self._process.pid or 0)
        self._has_answered = False

    def order(self, call: tuple[Any, ...] | None) -> None:
        """A method of `Batch` and its arguments, or None to step."""
        if self._owes_answer:  # An error or Ctrl-C left it unread.
            self._receive()
        try:
            self._line.send(call)
        except OSError:
            raise self._death() from None
        self._owes_answer = True

    def answer(self) -> Any:
        """What the method returned. Raises what it raised, or `ParlourError` if the worker died."""
        answer = self._receive()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._line.pipe.close()

    def _receive(self) -> Any:
        try:
            answer = self._line.receive()
        except (EOFError, OSError):
            raise self._death() from None
        self._owes_answer, self._has_answered = False, True
        return answer

    def _death(self) -> ParlourError:
        self._process.join(1)
        advice = "make a new environment"
        if not self._has_answered:
            advice = 'a script must make the environment under if __name__ == "__main__"'
        return ParlourError(
            f"The worker for games {self._rows[0]} to {self._rows[-1]} died "
            f"with exit code {self._process.exitcode}: {advice}."
        )


def _serve(line: _Line, rows: range, arrays: StepArrays, options: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    with suppress(EOFError, OSError):
        try:
            batch = Batch(rows, arrays, pickle.loads(options))
        except Exception as error:
            line.send(ParlourError(f"A worker could not make its games: {error}"))
            return
        line.send(None)
        while True:
            method, *arguments = line.receive() or ("step",)
            try:
                answer = getattr(batch, method)(*arguments)
            except Exception as error:
                answer = _fit_to_send(error, rows)
            line.send(answer)


def _fit_to_send(error: Exception, rows: range) -> Exception:
    """The error with its traceback as a note, or a stand-in if it does not survive pickling."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = ParlourError(f"{type(error).__name__}: {error}")
    trace = "".join(traceback.format_exception(error))
    copy.add_note(f"In the worker for games {rows[0]} to {rows[-1]}:\n{trace}")
    return copy
