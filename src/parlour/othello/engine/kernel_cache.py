"""Where compiled kernels are kept, and the separate process that first compiles them.

Compiling holds the interpreter lock for many seconds, so a window could not do it in a thread.
This module does not import Numba.
"""

import atexit
import functools
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from parlour.errors import ParlourError
from parlour.storage import cache_folder

Progress = Callable[[float, float], None]
"""Receives (done, total)."""

_KEPT_BUILDS = 8


@functools.cache
def kernel_folder() -> Path:
    """A writable folder that belongs to these very sources, this Numba and this processor."""
    name = f"kernels-{_build_fingerprint()}"
    if not _can_write(cache_folder() / name):
        # The variable hands the stand-in to child processes, which would otherwise compile again.
        os.environ["PARLOUR_CACHE"] = tempfile.mkdtemp(prefix="parlour-")
        atexit.register(shutil.rmtree, os.environ["PARLOUR_CACHE"], ignore_errors=True)
        (cache_folder() / name).mkdir()
    return cache_folder() / name


def is_compiled() -> bool:
    return (kernel_folder() / "ready").exists()


def compile_kernels(progress: Progress | None = None) -> None:
    """Fill the cache, unless it is full already. The calling process stays responsive."""
    if is_compiled():
        return
    from filelock import FileLock

    # Whoever waits here finds the work done.
    with FileLock(kernel_folder() / "lock"):
        if not is_compiled():
            _run_compiler(progress)
            (kernel_folder() / "ready").touch()
            _forget_old_builds()


def _run_compiler(progress: Progress | None) -> None:
    command = [sys.executable, "-P", "-m", "parlour.othello.engine.build"]
    last_message = "the compiler was stopped"
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as compiler:
        assert compiler.stdout is not None
        try:
            for line in compiler.stdout:
                match line.split():
                    case ["compiled", done, "of", total] if progress:
                        progress(int(done), int(total))
                    case [first, *_] if first != "compiled":
                        last_message = line.strip()
        except BaseException:
            compiler.kill()
            raise
    if compiler.returncode != 0:
        raise ParlourError(f"The Othello engine could not be compiled: {last_message}")


def _build_fingerprint() -> str:
    """Numba's own check misses a change to a callee in another file, so hash every source."""
    from importlib.metadata import version

    from llvmlite import binding

    try:
        features = binding.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list them on every system
        features = platform.machine()
    facts = [sys.version, version("numba"), binding.get_host_cpu_name(), features]
    facts += [os.environ.get(name, "") for name in ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES")]
    for source in sorted((Path(__file__).parent / "kernels").glob("*.py")):
        # Numba also recompiles when a file moves or is touched; that must show progress too.
        facts += [str(source), str(source.stat().st_mtime_ns), source.read_text("utf-8")]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _can_write(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def _forget_old_builds() -> None:
    builds = sorted(cache_folder().glob("kernels-*"), key=os.path.getmtime, reverse=True)
    for build in builds[_KEPT_BUILDS:]:
        shutil.rmtree(build, ignore_errors=True)
