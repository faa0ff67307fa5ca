"""An object that lives in a process of its own, where it can loop, crash or print harmlessly.

This guards against mistakes, not malice: the process has all the user's rights.
"""

import copy
import io
import json
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from parlour.errors import ParlourError
from parlour.support.neighbours import put_neighbours_away
from parlour.support.parallel.resident import INTERRUPT, Answer, Call, Reply
from parlour.support.parallel.watchdog import Family, Watchdog

DEFAULT_MEMORY_MIB = 2048
PRINTED_LETTERS_KEPT = 10_000
SECONDS_TO_QUIT = 2.0
MAX_TEXT_BYTES = 2 << 20
MAX_TEXT_BYTES_IN_ALL = 128 << 20

_POLL_SECONDS = 0.05
# Unlike `multiprocessing`, this does not run the user's main script again.
_START = """import sys; sys.path[:] = sys.argv[1:]
from parlour.support.parallel.resident import serve; serve()"""


class ProcessEndedError(ParlourError):
    """The process exited, crashed or passed a limit. It will answer no more."""


class OverranError(ProcessEndedError):
    """A call took too long, so the process was ended."""


class Isolated:
    """Holds `make(*arguments)` in a new process. Messages call it `name`, such as "The agent X".

    `make`, and all arguments and results, must pickle. If `make` fails, so does every call.
    What it prints is kept in `printed` and, with `echo`, passed to standard error.
    It ends on `close`, or at the latest with this process. Use it from one thread at a time.

    With `text_only`, nothing that it sends is unpickled: results, reports and questions arrive as
    strings of a limited size.
    """

    def __init__(
        self,
        name: str,
        make: Callable[..., object],
        *arguments: object,
        memory_mib: int | None = DEFAULT_MEMORY_MIB,
        echo: bool = True,
        text_only: bool = False,
    ) -> None:
        making = pickle.dumps((name, make, arguments, text_only))
        self._name, self._number = name, 0
        self._report: Callable[[Any], None] | None = None
        self._answer: Callable[[Any], object] | None = None
        self._reply: Reply | None = None
        self._child = _Child(memory_mib, echo, text_only)
        self._child.outgoing.put(making)
        self._end = weakref.finalize(self, self._child.end)

    @property
    def printed(self) -> str:
        """The end of what it has printed, which may lag behind until it is closed."""
        return self._child.printed

    @property
    def has_ended(self) -> bool:
        return not self._end.alive

    def cpu_seconds(self) -> float:
        """Used so far, by the process and by all that it started."""
        return self._child.cpu_seconds()

    def call(
        self,
        method: str,
        *arguments: object,
        seconds: float | None = None,
        cpu_seconds: float | None = None,
    ) -> Any:
        """The method's `result`. Past either limit, ends the process and raises `OverranError`."""
        limits = [
            (meter, meter() + allowed, allowed)
            for meter, allowed in ((time.monotonic, seconds), (self.cpu_seconds, cpu_seconds))
            if allowed is not None
        ]
        self.start(method, *arguments)
        while not self.wait(_POLL_SECONDS):
            for meter, deadline, allowed in limits:
                if meter() > deadline:
                    self.close(0)
                    raise OverranError(f"{self._name} gave no answer within {allowed:.3g} s.")
        return self.result()

    def start(
        self,
        method: str,
        *arguments: object,
        report: Callable[[Any], None] | None = None,
        answer: Callable[[Any], object] | None = None,
    ) -> None:
        """Begin a call without waiting. An earlier one is interrupted, and never heard of again.

        During `wait`, `report` is given whatever the method reports, and `answer` whatever it
        asks: see `current_call` and `ask_caller`. If `answer` raises, the method is left waiting.
        """
        self._number, self._report, self._reply = self._number + 1, report, None
        self._answer = answer
        self._child.outgoing.put(pickle.dumps(Call(self._number, method, arguments)))

    def interrupt(self) -> None:
        """Ask the method to finish early, which it may ignore."""
        self._child.outgoing.put(pickle.dumps(INTERRUPT))

    def wait(self, seconds: float) -> bool:
        """Whether the call has ended, by now or within that time."""
        deadline = time.monotonic() + seconds
        while self._reply is None:
            try:
                reply = self._child.incoming.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                return False
            if reply is None:
                self._child.incoming.put(None)  # for every later call
                self.close()
                error = ProcessEndedError(f"{self._name} {self._child.fate}.")
                self._reply = Reply(self._number, "error", error)
            elif reply.kind == "question":
                answer = self._answer if reply.number == self._number else None
                self._child.outgoing.put(pickle.dumps(Answer(answer and answer(reply.value))))
                if time.monotonic() > deadline:  # or endless questions would outlast any limit
                    return False
            elif reply.number == self._number and reply.kind != "report":
                self._reply = reply
            elif reply.number == self._number and self._report:
                self._report(reply.value)
        return True

    def result(self) -> Any:
        """What the call returns, however long that takes.

        Raises the method's own `ParlourError`, another with the traceback of any other exception,
        or `ProcessEndedError`.
        """
        while self._reply is None:
            self.wait(_POLL_SECONDS)
        if self._reply.kind == "error":
            raise copy.copy(self._reply.value)  # one that we kept would keep the caller's frames
        return self._reply.value

    def close(self, seconds: float = SECONDS_TO_QUIT) -> None:
        """End the process, after that much time to finish and to run the object's own `close`."""
        if self._end.detach():
            self._child.end(seconds)


