import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from parlour.envs import OthelloEnv
from parlour.errors import ParlourError
from parlour.othello import PASS, Board, Colour, IllegalMoveError, parse_move


def final_rewards(env):
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        assert (terminated, truncated) == (True, False)
        env.step(None)
    return rewards


# PettingZoo's own board games are excused from these two by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
def test_it_passes_pettingzoos_tests():
    api_test(OthelloEnv(render_mode="ansi"), num_cycles=200)
    seed_test(OthelloEnv)


@pytest.mark.parametrize("seed", range(5))
def test_observations_masks_and_rewards_follow_the_rules(seed):
    env, board, rng = OthelloEnv(), Board(), random.Random(seed)
    while not board.is_over():
        for agent, colour in zip(env.possible_agents, Colour, strict=True):
            seen, to_move = env.observe(agent), colour is board.turn
            cells = [board.colour_at(square) for square in range(64)]
            assert (env.agent_selection == agent) == to_move
            assert seen["observation"].reshape(64, 2).tolist() == [
                [cell is colour, cell is colour.opponent] for cell in cells
            ]
            assert list(seen["action_mask"].nonzero()[0]) == board.legal_moves() * to_move
        assert env.last()[1:4] == (0, False, False)
        move = rng.choice(board.legal_moves())
        env.step(np.int64(move))
        board = board.play(move)
    result = np.sign(board.count(Colour.BLACK) - board.count(Colour.WHITE))
    assert final_rewards(env) == {"player_0": result, "player_1": -result}


def test_a_draw_rewards_zero():
    env = OthelloEnv()
    env.reset(options={"position": "XO------" + "-" * 53 + "OOO X"})
    env.step(parse_move("c1"))
    assert final_rewards(env) == {"player_0": 0, "player_1": 0}
    with pytest.raises(ParlourError, match="reset"):
        env.step(None)


def test_a_forced_pass_is_the_only_action():
    env = OthelloEnv()
    env.reset(options={"position": "XO" + "-" * 62 + " O"})
    assert list(env.last()[0]["action_mask"].nonzero()[0]) == [PASS]
    env.step(PASS)
    assert env.agent_selection == "player_0"


def test_an_illegal_action_changes_nothing():
    env = OthelloEnv(render_mode="ansi")
    for action, error in ((0, IllegalMoveError), (PASS, IllegalMoveError), (65, ParlourError)):
        with pytest.raises(error):
            env.step(action)
    assert (env.board, env.agent_selection) == (Board(), "player_0")
    assert env.render().splitlines()[4] == "4 - - - O X - - -"


def test_a_finished_position_is_refused():
    with pytest.raises(ParlourError, match="already over"):
        OthelloEnv().reset(options={"position": "X" * 64 + " O"})
