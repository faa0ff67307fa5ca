"""Each example strategy is run by the command in its own docstring, without the window."""

import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = [
    path for kind in ("ghost", "pacman", "othello") for path in ROOT.glob(f"examples/{kind}_*.py")
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_plays(parlour, example):
    game, option, spec = re.search(
        r"^parlour (\w+) (\S+) (\S+)$", example.read_text(), re.M
    ).groups()
    assert example.name in spec
    if game == "pacman":
        done = parlour(game, "sim", option, spec, "--max-ticks", 900, "--json", cwd=ROOT)
    else:
        done = parlour(game, "best", "f5d6c3", "--player", spec, "--json", cwd=ROOT)
    assert done.returncode == 0, done.stderr
    answer = json.loads(done.stdout)
    assert answer["score"] > 0 if game == "pacman" else answer["move"] in "d3 f3 f4 g5"


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("examples/*.py"))], ids=lambda path: path.stem
)
def test_an_example_imports_only_what_is_promised(page):
    """People copy these, and their copies must keep working."""
    promised = (ROOT / "tests" / "fixtures" / "public_interface.txt").read_text("utf-8")
    imports = re.findall(r"^from (parlour\S*) import (.+)$", page.read_text("utf-8"), re.M)
    used = {f"{module}.{name}" for module, names in imports for name in names.split(", ")}
    assert used <= set(re.findall(r"^[\w.]+", promised, re.M))


def test_the_manual_links_every_example():
    manual = (ROOT / "docs/strategies.md").read_text(encoding="utf-8")
    linked = {ROOT / name for name in re.findall(r"\(\.\./(examples/\w+\.py)\)", manual)}
    assert linked == set(EXAMPLES)
