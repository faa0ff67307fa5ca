import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("parlour", deadline=None, derandomize=True, max_examples=50)
settings.load_profile("parlour")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keep every test away from the user's own settings and games."""
    folder = tmp_path / "parlour-data"
    monkeypatch.setenv("PARLOUR_DATA", str(folder))
    return folder


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    """Loading a user's strategy adds its folder, where a later test would find it."""
    monkeypatch.setattr(sys, "path", [*sys.path])


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the public test files in ../shared/data are absent")
    return SHARED_DATA


@pytest.fixture(scope="session")
def parlour():
    """Run the real command, and return the finished process with its output as text."""

    def run(*arguments, stdin="", **options):
        command = [sys.executable, "-m", "parlour", *map(str, arguments)]
        return subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", timeout=300, **options
        )

    return run
