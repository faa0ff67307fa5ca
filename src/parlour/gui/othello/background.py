"""Slow work in a thread, whose results reach the window only while they are still wanted."""

import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from parlour.errors import ParlourError

_POLL_MILLISECONDS = 15
_TURN_SECONDS = 0.01
_LONGEST_WAIT_SECONDS = 0.1

Value = TypeVar("Value")
_Call = Callable[[], object]


class Job:
    """The thread's side of one piece of work, which should end soon after `stop` is set."""

    def __init__(self, calls: "queue.SimpleQueue[tuple[Job, _Call]]") -> None:
        self.stop = threading.Event()
        self.window_ran = threading.Event()
        self._calls = calls
        self._turn_ends = 0.0

    def should_stop(self) -> bool:
        """For work in plain Python to call often. It also waits for the window to take a turn.

        Otherwise the window would queue for the interpreter's lock at every stroke it paints.
        """
        if time.monotonic() > self._turn_ends and not self.stop.is_set():
            self.window_ran.clear()
            self.window_ran.wait(_LONGEST_WAIT_SECONDS)
            self._turn_ends = time.monotonic() + _TURN_SECONDS
        return self.stop.is_set()

    def post(self, receive: Callable[[Value], object], value: Value) -> None:
        """Have the window's thread call `receive(value)`, unless the job is cancelled first."""
        self._calls.put((self, partial(receive, value)))


class Background(QObject):
    """Does one job at a time. Starting another cancels it, and nothing more is heard of it.

    The thread may be the last to let go of this object, so its `parent` must own it.
    """

    changed = Signal()
    """After results have been received, and when `busy` or `compiled_fraction` changes."""
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.compiled_fraction: float | None = None
        self._reported_fraction: float | None = None
        self._job: Job | None = None
        self._tasks: queue.SimpleQueue[_Call | None] = queue.SimpleQueue()
        self._calls: queue.SimpleQueue[tuple[Job, _Call]] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._poller = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poller.timeout.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[Job], Value], receive: Callable[[Value], object]) -> None:
        """Run `work` in the thread, then `receive` its result in this one."""
        self._drop_job()
        self._job = job = Job(self._calls)
        self._tasks.put(partial(self._run, job, work, receive))
        if self._thread is None:
            # A daemon, since quitting should not wait for the engine's first compile.
            self._thread = threading.Thread(target=_work_through, args=(self._tasks,), daemon=True)
            self._thread.start()
        self._poller.start()
        self.changed.emit()

    def hurry(self) -> None:
        """Ask the job to end now, and still receive its result."""
        if self._job:
            self._job.stop.set()

    def cancel(self) -> None:
        if self._job:
            self._drop_job()
            self.changed.emit()

    def close(self) -> None:
        self._drop_job()
        self._tasks.put(None)

    def note_compiling(self, done: float, total: float) -> None:
        """A `Progress` for the engine's first compile, which outlives the job that began it."""
        self._reported_fraction = done / total if done < total else None

    def _drop_job(self) -> None:
        self.hurry()
        self._job = self.compiled_fraction = None
        self._poller.stop()

    def _run(
        self, job: Job, work: Callable[[Job], Value], receive: Callable[[Value], object]
    ) -> None:
        if job is not self._job:
            return
        outcome: _Call
        try:
            outcome = partial(receive, work(job))
        except ParlourError as error:
            outcome = partial(self.failed.emit, str(error))
        except Exception as error:  # a bug: raise it where it is seen, and keep the thread
            outcome = partial(_raise, error)
        self._reported_fraction = None
        job.post(self._finish, outcome)

    def _finish(self, outcome: _Call) -> None:
        self._drop_job()
        outcome()

    def _deliver(self) -> None:
        news = self.compiled_fraction != self._reported_fraction
        self.compiled_fraction = self._reported_fraction
        while not self._calls.empty():
            job, call = self._calls.get()
            if job is self._job:
                news = True
                call()
        if news:
            self.changed.emit()
        if self._job:
            self._job.window_ran.set()


def _work_through(tasks: "queue.SimpleQueue[_Call | None]") -> None:
    for task in iter(tasks.get, None):
        task()


def _raise(error: Exception) -> None:
    raise error
