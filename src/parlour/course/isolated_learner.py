"""A learner's code in a process of its own, within limits of time, memory and disk."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from parlour.course.exercise import Learner, Wrong
from parlour.course.learner import MAX_ERROR_LETTERS, TextLearner
from parlour.course.rules import CPU_SECONDS, Files, scratch_folder
from parlour.course.runner import Runner
from parlour.errors import ParlourError
from parlour.support.parallel.isolated import Isolated
from parlour.support.parallel.resident import ask_caller
from parlour.support.private_paths import without_folders

MEMORY_MIB = 512
DISK_MIB = 256
PRINTED_LETTERS_SHOWN = 1000

_POLL_SECONDS = 0.2
# The clock is kept loose, so that a busy machine costs nobody a mark.
_CLOCK_SECONDS_PER_CPU_SECOND = 10
_IDLE_SECONDS = 4


class LearnerProcess:
    """Runs one learner's `files`, an exercise at a time. Close it when done."""

    def __init__(self, files: Files, cpu_seconds: float = CPU_SECONDS) -> None:
        self._files, self._cpu_seconds = files, cpu_seconds
        self._process: Isolated | None = None
        self._folder, self._printed_before = Path(), ""

    @contextmanager
    def learner(self, path: str) -> Iterator[Learner]:
        """That file, with `cpu_seconds` for all its calls together."""
        if not self._process or self._process.has_ended:
            self._process = Isolated(
                "Your code", Runner, ask_caller, memory_mib=MEMORY_MIB, echo=False, text_only=True
            )
        process, self._printed_before = self._process, self._process.printed
        with scratch_folder(self._files) as self._folder:
            process.call("open", self._folder, path)
            learner = _IsolatedLearner(process, self._folder, self._cpu_seconds)
            try:
                yield learner
            finally:
                if learner.is_waiting:
                    process.close(0)
                else:
                    with suppress(ParlourError):  # It has ended, or is ended now.
                        process.call("close", seconds=_IDLE_SECONDS)

    def close(self) -> str:
        """End the process, and give the last of what it printed in the latest exercise."""
        if not self._process:
            return ""
        self._process.close(0)
        printed = self._process.printed.removeprefix(self._printed_before)
        return without_folders(printed, self._folder)[-PRINTED_LETTERS_SHOWN:]


class _IsolatedLearner(TextLearner):
    def __init__(self, process: Isolated, folder: Path, cpu_seconds: float) -> None:
        super().__init__()
        self._process, self._folder, self._allowed = process, folder, cpu_seconds
        self.is_waiting = False
        """For an answer, when marking is interrupted."""
        self._cpu_at_start = self._cpu = process.cpu_seconds()
        self._started = self._checked = self._active = time.monotonic()

    def _exchange(self, request: str) -> str:
        if self._process.has_ended:
            raise Wrong("an answer", "none, since an earlier case ended the program")
        self._process.start("answer", request, answer=self._serve)
        self._active, self.is_waiting = time.monotonic(), True
        while not self._process.wait(_POLL_SECONDS):
            self._check_limits()
        self.is_waiting = False
        self._check_limits()
        try:
            return str(self._process.result())
        except ParlourError as error:
            raise Wrong(
                "an answer", without_folders(str(error), self._folder)[-MAX_ERROR_LETTERS:]
            ) from None

    def _check_limits(self) -> None:
        now = time.monotonic()
        if now - self._checked < _POLL_SECONDS:  # reading the meter costs more than a call
            return
        self._checked = now
        if (cpu := self._process.cpu_seconds()) > self._cpu:
            self._cpu, self._active = cpu, now
        if cpu - self._cpu_at_start > self._allowed:
            slip = "It loops for ever, or does far more work than it needs to."
        elif _bytes_in(self._folder) > DISK_MIB << 20:
            slip = f"It writes more than {DISK_MIB} MiB of files."
        elif (
            now - self._active > _IDLE_SECONDS
            or now - self._started > self._allowed * _CLOCK_SECONDS_PER_CPU_SECOND
        ):
            slip = "It sleeps, or waits for something that never comes."
        else:
            return
        self._process.close(0)
        raise Wrong(f"all the answers within {self._allowed:g} s", "no answer in time", slip)


def _bytes_in(folder: Path) -> int:
    with suppress(OSError):  # The code may be deleting one.
        return sum(each.stat().st_size for each in folder.rglob("*"))
    return 0
