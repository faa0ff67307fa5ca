import importlib
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from parlour.envs import PacmanEnv
from parlour.former_names import FORMER_NAMES

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED = [line.split() for line in (FIXTURES / "modules-1.0.txt").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line[0])
def test_every_name_of_the_first_release_still_imports(line):
    module = importlib.import_module(line[0])
    assert [name for name in line[1:] if not hasattr(module, name)] == []


def test_a_moved_module_is_the_very_same_module():
    moved = {old: new for old, new in FORMER_NAMES.items() if ":" not in old}
    for old, new in moved.items():
        assert importlib.import_module(f"parlour.{old}").__name__ == f"parlour.{new}"


def test_every_way_of_importing_works_in_a_new_process():
    program = """
import parlour.pacman
assert parlour.pacman.game.Game is parlour.pacman.Game
from parlour.pacman import targeting
from parlour.pacman.maze import *
assert Maze is parlour.pacman.Maze and targeting.Scene is parlour.pacman.Scene
import parlour.parallel.workers as workers
assert workers.Workers is parlour.parallel.Workers
assert not hasattr(parlour.pacman.maze, "nothing") and not hasattr(parlour, "nothing")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_state_pickled_by_the_first_release_plays_on_the_same():
    saved, actions, rewards = pickle.loads((FIXTURES / "pacman" / "state-v1.pickle").read_bytes())
    env = PacmanEnv()
    env.reset(seed=99)
    env.restore_state(saved)
    assert [env.step(action)[1] for action in actions] == rewards


def test_a_renamed_field_answers_to_both_names():
    from parlour.othello.training.plan import Generation

    generation = Generation(10, 1, 8, hindsight=0.5)
    assert generation.hindsight == generation.td_lambda == 0.5
