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


def family_of(process: psutil.Process) -> list[psutil.Process]:
    """It and all that it has started, or nothing once it has gone."""
    try:
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def cpu_seconds_of(process: psutil.Process) -> float:
    """Used so far by its whole family; 0 once it has gone."""
    seconds = 0.0
    with suppress(psutil.Error):
        for times in map(psutil.Process.cpu_times, family_of(process)):
            seconds += times.user + times.system + times.children_user + times.children_system
    return seconds


def watch() -> None:
    process_ids, watched = [], []
    for line in sys.stdin:
        process_ids.append(int(line))
        with suppress(psutil.Error):
            watched.append(psutil.Process(int(line)))
    doomed = [each for process in watched for each in family_of(process) if not _is_watchdog(each)]
    if sys.platform != "win32":
        for process_id in process_ids:
            with suppress(OSError):  # a group also holds children whose parent has died
                os.killpg(process_id, signal.SIGKILL)
    for process in doomed:
        with suppress(psutil.Error):
            process.kill()


def _is_watchdog(process: psutil.Process) -> bool:
    """Another watchdog has its own work to finish, and then ends by itself."""
    try:
        return __file__ in process.cmdline()
    except psutil.Error:
        return False


if __name__ == "__main__":
    watch()
