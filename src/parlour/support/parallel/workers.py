"""Choosing where work runs, and keeping its results in order."""

import itertools
import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

Task = TypeVar("Task")
Output = TypeVar("Output")

TASKS_AHEAD_PER_WORKER = 8
MAX_WINDOWS_WORKERS = 61
"""Windows cannot wait on more processes than this at once."""


def core_count() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Pool(Protocol):
    @property
    def size(self) -> int:
        """How many workers there are now."""

    def start(self, function: Callable[[Any], Output], task: Any) -> Callable[[], Output]:
        """Hand out a task. Calling what is returned waits for its result."""


@dataclass(frozen=True, slots=True)
class Workers:
    """Where work runs: in `count` local processes, by default one for each core.

    With the address of a Dask `scheduler` it runs on that cluster's workers, at most `count`.
    """

    count: int | None = None
    scheduler: str | None = None

    def map(
        self,
        function: Callable[[Task], Output],
        tasks: Iterable[Task],
        tidy: Callable[[], None] | None = None,
    ) -> Generator[Output, None, None]:
        """Results in the order of the tasks, so the number of workers cannot change an outcome.

        `function` must be importable, and may be given a task again if a worker dies. Closing the
        iterator abandons the work that remains. Each process that outlives the work then calls
        `tidy`, to let go of whatever `function` has kept there.
        """
        if self.scheduler is not None:
            from parlour.support.parallel.cluster import open_cluster

            with open_cluster(self.scheduler, tidy) as cluster:
                yield from _in_order(cluster, function, tasks, self.count)
            return
        tasks = iter(tasks)
        count = self.count or core_count()
        if sys.platform == "win32":
            count = min(count, MAX_WINDOWS_WORKERS)
        first = list(itertools.islice(tasks, count))
        tasks = itertools.chain(first, tasks)
        if len(first) > 1:
            from parlour.support.parallel.processes import open_processes  # A browser has none.

            with open_processes(len(first)) as processes:
                yield from _in_order(processes, function, tasks)
            return
        try:
            yield from map(function, tasks)
        finally:
            if tidy:
                tidy()


def _in_order(
    pool: _Pool,
    function: Callable[[Task], Output],
    tasks: Iterable[Task],
    most_at_once: int | None = None,
) -> Generator[Output, None, None]:
    """Look only a little way ahead: the tasks may be endless, or the reader may stop early."""
    started: deque[Callable[[], Output]] = deque()
    for task in tasks:
        started.append(pool.start(function, task))
        if len(started) >= (most_at_once or pool.size * TASKS_AHEAD_PER_WORKER):
            yield started.popleft()()
    while started:
        yield started.popleft()()
