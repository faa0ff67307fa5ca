"""Workers on this machine, which end when their parent does."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from parlour.errors import ParlourError

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Processes:
    size: int
    executor: ProcessPoolExecutor

    def start(self, function: Callable[[Any], Result], task: Any) -> Callable[[], Result]:
        return self.executor.submit(function, task).result


@contextmanager
def open_processes(count: int) -> Iterator[Processes]:
    """Leaving by an exception ends the processes at once, even in the middle of a task."""
    lifeline, our_end = multiprocessing.Pipe(duplex=False)
    context = multiprocessing.get_context("spawn")
    executor = ProcessPoolExecutor(count, context, _follow_parent, (lifeline,))
    try:
        yield Processes(count, executor)
        executor.shutdown()
    except BrokenProcessPool:
        raise ParlourError("A worker process died. Run the command again.") from None
    finally:
        our_end.close()
        executor.shutdown(cancel_futures=True)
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
