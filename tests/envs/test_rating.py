import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

from parlour.envs import OthelloVectorEnv, rate
from parlour.othello import Board, IllegalMoveError, ParlourError, parse_position
from parlour.othello.ladder import trial
from parlour.othello.ladder.rungs import RUNGS, Ladder, Rung

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture(autouse=True)
def few_endgames(monkeypatch):
    endgames = dict(list(trial.read_endgames().items())[:6])
    monkeypatch.setattr(trial, "read_endgames", lambda: endgames)


def first_legal(observations):
    return observations["action_mask"].argmax(1)


def as_policy(rung):
    ladder, chance = Ladder(), Random(0)

    def policy(observations):
        planes = observations["observation"].reshape(-1, 64, 2).transpose(0, 2, 1)
        discs = np.packbits(planes, axis=2, bitorder="little").copy().view("<u8")
        boards = [Board(*pair) for pair in discs.reshape(-1, 2).tolist()]
        moves = {board: ladder.move(rung, board, chance) for board in dict.fromkeys(boards)}
        return [moves[board] for board in boards]

    return policy


def test_a_rung_rates_as_itself_against_its_neighbours():
    rating = rate(as_policy(RUNGS[4]), 96, progress=False)
    low, high = rating.interval
    assert low < RUNGS[4].elo < high < low + 200
    near = [sum(each[1:]) for each in rating.opponents if abs(each.elo - RUNGS[4].elo) < 300]
    assert sum(near) > 64


def test_perfect_endgames_lose_nothing():
    solver = Rung(0, depth=1, exact_empties=16, blur_discs=0.01)
    assert rate(as_policy(solver), 1).discs_lost == 0


def test_a_policy_sees_what_the_environment_shows_and_rates_as_the_same_player_does(capsys):
    space, seen = OthelloVectorEnv(32).observation_space, []

    def policy(observations):
        assert observations in space
        assert observations["action_mask"][:, :64].any(1).all()
        seen.append(observations["observation"])
        return first_legal(observations)

    class First:
        def choose(self, game, request):
            return game.board.legal_moves()[0]

    rating = rate(policy, 41, seed=3)
    assert capsys.readouterr().err.endswith("47 of 47\n")
    assert len(np.unique(seen[0], axis=0)) == 32
    assert rating == trial.rate_contestant(trial.one_by_one(First()), Ladder(), 41, 3, max)
    assert rating != rate(first_legal, 41, progress=False)
    assert capsys.readouterr().err == ""
    assert rating.games == 41
    assert re.match(r"Elo -?\d+ \(95%: -?\d+ to \d+\) on ladder \d+, from 41 games", str(rating))


@pytest.mark.parametrize("action", [27, 64, 65, -1])
def test_an_illegal_action_names_the_position(action):
    with pytest.raises(IllegalMoveError) as caught:
        rate(lambda observations: [action] * 32, 2)
    moves, board = re.match(r"After (\w+), at (.{66}): ", str(caught.value)).groups()
    assert str(parse_position(moves).board) == board


@pytest.mark.parametrize("answer", [None, 3, np.zeros(32), np.zeros((32, 65), int), [[1], 2]])
def test_what_is_not_an_action_for_each_row_is_refused(answer):
    with pytest.raises(ParlourError, match="32 whole numbers"):
        rate(lambda observations: answer, 2)


def test_unfit_arguments_are_refused():
    for policy, games, word in (("level:3", 2, "function"), (first_legal, 0, "games")):
        with pytest.raises(ParlourError, match=word):
            rate(policy, games)


def test_the_example_learns_and_plots(tmp_path):
    options = ["--rounds", "60", "--ratings", "1", "--rating-games", "96"]
    command = [sys.executable, EXAMPLES / "learn_othello.py", *options]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # More only fight the other tests.
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=one_thread)
    (_, before), (after, _) = re.findall(r"95%: (-?\d+) to (-?\d+)", done.stdout)
    assert int(before) < int(after)
    assert (tmp_path / "learn_othello.png").stat().st_size > 5000
