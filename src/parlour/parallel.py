"""The one way of spreading work, shared by matches, simulations and self-play."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import TypeVar

from parlour.errors import ParlourError

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_AHEAD_PER_WORKER = 8


def core_count() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True, slots=True)
class Workers:
    """Where work runs: in `count` local processes, by default one for each core."""

    count: int | None = None

    def map(
        self, function: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        """Results in the order of the tasks, so the number of workers cannot change an outcome.

        `function` must be importable. Closing the iterator abandons the work that remains.
        """
        count = self.count or core_count()
        if count == 1:
            yield from map(function, tasks)
            return
        lifeline, our_end = multiprocessing.Pipe(duplex=False)
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(count, context, _follow_parent, (lifeline,))
        running: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                running.append(pool.submit(function, task))
                if len(running) >= count * _TASKS_AHEAD_PER_WORKER:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
            pool.shutdown()
        except BrokenProcessPool:
            raise ParlourError("A worker process died. Run the command again.") from None
        finally:
            our_end.close()
            pool.shutdown(cancel_futures=True)
            lifeline.close()


def _follow_parent(lifeline: Connection) -> None:
    """End this worker as soon as the parent lets go of it, or dies."""

    def watch() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    threading.Thread(target=watch, daemon=True).start()
