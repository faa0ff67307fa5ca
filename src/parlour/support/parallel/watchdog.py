"""Ending processes, with all that they started, once Parlour lets go of them or dies.

This file is also the script that does it. It reads process ids until the end of its input, which
comes when Parlour closes the pipe, and equally when Parlour is killed with no chance to tidy up.
As a process apart, it can end a program that is not ours, or that is stuck inside C code.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # It is imported late, since a browser has matches but no psutil.
    import psutil


class Watchdog:
    def __init__(self) -> None:
        self._script = subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,  # out of reach of Ctrl-C
        )

    def watch(self, process_id: int) -> None:
        print(process_id, file=self._script.stdin, flush=True)

    def close(self) -> None:
        """End all that is watched."""
        self._script.communicate()


class Family:
    """A process and all that it has started, which use nothing once it has gone."""

    def __init__(self, process_id: int) -> None:
        import psutil

        self._process, self._gone = psutil.Process(process_id), suppress(psutil.Error)

    def members(self) -> "list[psutil.Process]":
        with self._gone:
            return [self._process, *self._process.children(recursive=True)]
        return []

    def cpu_seconds(self) -> float:
        seconds = 0.0
        with self._gone:
            for times in (each.cpu_times() for each in self.members()):
                seconds += times.user + times.system + times.children_user + times.children_system
        return seconds

    def memory_mib(self) -> float:
        used = 0
        for each in self.members():
            with self._gone:
                used += each.memory_info().rss
        return used / 2**20


def watch() -> None:
    import psutil

    process_ids, watched = [], []
    for line in sys.stdin:
        process_ids.append(int(line))
        with suppress(psutil.Error):
            watched.append(Family(int(line)))
    doomed = [each for family in watched for each in family.members()]
    for process in doomed[:]:
        with suppress(psutil.Error):
            if __file__ in process.cmdline():  # Another watchdog ends once its own work is done.
                doomed.remove(process)
    if sys.platform != "win32":
        for process_id in process_ids:
            with suppress(OSError):  # a group also holds children whose parent has died
                os.killpg(process_id, signal.SIGKILL)
    for process in doomed:
        with suppress(psutil.Error):
            process.kill()


if __name__ == "__main__":
    watch()
