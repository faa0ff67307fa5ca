"""Workers on this machine, which end when their parent does."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from dataclasses import dataclass
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar

from parlour.errors import ParlourError
from parlour.support.neighbours import put_neighbours_away
from parlour.support.parallel.watchdog import Watchdog

Output = TypeVar("Output")


@dataclass(frozen=True, slots=True)
class Processes:
    size: int
    executor: ProcessPoolExecutor

    def start(self, function: Callable[[Any], Output], task: Any) -> Callable[[], Output]:
        return self.executor.submit(function, task).result


@contextmanager
def open_processes(count: int) -> Iterator[Processes]:
    """Leaving by an exception ends the processes at once, even in the middle of a task."""
    watchdog = Watchdog()
    executor = ProcessPoolExecutor(count, _WatchedContext(watchdog), _leave_ctrl_c_to_parent)
    try:
        with closing(watchdog):
            yield Processes(count, executor)
            executor.shutdown()
    except BrokenProcessPool:
        raise ParlourError("A worker process died. Run the command again.") from None
    finally:
        executor.shutdown(cancel_futures=True)


class _WatchedProcess(SpawnProcess):
    watchdog: Watchdog

    def start(self) -> None:
        watchdog = vars(self).pop("watchdog")  # all that remains is sent to the new process
        put_neighbours_away()
        super().start()
        watchdog.watch(self.pid)


class _WatchedContext(SpawnContext):
    def __init__(self, watchdog: Watchdog) -> None:
        self._watchdog = watchdog

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]
        process = _WatchedProcess(**options)
        process.watchdog = self._watchdog
        return process


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
