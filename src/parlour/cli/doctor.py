"""`parlour doctor`: what works on this machine, and what to do about the rest."""

import platform
import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from parlour import __version__
from parlour.cli.output import JsonFlag, result
from parlour.errors import ParlourError, how_to_install

EXAMPLES = """Examples:
  parlour doctor
  parlour doctor --json"""

_USEFUL_FEATURES = ("popcnt", "bmi2", "avx2", "avx512f", "neon")


def doctor(as_json: JsonFlag = False) -> None:
    """Report on the display, Node.js, processor, engine, folders and extras."""
    for name, check in _CHECKS.items():
        try:
            ok, detail = True, check()
        except (ParlourError, ImportError, OSError) as error:
            ok, detail = False, str(error)
        line = f"{name:<10}{'ok' if ok else 'no':<4}{detail}"
        result({"check": name, "ok": ok, "detail": detail}, line, as_json)


def _versions() -> str:
    return f"{__version__}, on Python {platform.python_version()} and {platform.platform()}"


def _display() -> str:
    from parlour.hosts.local.opening import has_display

    if not has_display():
        raise ParlourError("There is none. Play with --terminal, or serve the page with --no-open.")
    return "The page opens in your browser."


def _node() -> str:
    if not all(map(shutil.which, ("node", "npm"))):
        raise ParlourError("The workshop, the course's page and the site need Node.js with npm.")
    return "Node.js is here to build the workshop, the course's page and the site."


def _processor() -> str:
    from parlour.othello.engine.kernel_cache import host_processor
    from parlour.support.parallel import core_count

    name, features = host_processor()
    useful = [each for each in _USEFUL_FEATURES if f"+{each}" in features.split(",")]
    return f"{name}; cores: {core_count()}; features: {' '.join(useful) or 'none that help'}"


def _data() -> str:
    from parlour.support.storage import data_folder

    return _writable(data_folder(), "nothing is saved; set PARLOUR_DATA")


def _cache() -> str:
    from parlour.support.storage import cache_folder

    return _writable(cache_folder(), "the engine compiles on every run; set PARLOUR_CACHE")


def _writable(folder: Path, advice: str) -> str:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.write(b"An empty file would fit on a full disk.")
    except OSError as error:
        raise ParlourError(
            f"Cannot write in {folder} ({error.strerror}), so {advice} to another folder."
        ) from error
    return str(folder)


def _engine() -> str:
    from parlour.othello.engine.kernel_cache import is_compiled

    return "Compiled." if is_compiled() else "It compiles when first used, in under a minute."


def _extra(name: str, *packages: str) -> str:
    if not all(map(find_spec, packages)):
        raise ParlourError(f"This extra is optional. To add it, {how_to_install(name)}")
    return "This extra is installed."


_CHECKS: dict[str, Callable[[], str]] = {
    "parlour": _versions,
    "display": _display,
    "node": _node,
    "processor": _processor,
    "data": _data,
    "cache": _cache,  # before the engine, which may put a temporary folder in its place
    "engine": _engine,
    "rl": partial(_extra, "rl", "gymnasium", "pettingzoo"),
    "cluster": partial(_extra, "cluster", "distributed"),
}
