"""Slow work, done wherever the front end chooses: in a thread, a process or a web worker.

A job is a callable that takes a `Context`. It may run in another Python, so it must pickle, as
must all that it posts and returns, and it can touch nothing of the application's.
"""

import threading
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.support.translation import language, set_language

Value = TypeVar("Value")


class News(NamedTuple):
    kind: Literal["compiling", "posted", "returned", "raised"]
    value: Any


class Cache:
    """What a worker keeps from one job to the next, such as an engine with its table."""

    def __init__(self) -> None:
        self._things: dict[object, Any] = {}

    def get(self, make: Callable[..., Value], *arguments: Hashable) -> Value:
        """`make(*arguments)`, made only the first time."""
        if (make, arguments) not in self._things:
            self._things[make, arguments] = make(*arguments)
        thing: Value = self._things[make, arguments]
        return thing

    def close(self) -> None:
        for thing in self._things.values():
            if close := getattr(thing, "close", None):
                close()


@dataclass
class Context:
    """A job's view of its worker."""

    stop: threading.Event
    """Set when the job should end soon. Jobs use only its `is_set`."""
    send: Callable[[News], object]
    cache: Cache

    def should_stop(self) -> bool:
        """For work in plain Python to call often, so that a worker can give way to the view."""
        return self.stop.is_set()

    def post(self, value: object) -> None:
        self.send(News("posted", value))

    def compiling(self, done: float, total: float) -> None:
        """The `progress` for the engine's first compile."""
        self.send(News("compiling", done / total if done < total else None))


Job = Callable[[Context], Value]


class Worker(Protocol):
    """Does one job at a time, with one `Cache` for all of them. Only `close` may wait."""

    def start(self, job: Job[object]) -> None:
        """Interrupt the job in hand, and do this one next."""

    def interrupt(self) -> None:
        """Set the latest job's `stop`."""

    def news(self) -> Iterable[News]:
        """What the latest job has sent since the last call, and at last its result or error."""

    def close(self, wait: bool) -> None:
        """Close the cache and end, after the job in hand."""


class Runner(Protocol):
    def __call__(self, isolated_as: str | None) -> Worker:
        """A new worker. One that may run users' code, and so must be killable, gets a name."""


class Jobs:
    """The open lanes of one application. Their results arrive only within `deliver`."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.lanes: list[Lane] = []
        """Those that have a worker."""

    def deliver(self) -> None:
        for lane in list(self.lanes):
            lane.deliver()

    def close(self) -> None:
        for lane in list(self.lanes):
            lane.close()


def _in_language(code: str, job: Job[Value], context: Context) -> Value:
    set_language(code)
    return job(context)


def _ignore(value: object) -> None:
    pass


class Lane:
    """One job at a time. Starting another cancels it, and nothing more is heard of it."""

    def __init__(self, jobs: Jobs, isolated_as: str | None = None) -> None:
        self.changed: Signal[[]] = Signal()
        """After any news, and when `busy` changes."""
        self.failed: Signal[[str]] = Signal()
        self.compiled_fraction: float | None = None
        self._jobs, self._isolated_as = jobs, isolated_as
        self._worker: Worker | None = None
        self._receivers: dict[str, Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return self._receivers is not None

    def start(
        self,
        job: Job[Value],
        returned: Callable[[Value], object] = _ignore,
        posted: Callable[[Any], object] = _ignore,
    ) -> None:
        if self._worker is None:
            self._worker = self._jobs.runner(self._isolated_as)
            self._jobs.lanes.append(self)
        self._receivers = {"returned": returned, "posted": posted, "raised": self._fail}
        self._worker.start(partial(_in_language, language(), job))
        self.changed()

    def hurry(self) -> None:
        """Ask the job to end now, and still receive its result."""
        if self._worker and self.busy:
            self._worker.interrupt()

    def cancel(self) -> None:
        if self.busy:
            self._drop()
            self.changed()

    def close(self, wait: bool = False) -> None:
        self._drop()
        if worker := self._worker:
            self._worker = None
            self._jobs.lanes.remove(self)
            worker.close(wait)

    def deliver(self) -> None:
        receivers = self._receivers
        if not (receivers and self._worker and (news := list(self._worker.news()))):
            return
        for kind, value in news:
            if self._receivers is not receivers:  # a receiver has cancelled or replaced the job
                break
            if kind == "compiling":
                self.compiled_fraction = value
                continue
            self.compiled_fraction = None
            if kind != "posted":
                self._receivers = None
            receivers[kind](value)
        self.changed()

    def _drop(self) -> None:
        self.hurry()
        self._receivers = self.compiled_fraction = None

    def _fail(self, error: BaseException) -> None:
        if not isinstance(error, ParlourError):
            raise error  # a bug, raised where it is seen
        self.failed(str(error))


def outcome(job: Job[object], context: Context) -> News:
    """Do the job, for a worker, and give its last news."""
    try:
        return News("returned", job(context))
    except BaseException as error:  # even an exit, or the lane would wait for ever
        return News("raised", error)
