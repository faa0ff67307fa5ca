import subprocess
import sys

SCRIPT = """
import importlib, pkgutil, sys
absent = "blessed typer rich numba numpy psutil matplotlib platformdirs filelock"
sys.modules.update(dict.fromkeys(absent.split()))
import parlour.app.othello as package
for module in pkgutil.walk_packages(package.__path__, "parlour.app.othello."):
    print(importlib.import_module(module.name).__name__)
"""


def test_every_module_imports_without_the_desktops_packages():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert done.stderr == ""
    assert "parlour.app.othello.games.my_games" in done.stdout.split()


def test_the_home_page_finds_a_game_to_continue_without_the_rules():
    script = "import sys, parlour.app.othello.games.unfinished; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "parlour.app.othello.games.stored" in done.stdout.split()
    assert "parlour.othello" not in done.stdout.split()
