"""The workers that do the application's jobs natively: threads, and processes for players."""

import queue
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from parlour.app.jobs import Cache, Context, Job, News, Worker, outcome
from parlour.errors import ParlourError
from parlour.support.parallel.isolated import Isolated
from parlour.support.parallel.resident import current_call

_TURN_SECONDS = 0.01
_LONGEST_WAIT_SECONDS = 0.1


class NativeRunner:
    """A thread starts at once, and ends with its lane."""

    is_starting = False

    def __call__(self, isolated_as: str | None) -> Worker:
        return ProcessWorker(isolated_as) if isolated_as else ThreadWorker()

    def warm_up(self) -> None:
        pass

    def rest(self) -> None:
        pass


@dataclass
class _ThreadContext(Context):
    view_ran: threading.Event = field(default_factory=threading.Event)
    turn_ends: float = 0.0

    def should_stop(self) -> bool:
        """Wait for the view to take a turn.

        Otherwise the page would queue for the interpreter's lock at every message.
        """
        if time.monotonic() > self.turn_ends and not self.stop.is_set():
            self.view_ran.clear()
            self.view_ran.wait(_LONGEST_WAIT_SECONDS)
            self.turn_ends = time.monotonic() + _TURN_SECONDS
        return self.stop.is_set()


class ThreadWorker:
    def __init__(self) -> None:
        self._cache = Cache()
        self._latest: _ThreadContext | None = None
        self._tasks: queue.SimpleQueue[tuple[Job[object], Context] | None] = queue.SimpleQueue()
        self._news: queue.SimpleQueue[tuple[threading.Event, News]] = queue.SimpleQueue()
        # A daemon, since quitting should not wait for the engine's first compile.
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def start(self, job: Job[object]) -> None:
        self.interrupt()
        stop = threading.Event()
        self._latest = _ThreadContext(stop, lambda news: self._news.put((stop, news)), self._cache)
        self._tasks.put((job, self._latest))

    def interrupt(self) -> None:
        if self._latest:
            self._latest.stop.set()

    def news(self) -> Iterator[News]:
        assert self._latest
        while not self._news.empty():
            stop, news = self._news.get()
            if stop is self._latest.stop or news.kind == "compiling":  # which outlives its job
                yield news
        self._latest.view_ran.set()

    def close(self, wait: bool) -> None:
        self._tasks.put(None)
        if wait:
            self._thread.join()

    def _work(self) -> None:
        for job, context in iter(self._tasks.get, None):
            if context is self._latest:
                context.send(outcome(job, context))
        self._cache.close()


class ProcessWorker:
    def __init__(self, name: str) -> None:
        self._process = Isolated(name, _Resident, memory_mib=None)
        self._news: list[News] = []

    def start(self, job: Job[object]) -> None:
        self._news.clear()
        self._process.start("do", job, report=self._news.append)

    def interrupt(self) -> None:
        self._process.interrupt()

    def news(self) -> Iterator[News]:
        has_ended = self._process.wait(0)
        yield from self._news
        self._news.clear()
        if has_ended:
            try:
                yield News("returned", self._process.result())
            except ParlourError as error:
                yield News("raised", error)

    def close(self, wait: bool) -> None:
        """By force, if the job will not stop."""
        closer = threading.Thread(target=self._process.close, daemon=True)
        closer.start()
        if wait:
            closer.join()


class _Resident(Cache):
    def do(self, job: Job[object]) -> object:
        return job(Context(*current_call(), self))
