import subprocess
import sys
from contextlib import closing

import gymnasium
import numpy as np
import psutil
import pytest
from gymnasium.utils.env_checker import data_equivalence

from parlour.envs import MazeSet, PacmanEnv, PacmanVectorEnv
from parlour.errors import ParlourError
from parlour.pacman.ghosts.atlas import Atlas

FAULTY = """
import multiprocessing
class Faulty:
    def choose(self, junction, dice):
        if multiprocessing.parent_process() and junction.maze.name == "snug":
            raise KeyError("lost my way")
        return next(iter(junction.exits))
"""


def workers():
    return [each for each in psutil.Process().children() if "spawn_main" in str(each.cmdline())]


def actions(steps, games):
    return np.random.default_rng(0).integers(4, size=(steps, games))


@pytest.mark.parametrize(
    ("count", "options"),
    [
        (1, {"lives": 1, "frame_skip": 8}),
        (2, {"maze": MazeSet("test", (13, 11)), "sticky_actions": 0.25, "max_steps": 25}),
        (2, {"maze": MazeSet(size=(22, 22)), "observation": "full", "lives": 1, "frame_skip": 9}),
        (1, {"maze": MazeSet(size=(11, 11)), "observation": "contrast", "max_steps": 99}),
    ],
)
def test_every_step_is_what_gymnasiums_vector_of_single_environments_gives(count, options):
    twin = gymnasium.make_vec("parlour/Pacman-v0", 3, "sync", **options)
    with closing(PacmanVectorEnv(3, count, **options)) as envs:
        assert envs.observation_space == twin.observation_space
        assert envs.action_space == twin.action_space
        ours = [envs.reset(seed=7, options={"level": 2})]
        theirs = [twin.reset(seed=7, options={"level": 2})]
        for row in actions(200, 3):
            ours.append(envs.step(row))
            theirs.append(twin.step(row))
        assert np.array_equal(envs.action_masks(), twin.call("action_masks"))
        assert envs.replay(2).tape == twin.call("replay")[2].tape
    assert data_equivalence(ours, theirs, exact=True)
    assert np.any([step[2] | step[3] for step in ours[1:-1]], axis=0).all()


def test_a_mask_resets_some_games_with_their_own_seeds():
    envs, twin = PacmanVectorEnv(2, render_mode="rgb_array"), PacmanEnv(render_mode="rgb_array")
    before, _ = envs.reset(seed=0)
    after, info = envs.reset(seed=[8, 9], options={"reset_mask": np.array([False, True])})
    assert np.array_equal(after, [before[0], twin.reset(seed=9)[0]])
    assert info["_score"].tolist() == [False, True]
    assert np.array_equal(envs.render()[1], twin.render())


def test_games_on_many_mazes_keep_their_searches(monkeypatch):
    envs, made, make = PacmanVectorEnv(12, maze=MazeSet()), [], Atlas.__init__
    envs.reset(seed=0)
    monkeypatch.setattr(Atlas, "__init__", lambda *both: made.append(make(*both)))
    for row in actions(20, 12):
        envs.step(row)
    assert made == []


@pytest.mark.parametrize(
    ("arguments", "options", "word"),
    [
        ((0,), {}, "num_envs"),
        (("8",), {}, "num_envs"),
        ((2, 3), {}, "workers"),
        ((2, None), {}, "workers"),
        ((2, 2), {"ghosts": None}, "ghosts"),
        ((2,), {"frameskip": 2}, "frameskip"),
    ],
)
def test_unfit_options_are_refused(arguments, options, word):
    with pytest.raises(ParlourError, match=word):
        PacmanVectorEnv(*arguments, **options)


def test_unfit_calls_are_refused_and_change_nothing():
    envs, twin = PacmanVectorEnv(2), PacmanVectorEnv(2)
    with pytest.raises(ParlourError, match="Reset"):
        envs.step([0, 0])
    envs.reset(seed=1)
    twin.reset(seed=1)
    for bad in (0, [0], [0, 4], [0, -1], [0, 256], [0.5, 1], [0, None], [[0], [0, 1]], "up"):
        with pytest.raises(ParlourError, match="2 actions"):
            envs.step(bad)
    for bad in ({"seed": [1]}, {"seed": -1}, {"options": {"reset_mask": [1]}}, {"options": 3}):
        with pytest.raises(ParlourError):
            envs.reset(**bad)
    assert data_equivalence(envs.step([2, 3]), twin.step([2, 3]), exact=True)
    envs.close()
    with pytest.raises(ParlourError, match="closed"):
        envs.step([0, 0])


def test_a_workers_error_comes_back_and_its_death_is_reported(tmp_path):
    (tmp_path / "faulty.py").write_text(FAULTY)
    earlier, ghosts = workers(), f"navigation={tmp_path / 'faulty.py'}:Faulty"
    with closing(PacmanVectorEnv(2, 2, maze="snug", ghosts=ghosts)) as envs:
        with pytest.raises(Exception, match="lost my way") as caught:
            envs.reset(seed=0)
        assert "games 1 to 1" in caught.value.__notes__[-1]
        with pytest.raises(ParlourError, match="Reset"):
            envs.step([0, 0])
        (worker,) = set(workers()) - set(earlier)
        worker.kill()
        with pytest.raises(ParlourError, match="games 1 to 1 died"):
            envs.reset()


def test_workers_end_with_a_parent_that_is_killed():
    program = (
        "from parlour.envs import PacmanVectorEnv; envs = PacmanVectorEnv(2, 2); envs.reset();"
        "print(flush=True); input()"
    )
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        assert any(
            "spawn_main" in str(each.cmdline()) for each in psutil.Process(parent.pid).children()
        )
        parent.kill()
        # The worker shares the parent's output, which therefore ends only once both have gone.
        assert parent.communicate(timeout=60)[0] == b""


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    script = tmp_path / "train.py"
    script.write_text("from parlour.envs import PacmanVectorEnv\nPacmanVectorEnv(2, 2)")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert "under if __name__" in done.stderr.splitlines()[-1]
