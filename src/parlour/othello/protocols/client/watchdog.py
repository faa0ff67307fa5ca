"""A script that ends an outside engine, with all that it started, once Parlour lets go of it.

It reads the engine's process id, then waits for the end of its input. That comes when Parlour
closes the pipe, and equally when Parlour is killed and has no chance to tidy up.
"""

import os
import signal
import sys
from contextlib import suppress

import psutil


def watch() -> None:
    if not (line := sys.stdin.readline()):  # the engine never started
        return
    engine_id, family = int(line), []
    with suppress(psutil.Error):
        family.append(psutil.Process(engine_id))
    sys.stdin.read()
    with suppress(psutil.Error):
        family += [child for engine in family for child in engine.children(recursive=True)]
    if sys.platform != "win32":
        with suppress(OSError):  # the group also holds children whose parent has died
            os.killpg(engine_id, signal.SIGKILL)
    for process in family:
        with suppress(psutil.Error):
            process.kill()


if __name__ == "__main__":
    watch()