class _Child:
    """The process, with threads that do the waiting, since any of its pipes can block for ever."""

    def __init__(self, memory_mib: int | None, echo: bool, text_only: bool) -> None:
        put_neighbours_away()
        self._watchdog = Watchdog()
        self._process = process = subprocess.Popen(
            [sys.executable, "-u", "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # or a set's order would change each run
            start_new_session=True,  # out of reach of Ctrl-C, and a process group of its own
        )
        self._watchdog.watch(process.pid)
        self._usage, self._cpu_seconds = Family(process.pid), 0.0
        self._complaint = self.printed = ""
        self.outgoing: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.incoming: queue.SimpleQueue[Reply | None] = queue.SimpleQueue()
        _in_background(self._write, process.stdin)
        self._reader = _in_background(self._read_text if text_only else self._read, process.stdout)
        self._listener = _in_background(self._keep_prints, process.stderr, echo)
        _in_background(self._supervise, memory_mib)

    @property
    def fate(self) -> str:
        return self._complaint or f"stopped unexpectedly, with status {self._process.returncode}"

    def cpu_seconds(self) -> float:
        self._cpu_seconds = max(self._cpu_seconds, self._usage.cpu_seconds())
        return self._cpu_seconds

    def end(self, seconds: float = 0) -> None:
        self.cpu_seconds()
        self.outgoing.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        self._watchdog.close()
        self._process.kill()  # in case someone has ended the watchdog
        self._process.wait()
        if threading.current_thread() is not self._listener:  # garbage is collected anywhere
            self._listener.join(SECONDS_TO_QUIT)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # a dead process is reported by `_read`
            for message in iter(self.outgoing.get, None):
                pipe.write(message)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
            while True:
                number, kind, value = pickle.load(pipe)
                try:
                    self.incoming.put(Reply(number, kind, pickle.loads(value)))
                except Exception as error:  # such as a class that only the other process has
                    refusal = ParlourError(f"An answer could not be read: {error}.")
                    self.incoming.put(Reply(number, "error", refusal))
        self.incoming.put(None)

    def _read_text(self, pipe: IO[bytes]) -> None:
        received = 0
        with suppress(OSError), pipe:
            while line := pipe.readline(MAX_TEXT_BYTES):
                received += len(line)
                if len(line) == MAX_TEXT_BYTES or received > MAX_TEXT_BYTES_IN_ALL:
                    self._stop("sent too large an answer")
                    break
                if not (reply := _text_reply(line)):
                    self._stop("sent a message that is no answer")
                    break
                self.incoming.put(reply)
        self.incoming.put(None)

    def _stop(self, complaint: str) -> None:
        self._complaint = self._complaint or complaint
        self._process.kill()

    def _keep_prints(self, pipe: IO[bytes], echo: bool) -> None:
        with io.TextIOWrapper(pipe, "utf-8", "replace") as lines:
            while line := lines.readline(PRINTED_LETTERS_KEPT):
                self.printed = (self.printed + line)[-PRINTED_LETTERS_KEPT:]
                if echo:
                    with suppress(OSError, ValueError):
                        sys.stderr.write(line)

    def _supervise(self, memory_mib: int | None) -> None:
        while self._process.poll() is None:
            if memory_mib and self._usage.memory_mib() > memory_mib:
                self._stop(f"used more than {memory_mib:,} MiB of memory")
            time.sleep(2 * _POLL_SECONDS)
        self._reader.join(SECONDS_TO_QUIT)  # a forked copy may be holding the pipe open
        self.incoming.put(None)


def _text_reply(line: bytes) -> Reply | None:
    with suppress(ValueError, RecursionError):
        match json.loads(line):
            case [int(number), "error", str(text)]:
                return Reply(number, "error", ParlourError(text))
            case [int(number), "report" | "question" | "result" as kind, str(text)]:
                return Reply(number, kind, text)
    return None


def _in_background(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
