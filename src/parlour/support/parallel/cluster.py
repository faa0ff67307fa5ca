"""Workers behind a Dask scheduler, which gives a dead worker's tasks to the others."""

import asyncio
import itertools
import logging
import pickle
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from pkgutil import resolve_name
from typing import Any, TypeVar

from parlour import __version__
from parlour.errors import MissingExtraError, ParlourError

try:
    import distributed
except ImportError as error:
    raise MissingExtraError.naming("cluster", "A scheduler") from error

Output = TypeVar("Output")

CONNECT_SECONDS = 5.0
WORKERLESS_SECONDS = 30.0
_POLL_SECONDS = 0.5
_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[\w:.%]+\]):(?P<port>\d{1,5})")


class Cluster:
    """A connection to a scheduler, as a pool for `Workers`."""

    def __init__(self, client: distributed.Client, address: str) -> None:
        self._client, self._address = client, address
        self._priorities = itertools.count(0, -1)  # results are read in order, so earliest first
        self._workers: list[str] = []
        self._counted_at = self._staffed_at = time.monotonic()

    @property
    def size(self) -> int:
        return max(1, len(self._workers))

    def check(self) -> None:
        """Refuse a cluster that could play other games than this machine would."""
        # Not the installed metadata, which goes stale when a clone is updated.
        ask_version = (resolve_name, "parlour:__version__")
        with self._connection():
            self._count_workers()
            versions = self._client.run(*ask_version, on_error="return")
            try:
                theirs = self._client.run_on_scheduler(*ask_version)
            except ImportError:
                theirs = None
        for address, version in {self._address: theirs, **versions}.items():
            has_died = isinstance(version, OSError)
            if version != __version__ and not has_died:
                raise ParlourError(f"Install Parlour {__version__} at {address}, to match ours.")

    def start(self, function: Callable[[Any], Output], task: Any) -> Callable[[], Output]:
        # As bytes, because Dask would search our tuples and lists for tasks of its own.
        call = pickle.dumps((function, task))
        with self._connection():
            future = self._client.submit(_work, call, pure=False, priority=next(self._priorities))
        return partial(self._result, future)

    def leave(self, tidy: Callable[[], None]) -> None:
        """Have each worker call `tidy` after its present task, without waiting for that."""
        with suppress(ParlourError), self._connection():
            for worker in self._client.nthreads():
                distributed.fire_and_forget(self._client.submit(tidy, workers=worker, pure=False))

    def _result(self, future: "distributed.Future[bytes]") -> Any:
        with self._connection():
            error = self._wait(future)
            if error is None:
                return pickle.loads(future.result())
        if isinstance(error, distributed.KilledWorker):
            raise ParlourError("Several workers died on the same task: see their logs.")
        raise error

    def _wait(self, future: "distributed.Future[bytes]") -> BaseException | None:
        """What the task raised, if anything."""
        self._staffed_at = time.monotonic()
        while True:
            if time.monotonic() - self._counted_at > _POLL_SECONDS:
                self._count_workers()
            with suppress(TimeoutError):
                error: BaseException | None = future.exception(_POLL_SECONDS)
                return error

    def _count_workers(self) -> None:
        self._workers, self._counted_at = list(self._client.nthreads()), time.monotonic()
        if self._workers:
            self._staffed_at = self._counted_at
        elif self._counted_at - self._staffed_at > WORKERLESS_SECONDS:
            raise ParlourError(
                f"The scheduler has had no workers for {WORKERLESS_SECONDS:g} seconds. "
                f"Start some with: dask worker {self._address} --nworkers auto --nthreads 1"
            )

    @contextmanager
    def _connection(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise ParlourError(f"Lost contact with the scheduler at {self._address}.") from None


@contextmanager
def open_cluster(address: str, tidy: Callable[[], None] | None = None) -> Iterator[Cluster]:
    """Connect to a scheduler. Leaving cancels the tasks that have not begun."""
    with _quiet_dask(), _connect(address) as client:
        cluster = Cluster(client, address)
        cluster.check()
        try:
            yield cluster
        finally:
            if tidy:
                cluster.leave(tidy)


def _connect(address: str) -> distributed.Client:
    parts = _ADDRESS.fullmatch(address)
    if not parts or not 0 < int(parts["port"]) < 1 << 16:
        raise ParlourError(
            f"Write the scheduler's address as tcp://HOST:PORT or tls://HOST:PORT, not {address!r}."
        )
    try:
        asyncio.run(_knock(address))
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, RuntimeError, TypeError) as error:  # the last two are about TLS settings
        advice = "`dask scheduler` is running there"
        if address.startswith("tls://"):
            advice += ", and that DASK_DISTRIBUTED__COMM__TLS__... name your certificates"
        raise ParlourError(
            f"Cannot reach a scheduler at {address}: check that {advice}."
        ) from error


async def _knock(address: str) -> None:
    """A `Client` would wait forever at a port that accepts it and then says nothing."""
    async with asyncio.timeout(CONNECT_SECONDS):
        certificates = distributed.Security().get_connection_args("client")
        connection = await distributed.comm.core.connect(address, **certificates)
        await connection.close()


@contextmanager
def _quiet_dask() -> Iterator[None]:
    """Dask logs tracebacks for the troubles that we report in a sentence."""
    loggers = map(logging.getLogger, ("distributed", "distributed.client"))
    levels = {logger: logger.level for logger in loggers}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def _work(call: bytes) -> bytes:
    """Runs on a worker, which may have joined at any time."""
    worker = distributed.get_worker()
    if worker.state.nthreads > 1:
        raise ParlourError(
            f"The worker at {worker.address} has {worker.state.nthreads} threads, whose games "
            "would share one core and one processor clock: start it with --nthreads 1."
        )
    function, task = pickle.loads(call)
    return pickle.dumps(function(task))
