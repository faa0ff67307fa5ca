import runpy
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.pacman import Game, Options
from parlour.pacman.rules.difficulty import DEFAULT_DIFFICULTY, find_difficulty

NEWCOMER = Path(__file__).parents[3] / "benchmarks" / "pacman_newcomer.py"


def test_a_newcomer_usually_clears_level_one_at_the_default():
    model, options = runpy.run_path(str(NEWCOMER)), find_difficulty(DEFAULT_DIFFICULTY).options()
    games = [(Game(seed=seed, options=options), model["Newcomer"](seed)) for seed in range(10)]
    assert sum(model["clears_level"](*game) for game in games) >= 6


def test_arcade_is_the_original_with_pass_through():
    assert find_difficulty("arcade").options(5) == Options(5, 3, 100, pass_through=True)


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(ParlourError, match="choose easy, normal, hard, arcade"):
        find_difficulty("nightmare")
