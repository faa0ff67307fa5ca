"""What a page needs must work without the libraries that a browser lacks."""

import pkgutil
import subprocess
import sys

import parlour.app

ABSENT = """
import sys
for name in "PIL blessed typer rich numba llvmlite numpy psutil".split():
    sys.modules[name] = None
sys.modules.update(matplotlib=None, platformdirs=None, filelock=None)
"""


def run_bare(program, folder=None):
    command = [sys.executable, "-c", ABSENT + program]
    done = subprocess.run(command, capture_output=True, text=True, cwd=folder)
    assert done.returncode == 0, done.stderr
    return done.stdout


def failing_imports(names):
    return run_bare(f"""
import importlib
for name in {names!r}:
    try:
        importlib.import_module(name)
    except ImportError as error:
        print(name, error)
""").splitlines()


def test_a_module_that_needs_a_library_is_noticed():
    assert len(failing_imports(["parlour.cli.app", "parlour.othello.training.run"])) == 2


def test_both_games_and_their_support_import():
    support = ["plugins", "specs", "storage", "reading", "store", "versioned", "documents"]
    names = ["othello", "pacman", *(f"support.{name}" for name in support)]
    assert failing_imports([f"parlour.{name}" for name in names]) == []


def test_every_module_of_the_application_imports():
    names = [each.name for each in pkgutil.walk_packages(parlour.app.__path__, "parlour.app.")]
    assert {"parlour.app.othello.play.session", "parlour.app.pacman.settings"} < set(names)
    assert failing_imports(names) == []


def test_players_are_made_and_plug_ins_load(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class First:\n    def choose(self, game, request): return game.board.legal_moves()[0]\n"
        "class Eater:\n    def choose(self, view): return next(iter(view.legal_moves()))\n"
    )
    program = """
from parlour import othello, pacman
from parlour.pacman.agents.agent import find_agent
for spec in ("engine", "level:3"):
    othello.make_player(spec)
for spec in ("random", "classic:depth=2", "mine.py:First"):
    print(othello.move_name(othello.ask(othello.make_player(spec), othello.Game()).move))
for spec in ("lookahead", "mine.py:Eater"):
    print(pacman.simulate(pacman.Game(), find_agent(spec), max_ticks=400).ticks)
"""
    by_chance, *others = run_bare(program, tmp_path).split()
    assert by_chance in ("d3", "c4", "f5", "e6")
    assert others == ["d3", "d3", "400", "400"]


def test_a_document_is_kept_without_them_and_without_chardet():
    program = """
sys.modules["chardet"] = None
from parlour.support.documents import Document
from parlour.support.store import MemoryStore
store = MemoryStore()
Document.of(store, "a", 1, dict[str, int], print).update(lambda _: {"count": 3})
print(Document.of(store, "a", 1, dict[str, int], print).load())
"""
    assert run_bare(program) == "{'count': 3}\n"
