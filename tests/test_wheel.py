"""The built wheel, run away from the clone. It borrows only its dependencies from here."""

import json
import os
import re
import runpy
import subprocess
import sys
import tomllib
import zipfile
from functools import partial
from importlib.metadata import packages_distributions
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from parlour.course.similarity.shapes import Shape

ROOT = Path(__file__).resolve().parents[1]

WHERE = "import parlour; print(parlour.__file__)"


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_in(package):
    paths = (path for path in package.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(package) for path in paths if path.is_file()}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output_of(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture
def installed(wheel, tmp_path):
    target = tmp_path / "mes jeux préférés"
    options = ("--no-deps", "--no-index", "--no-compile", "--target", target)
    output_of(sys.executable, "-m", "pip", "install", *options, wheel)
    return target


def test_every_library_that_is_imported_or_run_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    lines = project["dependencies"] + extras["rl"] + extras["cluster"]
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    declared |= {"parlour", "llvmlite"}  # Numba chooses its own version.
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    used = set(re.findall(r'(?:^ *import |^ *from |"-m", ")(\w+)', source, re.MULTILINE))
    providers = packages_distributions()
    libraries = used & providers.keys()
    assert {"numpy", "pip"} < libraries
    for library in libraries:
        assert declared & set(map(canonicalize_name, providers[library])), library


def test_no_file_holds_half_of_a_solution_to_an_exercise(wheel):
    with zipfile.ZipFile(wheel) as archive:
        texts = {it: archive.read(it).decode() for it in archive.namelist() if it.endswith(".py")}
    taught = re.compile(r"/(course|examples|agents)/|/(pathfinding|astar|classic|heuristics)\.py")
    runs = {it: set(Shape({it: text}).runs) for it, text in texts.items() if taught.search(it)}
    everything = "\n".join(texts.values())
    for path in (ROOT / "tests" / "course" / "solutions").glob("[a-z]*.py"):
        for code in runpy.run_path(str(path))["RIGHT"]:
            shape = Shape({"": code})
            assert code.strip() not in everything
            assert [it for it in runs if len(shape.covered(runs[it])) > len(shape.nodes) / 2] == []


def test_both_games_and_the_engine_run_with_nowhere_to_write(installed, tmp_path):
    (tmp_path / "file").touch()
    blocked = str(tmp_path / "file" / "folder")  # Even root cannot make this.
    variables = {"PYTHONPATH": str(installed), "PARLOUR_DATA": blocked, "PARLOUR_CACHE": blocked}
    run = partial(output_of, cwd=tmp_path, env=os.environ | variables)
    parlour = partial(run, installed / "bin" / "parlour")

    assert json.loads(parlour("pacman", "sim", "--maze", "snug", "--json"))["score"] > 0
    choice = json.loads(parlour("othello", "best", "f5", "--player", "engine:depth=6", "--json"))
    assert choice["move"] in ("d6", "f4", "f6")
    assert choice["depth"] == 6
    assert Path(run(sys.executable, "-c", WHERE).strip()).is_relative_to(installed)
    parlour("othello", "export", "f5", "--picture", "board.png")
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")
    command = [installed / "bin" / "parlour", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | variables) as server:
        address = server.stdout.readline().split()[3].decode()
        with build_opener(ProxyHandler({})).open(f"{address}views/script/view.js") as script:
            server.terminate()
            assert script.status == 200
    examples = {"examples" / path for path in files_in(ROOT / "examples")}
    assert files_in(installed / "parlour") == files_in(ROOT / "src" / "parlour") | examples
