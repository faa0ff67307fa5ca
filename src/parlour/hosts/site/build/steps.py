"""The steps of a build that run other programs. The slow ones are kept in the cache."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from parlour.errors import MissingLibrariesError, ParlourError
from parlour.hosts.site.build import wasm
from parlour.support.storage import cache_folder

PACKAGE = Path(__file__).parents[3]
SCRIPT = PACKAGE / "hosts" / "site" / "script"
SCRIPT_FOLDERS = (SCRIPT, PACKAGE / "hosts" / "local" / "script", PACKAGE / "views" / "script")

_HERE = Path(__file__).parent
_PYODIDE_TARGET = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_KEEP_SECONDS = 30 * 86_400


def cached(name: str, sources: Iterable[Path | bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from these sources. One that goes unused is dropped in time."""
    contents = (each if isinstance(each, bytes) else each.read_bytes() for each in sources)
    digest = hashlib.sha256(b"\0".join(contents)).hexdigest()
    folder = cache_folder().absolute() / "web" / f"{name}-{digest[:16]}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "done").exists():
            make(folder)
        (folder / "done").touch()
    for mark in folder.parent.glob(f"{name}-*/done"):
        with suppress(OSError):  # Another build may be dropping it too.
            if mark.stat().st_mtime < time.time() - _KEEP_SECONDS:
                mark.unlink()
                shutil.rmtree(mark.parent)
    return folder


def node_modules() -> Path:
    """npm holds each package to its checksum in the lock file, and runs none of their scripts."""
    listings = [SCRIPT / "package-lock.json", SCRIPT / "package.json"]

    def install(folder: Path) -> None:
        for listing in listings:
            shutil.copy(listing, folder)
        run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", folder=folder)

    return cached("npm", listings, install) / "node_modules"


def wheels() -> list[Path]:
    listing = _HERE / "wheels.txt"

    def download(folder: Path) -> None:
        pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:")
        run(*pip, *_PYODIDE_TARGET, "--require-hashes", "-r", listing, "-d", folder)

    return sorted(cached("pip", [listing], download).glob("*.whl"))


def engine() -> list[Path]:
    home = PACKAGE / "othello" / "engine"
    sources = [*home.glob("kernels/*.py"), *home.glob("weights.*"), Path(wasm.__file__)]
    folder = cached("engine", sorted(sources), wasm.compile_engine)
    return [folder / name for name in wasm.FILES]


def precompiled(zips: dict[str, bytes]) -> dict[str, bytes]:
    """The same zips, with bytecode for their modules."""
    folder = _in_pyodide("precompile.py", zips)
    return {name: (folder / name).read_bytes() for name in zips}


def imported(modules: set[str], wheels: dict[str, bytes]) -> set[str]:
    """All that the site's Python loads in order to start, and to import these."""
    folder = _in_pyodide(
        "imported.py", {"wanted.txt": " ".join(sorted(modules)).encode(), **wheels}
    )
    return set((folder / "imported.txt").read_text("utf-8").split())


def _in_pyodide(name: str, files: dict[str, bytes]) -> Path:
    """The folder of these files, after the script of that name has run in it."""
    modules, script = node_modules(), _HERE / name

    def run_script(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        run("node", _HERE / "in_pyodide.mjs", modules, folder, script)

    sources: list[Path | bytes] = [modules / "pyodide" / "package.json", script, *files.values()]
    return cached(script.stem, sources, run_script)


@contextmanager
def script_copy() -> Iterator[Path]:
    """`SCRIPT`, in a copy of all the scripts from which their imports can be found."""
    with tempfile.TemporaryDirectory(dir=node_modules().parent) as copy:
        for folder in SCRIPT_FOLDERS:
            shutil.copytree(folder, Path(copy, folder.relative_to(PACKAGE)))
        yield Path(copy, SCRIPT.relative_to(PACKAGE))


def bundle(entry: str, kind: str = "iife", **constants: object) -> bytes:
    """One script, made of `entry` and all that it imports. The kind `esm` is a module."""
    (esbuild,) = node_modules().glob("@esbuild/*/**/esbuild*")
    definitions = {"import.meta.url": "file:///", **constants}
    with script_copy() as folder:
        return run(
            esbuild,
            entry,
            *("--bundle", "--minify", "--log-level=error", "--external:node:*", "--external:ws"),
            *(f"--format={kind}", "--target=safari16.4"),
            *(f"--define:{name}={json.dumps(value)}" for name, value in definitions.items()),
            folder=folder,
        )


def run(program: str | Path, *arguments: str | Path, folder: Path | None = None) -> bytes:
    """What the program prints."""
    if not (found := shutil.which(program)):
        raise MissingLibrariesError(
            f"Building the site needs Node.js with npm, but {program} is not installed. Get both "
            "from nodejs.org or, on Debian or Ubuntu, run: sudo apt-get install nodejs npm"
        )
    done = subprocess.run([found, *arguments], cwd=folder, capture_output=True)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip()[-1500:]
        raise ParlourError(
            f"The site could not be built, since {Path(found).name} failed:\n{reason}"
        )
    return done.stdout
