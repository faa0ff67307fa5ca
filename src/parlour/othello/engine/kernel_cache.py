"""Where compiled kernels are kept, and the separate process that first compiles them.

Compiling holds the interpreter lock for many seconds, so the page could not do it in a thread.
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
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from parlour.errors import ParlourError
from parlour.support.progress import Progress
from parlour.support.storage import cache_folder

_KEPT_BUILDS = 8
_ROOM_BYTES = 16 << 20
_RECEIPT = "receipt"
"""Written last, with a checksum of the machine code: loading damaged code could crash."""

_verified: set[Path] = set()


@functools.cache
def kernel_folder() -> Path:
    """A writable folder that belongs to these very sources, this Numba and this processor.

    If the cache is unwritable or full, this is a temporary folder that goes with the process.
    """
    name = f"kernels-{_build_fingerprint()}"
    if not _is_usable(cache_folder() / name):
        with _disk_trouble_explained():
            stand_in = Path(tempfile.mkdtemp(prefix="parlour-"))
            atexit.register(shutil.rmtree, stand_in, ignore_errors=True)
            (stand_in / name).mkdir()
        # The variable hands the stand-in to child processes, which would otherwise compile again.
        os.environ["PARLOUR_CACHE"] = str(stand_in)
    return cache_folder() / name


def is_compiled() -> bool:
    """Whether the cache holds a whole, undamaged build."""
    folder = kernel_folder()
    if folder not in _verified:
        with suppress(OSError):
            if (folder / _RECEIPT).read_bytes() == _checksum(folder):
                _verified.add(folder)
    return folder in _verified


def compile_kernels(progress: Progress | None = None) -> None:
    """Fill the cache, unless it is full already. The calling process stays responsive."""
    if is_compiled():
        return
    from filelock import FileLock

    folder = kernel_folder()
    # Whoever waits here finds the work done.
    with _disk_trouble_explained(), FileLock(folder / "lock"):
        if not is_compiled():
            for leftover in _machine_code(folder):
                leftover.unlink()
            _run_compiler(progress)
            (folder / _RECEIPT).write_bytes(_checksum(folder))
            _forget_old_builds()


def host_processor() -> tuple[str, str]:
    """LLVM's name for this processor, and its features, as in `+avx2,-avx512f`."""
    from llvmlite import binding

    try:
        features = binding.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list them on every system
        features = platform.machine()
    return binding.get_host_cpu_name(), features


def _machine_code(folder: Path) -> list[Path]:
    """Numba's index and code files for the `kernels` package."""
    return sorted(folder.glob("kernels_*/*.nb[ic]"))


def _checksum(folder: Path) -> bytes:
    return hashlib.sha256(b"".join(map(Path.read_bytes, _machine_code(folder)))).digest()


@contextmanager
def _disk_trouble_explained() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # from showing progress, and no fault of the disk's
        raise
    except OSError as error:
        raise ParlourError(
            f"The compiled Othello engine cannot be stored ({error.strerror}); "
            "set PARLOUR_CACHE to a writable folder with room."
        ) from error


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

    facts = [sys.version, version("numba"), *host_processor()]
    facts += [os.environ.get(name, "") for name in ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES")]
    for source in sorted((Path(__file__).parent / "kernels").glob("*.py")):
        # Numba also recompiles when a file moves or is touched; that must show progress too.
        facts += [str(source), str(source.stat().st_mtime_ns), source.read_text("utf-8")]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _is_usable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return (folder / _RECEIPT).exists() or shutil.disk_usage(folder).free >= _ROOM_BYTES
    except OSError:
        return False


def _forget_old_builds() -> None:
    builds = sorted(cache_folder().glob("kernels-*"), key=os.path.getmtime, reverse=True)
    for build in builds[_KEPT_BUILDS:]:
        shutil.rmtree(build, ignore_errors=True)
