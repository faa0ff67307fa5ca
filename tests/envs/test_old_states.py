import subprocess
import sys
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures" / "pacman"

PROGRAM = """
import pickle, sys
with open(sys.argv[1], "rb") as file:
    saved, actions, rewards = pickle.load(file)

from parlour.envs import PacmanEnv
env = PacmanEnv()
env.reset(seed=99)
env.restore_state(pickle.loads(pickle.dumps(saved)))
assert b"parlour.pacman.state" not in pickle.dumps(saved)
assert [env.step(action)[1] for action in actions] == rewards and any(rewards)
"""


def test_a_state_of_version_1_loads_before_parlour_is_imported_and_plays_on_the_same():
    command = [sys.executable, "-c", PROGRAM, FIXTURES / "state-v1.pickle"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=100)
    assert (done.returncode, done.stderr) == (0, "")
