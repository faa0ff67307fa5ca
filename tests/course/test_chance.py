"""The judges of random algorithms: luck must cost no marks, and earn none."""

from pathlib import Path
from random import Random
from runpy import run_path

import pytest

from parlour.course.exercises import built_in_exercises
from parlour.course.exercises._properties import is_plausible

EXERCISES = built_in_exercises()


def solutions(name):
    return run_path(str(Path(__file__).parent / "solutions" / f"{name}.py"))


@pytest.mark.parametrize("chance", [0, 0.001, 0.1, 0.5, 0.99, 1])
def test_fair_counts_are_plausible(chance):
    dice = Random(1)
    for trials in [0, 1, 5, 50, 500] * 40:
        assert is_plausible(sum(dice.random() < chance for _ in range(trials)), trials, chance)


@pytest.mark.parametrize(("count", "chance"), [(1, 0), (1499, 1), (0, 0.05), (900, 0.5)])
def test_unfair_counts_are_not(count, chance):
    assert not is_plausible(count, 1500, chance)


@pytest.mark.parametrize("name", ["q_table", "particles", "monte_carlo"])
def test_a_learners_own_luck_changes_no_mark(marker, name):
    source = f"import random\nrandom.seed(7)\n{solutions(name)['RIGHT'][1]}"
    assert marker.verdict(EXERCISES[name], source, seed=3).passed


def test_an_evaluation_earns_more_the_more_it_wins(marker):
    careless = solutions("evaluation")["NEAREST"].replace("2 - gap", "1 - gap")
    verdict = marker.verdict(EXERCISES["evaluation"], careless)
    wins = int(verdict.got.split()[0])
    assert 30 < wins < 80
    assert verdict.points == pytest.approx(4 * (wins - 30) / 50)


def test_a_sound_tree_that_returns_the_wrong_move_earns_some_marks(marker):
    source = solutions("monte_carlo")["DICTS"].replace("return max(", "return min(")
    verdict = marker.verdict(EXERCISES["monte_carlo"], source)
    assert 0 < verdict.points < 4
    assert "most visits" in verdict.expected
