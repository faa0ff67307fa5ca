import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from parlour.envs import OthelloEnv, OthelloVectorEnv, OthelloVersusEnv, PacmanVectorEnv
from parlour.othello import PASS, Board, IllegalMoveError, ParlourError, parse_position

MUST_PASS = "c4c3f5b4a4a5b2a3"
ONE_FROM_A_WIPEOUT = "e6f4e3f6g5d6e7f5"
ONE_FROM_A_DRAW = f"-OX{'X' * 29}{'O' * 32} X"


def test_every_step_is_what_the_single_environment_gives():
    starts = [MUST_PASS, ONE_FROM_A_WIPEOUT, ONE_FROM_A_DRAW, "f5", *[None] * 12]
    envs, twins = OthelloVectorEnv(len(starts)), [OthelloEnv() for _ in starts]
    observations, _ = envs.reset(options={"position": starts})
    for twin, start in zip(twins, starts, strict=True):
        twin.reset(options={"position": start})
    envs.action_space.seed(0)
    results, passes = set(), 0
    for _ in range(200):
        actions = envs.action_space.sample(observations["action_mask"])
        observations, rewards, terminated, truncated, info = envs.step(actions)
        assert observations in envs.observation_space
        assert not truncated.any()
        for row, twin in enumerate(twins):
            mover = twin.agent_selection
            if twin.terminations[mover]:
                twin.reset()
            else:
                twin.step(actions[row])
                passes += actions[row] == PASS
            seen = {key: batch[row] for key, batch in observations.items()}
            assert data_equivalence(seen, twin.observe(twin.agent_selection), exact=True)
            assert (envs.board(row), f"player_{info['player'][row]}") == (
                twin.board,
                twin.agent_selection,
            )
            assert (rewards[row], terminated[row]) == (
                twin.rewards[mover],
                twin.terminations[mover],
            )
            if terminated[row]:
                assert info["_margin"][row]
                assert info["margin"][row] == twin.infos[mover]["margin"]
                results.add(rewards[row])
    assert results == {-1, 0, 1}
    assert passes > 5


@pytest.mark.parametrize(
    ("position", "action", "reason"),
    [("f5", 0, "flips no disc"), ("f5", 37, "taken"), ("f5", PASS, "pass"), (MUST_PASS, 0, "a1")],
)
def test_an_illegal_action_names_its_game_and_no_game_moves(position, action, reason):
    envs, board = OthelloVectorEnv(2), parse_position(position).board
    envs.reset(options={"position": [None, position]})
    with pytest.raises(IllegalMoveError, match=f"Game 1, at {board}: .*{reason}"):
        envs.step([37, action])
    assert [envs.board(0), envs.board(1)] == [Board(), board]


def test_unfit_calls_are_refused_and_change_nothing():
    envs = OthelloVectorEnv(2)
    envs.reset(options={"position": "f5"})
    for bad in (43, [43], [43, 65], [43, -1], [43, 43 + 2**32], [43.0, 43], [43, None]):
        with pytest.raises(ParlourError, match="2 actions"):
            envs.step(bad)
    for bad in (["d3"], ["d3", "a1"], 7, f"{'X' * 64} X"):
        with pytest.raises(ParlourError):
            envs.reset(options={"position": bad})
    assert envs.board(0) == envs.board(1) == parse_position("f5").board
    with pytest.raises(ParlourError, match="num_envs"):
        OthelloVectorEnv(0)


def test_a_mask_resets_some_games_and_observations_are_the_callers_to_keep():
    envs, twin = OthelloVectorEnv(2, "ansi"), OthelloEnv("ansi")
    first, _ = envs.reset()
    moved, *_ = envs.step(np.array([37, 37], np.uint8))
    after, _ = envs.reset(options={"reset_mask": np.array([False, True])})
    assert np.array_equal(after["observation"], [moved["observation"][0], first["observation"][1]])
    assert not np.array_equal(first["observation"], moved["observation"])
    assert envs.render()[1] == twin.render() != envs.render()[0]


def test_make_vec_gives_the_fast_environments_and_keeps_an_opponent_seated():
    assert type(gymnasium.make_vec("parlour/OthelloSelfPlay-v0", 2)) is OthelloVectorEnv
    assert type(gymnasium.make_vec("parlour/Pacman-v0", 2, maze="snug")) is PacmanVectorEnv
    versus = gymnasium.make_vec("parlour/Othello-v0", 2, opponent="classic:depth=1")
    versus.reset(seed=0)
    assert versus.step(np.array([37, 37]))[0]["observation"].sum() == 2 * 6


@pytest.mark.parametrize("kind", [OthelloVersusEnv, OthelloVectorEnv, PacmanVectorEnv])
def test_the_action_space_samples_all_that_the_masks_allow_and_nothing_else(kind):
    env = kind() if kind is OthelloVersusEnv else kind(3)
    env.reset(seed=0)
    env.action_space.seed(0)
    masks = env.action_masks()
    samples = np.array([env.action_space.sample(masks) for _ in range(60)]).reshape(60, -1)
    for mask, drawn in zip(np.atleast_2d(masks), samples.T, strict=True):
        assert set(drawn) == set(np.flatnonzero(mask))


def test_a_second_process_loads_the_kernels_from_the_cache():
    program = """
import sys, parlour.envs
assert "numba" not in sys.modules
envs = parlour.envs.OthelloVectorEnv(2)
envs.reset()
envs.step([37, 37])
from parlour.envs.vector.othello_kernels import first_illegal, observe, play
print([len(kernel.stats.cache_hits) for kernel in (first_illegal, observe, play)])
"""
    envs = OthelloVectorEnv(1)
    envs.step([37])
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "[1, 1, 1]\n", done.stderr
