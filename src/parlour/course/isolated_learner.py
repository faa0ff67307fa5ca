"""A learner's code in a process of its own, within limits of time, memory and output."""

import time
from collections.abc import Mapping

from parlour.course.exam_room import ExamRoom
from parlour.course.exercise import Wrong
from parlour.course.learner import MAX_ERROR_LETTERS, TextLearner
from parlour.errors import ParlourError
from parlour.support.parallel.isolated import Isolated

CPU_SECONDS = 10
MEMORY_MIB = 512
MAX_PRINTED_LETTERS = 1_000_000

_POLL_SECONDS = 0.2
# The clock is kept loose, so that a busy machine costs nobody a mark.
_CLOCK_SECONDS_PER_CPU_SECOND = 10
_IDLE_SECONDS = 4


def open_room(files: Mapping[str, str]) -> Isolated:
    """The process for a learner's files. Close it when done."""
    return Isolated(
        "Your code",
        ExamRoom,
        dict(files),
        memory_mib=MEMORY_MIB,
        echo=False,
        text_only=True,
        max_printed_letters=MAX_PRINTED_LETTERS,
    )


class IsolatedLearner(TextLearner):
    """One file in that process, with `cpu_seconds` for all its calls together."""

    def __init__(self, room: Isolated, file_name: str, cpu_seconds: float = CPU_SECONDS) -> None:
        super().__init__()
        self._room, self._file_name, self._allowed = room, file_name, cpu_seconds
        self._cpu_at_start = self._cpu = room.cpu_seconds()
        self._started = self._checked = self._active = time.monotonic()

    def _exchange(self, request: str) -> str:
        self._room.start("answer", self._file_name, request, answer=self._serve)
        self._active = time.monotonic()
        while not self._room.wait(_POLL_SECONDS):
            self._check_time()
        self._check_time()
        try:
            return str(self._room.result())
        except ParlourError as error:
            raise Wrong("an answer", str(error)[-MAX_ERROR_LETTERS:]) from None

    def _check_time(self) -> None:
        now = time.monotonic()
        if now - self._checked < _POLL_SECONDS:  # reading the meter costs more than a call
            return
        self._checked = now
        if (cpu := self._room.cpu_seconds()) > self._cpu:
            self._cpu, self._active = cpu, now
        if cpu - self._cpu_at_start > self._allowed:
            slip = "It loops for ever, or does far more work than it needs to."
        elif (
            now - self._active > _IDLE_SECONDS
            or now - self._started > self._allowed * _CLOCK_SECONDS_PER_CPU_SECOND
        ):
            slip = "It sleeps, or waits for something that never comes."
        else:
            return
        self._room.close(0)
        raise Wrong(f"all the answers within {self._allowed:g} s", "no answer in time", slip)
