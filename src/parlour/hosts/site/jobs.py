"""The job runner of a page: both ends of its line to further web workers."""

import itertools
import pickle
import time
import traceback
from collections import defaultdict
from collections.abc import Callable
from typing import Any, cast

from parlour.app.jobs import Cache, Context, Job, News
from parlour.errors import ParlourError
from parlour.hosts.site.engine import WasmSearcher
from parlour.hosts.site.library import BrowserLibrary, NotReadError
from parlour.othello.engine import engine
from parlour.othello.library import keeping
from parlour.support.translation import _

MAX_WORKERS = 3
"""Each is a whole Python, which takes over 100 MB in WebKit."""

_POLL_SECONDS = 0.02


def usable_cores(cores: int, memory_gb: float | None) -> int:
    """One for each 2 GB. Safari and Firefox do not tell their memory, and get up to two."""
    return max(1, min(cores, 2 if memory_gb is None else int(memory_gb) // 2, 4))


class WorkerPool:
    """A `Runner` whose lanes share a few workers. `spawn` makes a `JobWorker` of script/jobs.ts."""

    def __init__(self, spawn: Callable[[], Any], cores: int = 1) -> None:
        self._limit = max(MAX_WORKERS, cores + 1)  # One stays free while a task takes every core.
        self._spawn, self._workers = spawn, list[Any]()
        self._lanes = itertools.count()
        self.wrap: Callable[[Job[object]], Job[object]] = lambda job: job
        """Gives the job to send in place of each."""

    def __call__(self, isolated_as: str | None) -> "_Lane":
        return _Lane(self, next(self._lanes))

    @property
    def is_starting(self) -> bool:
        return any(not (each.isReady or each.failure) and each.wanted() for each in self._workers)

    def warm_up(self) -> None:
        self.least_busy(None)

    def rest(self) -> None:
        while self._workers:
            self._workers.pop().end()

    def least_busy(self, usual: Any) -> Any:
        """A lane's `usual` worker if that is free, since its engine's table is there."""
        candidates = self._workers if usual is None else [usual, *self._workers]
        if len(self._workers) < self._limit and all(each.wanted() for each in candidates):
            self._workers.append(self._spawn())
            return self._workers[-1]
        return min(candidates, key=lambda each: each.wanted())


class _Lane:
    def __init__(self, pool: WorkerPool, number: int) -> None:
        self._pool, self._number = pool, number
        self._worker: Any = None
        self._ticket: Any = None

    def start(self, job: Job[object]) -> None:
        self.interrupt()
        self._worker = self._pool.least_busy(self._worker)
        self._ticket = self._worker.start(pickle.dumps((self._number, self._pool.wrap(job))))

    def interrupt(self) -> None:
        if self._ticket is not None:
            self._ticket.interrupt()

    def news(self) -> list[News]:
        if self._ticket is None:
            return []
        if failure := self._worker.failure:
            return [
                News(
                    "raised",
                    ParlourError(
                        _("The engine cannot run here: {failure}").format(failure=failure)
                    ),
                )
            ]
        return [pickle.loads(each.to_bytes()) for each in self._ticket.take()]

    def close(self, wait: bool) -> None:
        if self._worker is not None:
            # Unwanted, or the next job would start another Python rather than wait for this.
            self._worker.start(pickle.dumps((self._number, None))).interrupt()


class _StopSignal:
    """Asking the script is slow, so it is done only now and then."""

    def __init__(self, is_stopped: Callable[[], bool]) -> None:
        self._is_stopped, self._stopped, self._next_poll = is_stopped, False, 0.0

    def is_set(self) -> bool:
        if not self._stopped and time.perf_counter() >= self._next_poll:
            self._stopped = self._is_stopped()
            self._next_poll = time.perf_counter() + _POLL_SECONDS
        return self._stopped


def run(start: str, script: Any) -> Callable[..., bytes]:
    """A job's worker begins here."""
    engine.open_searcher = lambda weights, table_bytes, *_: WasmSearcher(
        script.kernels, weights, table_bytes
    )
    caches, library = defaultdict[int, Cache](Cache), BrowserLibrary(script.library)
    keeping.own_keeper = lambda: library

    def work(task: Any, is_stopped: Callable[[], bool], post: Callable[[bytes], None]) -> bytes:
        """Gives its last news, which must wait until what it changed in the library is saved."""
        lane, job = pickle.loads(task.to_bytes())
        if job is None:
            caches.pop(lane, Cache()).close()
            return b""
        context = Context(
            cast(Any, _StopSignal(is_stopped)), lambda news: post(pickle.dumps(news)), caches[lane]
        )
        news = library.do(job, context)
        if news.kind == "raised" and not isinstance(news.value, ParlourError | NotReadError):
            traceback.print_exception(news.value)  # A pickle would leave the traceback behind.
        return pickle.dumps(news)

    return work
