import importlib.util
import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "bootstrap.py"
spec = importlib.util.spec_from_file_location("bootstrap", SCRIPT)
bootstrap = importlib.util.module_from_spec(spec)
spec.loader.exec_module(bootstrap)


class Rehearsal(bootstrap.Environment):
    """Notes the slow steps instead of taking them."""

    def __init__(self, root):
        super().__init__(root)
        self.steps = []

    def create(self):
        self.steps.append("create")
        self.program("python").parent.mkdir(parents=True, exist_ok=True)
        self.program("python").touch()

    def install(self, extras):
        self.steps.append(" ".join(["install", *extras]))


class Interrupted(Rehearsal):
    def install(self, extras):
        raise KeyboardInterrupt


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "my gämes"
    root.mkdir()
    (root / "pyproject.toml").write_text("[project.optional-dependencies]\ndev = []\n")
    (root / "constraints.txt").write_text("rich==1\n")
    assert steps(root) == ["create", "install"]
    return root


def steps(root, *extras):
    environment = Rehearsal(root)
    environment.prepare(extras)
    return environment.steps


def test_a_second_run_installs_nothing(root):
    assert steps(root) == []


def test_extras_are_added_once_and_kept(root):
    assert steps(root, "dev") == ["install dev"]
    assert steps(root) == steps(root, "dev") == []


def test_new_pins_are_installed(root):
    (root / "constraints.txt").write_text("rich==2\n")
    assert steps(root) == ["install"]


def test_an_interrupted_install_starts_afresh(root):
    with pytest.raises(KeyboardInterrupt):
        Interrupted(root).prepare(["dev"])
    assert steps(root) == ["create", "install"]


def test_a_moved_checkout_starts_afresh(root):
    assert steps(root.rename(root.with_name("elsewhere"))) == ["create", "install"]


def test_an_environment_whose_python_is_gone_starts_afresh(root):
    Rehearsal(root).program("python").unlink()
    assert steps(root) == ["create", "install"]


def test_one_failed_check_fails_the_run_but_stops_no_other(root, monkeypatch):
    ran = []

    def call(command, cwd):
        ran.append(command[0].stem)
        return command[0].stem == "mypy"

    monkeypatch.setattr(bootstrap, "missing_programs", lambda packages: [])
    monkeypatch.setattr(subprocess, "call", call)
    assert bootstrap.check(Rehearsal(root), []) == 1
    assert ran == ["ruff", "ruff", "mypy", "lint-imports", "python", "parlour", "pytest"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no system libraries to install")
def test_node_is_installed_for_the_site_alone(root, monkeypatch):
    events = []
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(bootstrap, "install_system_packages", lambda p: not events.extend(p))
    monkeypatch.setattr(subprocess, "call", lambda command: 69)
    monkeypatch.setattr(os, "execv", lambda _, command: events.append(command[-1]))
    for command in ("othello", "web"):
        bootstrap.run(Rehearsal(root), [command])
    assert events == ["othello", "nodejs", "npm", "web"]
