"""The slow steps of a build, each kept in the cache until its sources change."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from parlour.errors import ParlourError
from parlour.support.storage import cache_folder
from parlour.web.build import wasm

PACKAGE = Path(__file__).parents[2]
SCRIPT = PACKAGE / "web" / "script"

_PYODIDE_TARGET = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")


def cached(name: str, sources: Iterable[Path], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from these sources."""
    digest = hashlib.sha256(b"\0".join(map(Path.read_bytes, sorted(sources)))).hexdigest()
    folder = cache_folder() / "web" / f"{name}-{digest[:16]}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "done").exists():
            make(folder)
            (folder / "done").touch()
    return folder


def node_modules() -> Path:
    listings = [SCRIPT / "package.json", SCRIPT / "package-lock.json"]

    def install(folder: Path) -> None:
        for listing in listings:
            shutil.copy(listing, folder)
        run("npm", "ci", "--ignore-scripts", folder=folder)

    return cached("npm", listings, install) / "node_modules"


def wheels() -> list[Path]:
    listing = Path(__file__).with_name("wheels.txt")
    pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:")
    folder = cached(
        "pip", [listing], lambda to: run(*pip, *_PYODIDE_TARGET, "-r", listing, "-d", to)
    )
    return sorted(folder.glob("*.whl"))


def engine() -> list[Path]:
    home = PACKAGE / "othello" / "engine"
    sources = [*home.glob("kernels/*.py"), *home.glob("weights.*"), Path(wasm.__file__)]
    folder = cached("engine", sources, wasm.compile_engine)
    return [folder / name for name in wasm.FILES]


def run(program: str | Path, *arguments: str | Path, folder: Path | None = None) -> bytes:
    """What the program prints."""
    if not (found := shutil.which(program)):
        raise ParlourError(f"Building the site needs {program}, which is not installed.")
    done = subprocess.run([found, *arguments], cwd=folder, capture_output=True)
    if done.returncode:
        raise ParlourError(f"{Path(found).name} failed: {done.stderr.decode(errors='replace')}")
    return done.stdout
