"""What scripts/run and scripts/test do: make an environment, then start Parlour or its checks.

This runs before anything is installed, so it uses the standard library only.
"""

import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "src"))


from parlour.errors import MissingLibrariesError, ParlourError  # noqa: E402

TEST_WORKERS = 2
NODE_PACKAGES = {"node": "nodejs", "npm": "npm"}
BROWSER_PACKAGES = {
    "chromium": "chromium",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


class Environment:
    """The virtual environment of a checkout. It is ours alone, so it may be thrown away."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".environment"
        self.constraints = root / "constraints.txt"
        self.project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
        # Absent while pip is at work, so an interrupted install is never taken for a whole one.
        self._receipt = self.folder / "receipt.json"

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    def prepare(self, extras: Collection[str] = ()) -> None:
        """Have Parlour installed with `extras`, doing nothing if it already is."""
        with locked(self.constraints):
            receipt = self._read_receipt()
            wanted = {
                "root": str(self.root),
                "requirements": self._requirements_digest(),
                "extras": sorted({*extras, *receipt.get("extras", ())}),
            }
            if receipt == wanted:
                return
            say(f"Installing Parlour in {self.folder}. This takes a minute or two, once.")
            self._receipt.unlink(missing_ok=True)
            if receipt.get("root") != wanted["root"]:
                self.create()
            self.install(wanted["extras"])
            self._receipt.write_text(json.dumps(wanted), "utf-8")

    def create(self) -> None:
        venv.create(self.folder, clear=True, symlinks=sys.platform != "win32")
        python = self.program("python")
        # Debian and Ubuntu move ensurepip to python3-venv, which is often not installed.
        if not (
            succeeds(python, "-m", "ensurepip", quietly=True)
            or borrow_system_pip(python)
            or borrow_debian_pip(python)
        ):
            raise ParlourError(
                "This Python has no pip and none could be fetched; "
                "on Debian or Ubuntu, run: sudo apt-get install python3-venv"
            )

    def install(self, extras: Collection[str]) -> None:
        target = f".[{','.join(extras)}]" if extras else "."
        # Most modules are never imported, and their bytecode would be a sixth of the install.
        options = ("--quiet", "--disable-pip-version-check", "--prefer-binary", "--no-compile")
        pip = (self.program("python"), "-m", "pip", "install", *options)
        if not succeeds(*pip, "-c", self.constraints.name, "-e", target, folder=self.root):
            raise ParlourError("The install failed for the reason above; run again to retry.")

    def _read_receipt(self) -> dict[str, Sequence[str]]:
        if not self.program("python").exists():
            return {}
        try:
            return dict(json.loads(self._receipt.read_text("utf-8")))
        except (OSError, ValueError):
            return {}

    def _requirements_digest(self) -> str:
        requirements = json.dumps(self.project).encode() + self.constraints.read_bytes()
        return hashlib.sha256(requirements).hexdigest()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Make a second copy of this script wait its turn, on systems that have `flock`."""
    with path.open("rb") as stream:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(stream, fcntl.LOCK_EX)
        yield


def borrow_system_pip(python: Path) -> bool:
    if importlib.util.find_spec("pip") is None:
        return False
    return succeeds(sys.executable, "-m", "pip", "--python", python, "install", "-q", "pip")


def borrow_debian_pip(python: Path) -> bool:
    """Take pip's wheel out of Debian's package. With lists of its own, apt needs no root."""
    if not shutil.which("apt-get"):
        return False
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "partial").mkdir()
        apt = ("apt-get", "-qq", "-o", f"Dir::State::Lists={name}", "-o", f"Dir::Cache={name}")
        succeeds(*apt, "update", quietly=True)  # One dead source need not stop the download.
        succeeds(*apt, "download", "python3-pip-whl", folder=scratch, quietly=True)
        for package in scratch.glob("*.deb"):
            succeeds("dpkg-deb", "--extract", package, scratch)
        return any(
            succeeds(python, wheel / "pip", "install", "--quiet", "--no-index", wheel)
            for wheel in scratch.rglob("pip-*.whl")
        )


def install_system_packages(packages: Collection[str]) -> bool:
    """Install Debian packages if we are root or may become so unasked; say whether that worked."""
    if sys.platform == "win32" or not shutil.which("apt-get"):
        return False
    as_root = () if os.geteuid() == 0 else ("sudo", "--non-interactive")
    if not succeeds(*as_root, "true", quietly=True):
        return False
    say(f"Installing system packages: {' '.join(packages)}")
    apt = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "--yes", "--no-install-recommends", *packages)


def missing_programs(packages: Mapping[str, str]) -> list[str]:
    """Of these Debian packages, by the programs that they hold, those that are not installed."""
    return [package for program, package in packages.items() if not shutil.which(program)]


def succeeds(*command: str | Path, folder: Path | None = None, quietly: bool = False) -> bool:
    """Run a step of the set-up, away from the input and output that belong to Parlour."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        step = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    except FileNotFoundError:
        return False
    return step.returncode == 0


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(environment: Environment, arguments: Sequence[str]) -> int:
    environment.prepare()
    command = [str(environment.program("parlour")), *arguments]
    if "web" in arguments[:1] and (packages := missing_programs(NODE_PACKAGES)):
        # Only Parlour knows whether these arguments need them, so let it try first.
        status = subprocess.call(command)
        if not (status == MissingLibrariesError.exit_status and install_system_packages(packages)):
            return status
    if os.name == "posix":
        os.execv(command[0], command)  # Never returns: signals now go straight to Parlour.
    return subprocess.call(command)


def check(environment: Environment, pytest_arguments: Sequence[str]) -> int:
    """Run every check, even after one has failed."""
    environment.prepare(extras=environment.project["optional-dependencies"])
    packages = missing_programs(NODE_PACKAGES | BROWSER_PACKAGES)
    if packages and not install_system_packages(packages):
        say(f"The browser tests need these, by their Debian names: {' '.join(packages)}")
    checks = {
        "lint": ("ruff", "check"),
        "format": ("ruff", "format", "--check"),
        "types": ("mypy",),
        "imports": ("lint-imports", "--no-logo"),
        "script": ("python", "scripts/check_script.py"),
        # Compiles once, so that no test process waits for that or does it again.
        "engine": ("parlour", "othello", "perft", "1"),
        # Stealing work shares out the browser tests, which are few, slow and last.
        "tests": (
            "pytest",
            f"--numprocesses={TEST_WORKERS}",
            "--dist=worksteal",
            *pytest_arguments,
        ),
    }
    failed = []
    for name, (program, *arguments) in checks.items():
        say(f"== {name}")
        if subprocess.call([environment.program(program), *arguments], cwd=environment.root):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return 1 if failed else 0


def main(action: str, *arguments: str) -> int:
    # The install leaves bytecode to the first import. Unless that is kept, every start is slow.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        return {"run": run, "test": check}[action](Environment(ROOT), arguments)
    except ParlourError as error:
        say(str(error))
    except OSError as error:
        say(f"Cannot set Parlour up: {error}.")
    except KeyboardInterrupt:
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
