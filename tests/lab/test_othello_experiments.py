import math
import random
from statistics import geometric_mean

import pytest

from parlour.errors import ParlourError
from parlour.lab.heuristics import compare_heuristics
from parlour.lab.patterns import LearnedPatterns
from parlour.lab.pruning import (
    MIDGAME_EMPTIES,
    Depths,
    OrderedSearch,
    compare_pruning,
    midgame,
    moves_per_position,
)
from parlour.othello import Board, Engine, Game
from parlour.othello.classic import Search
from parlour.support.parallel import Workers

ALONE = Workers(1)


@pytest.fixture(scope="module")
def boards():
    chance = random.Random(5)
    return [midgame(chance) for _ in range(3)]


def tree_size(board, depth):
    moves = board.legal_moves() if depth else []
    return 1 + sum(tree_size(board.play(move), depth - 1) for move in moves)


def test_nodes_are_counted_for_each_search_beside_the_ideals(boards):
    assert all(board.empties in MIDGAME_EMPTIES for board in boards)
    rows = {(r.search, r.depth): r for r in compare_pruning(3, Depths(3, 3, 4), 5, ALONE)}
    nodes = {key: row.nodes.value for key, row in rows.items()}
    assert nodes["minimax", 3] == pytest.approx(geometric_mean(tree_size(b, 3) for b in boards))
    assert nodes["minimax", 3] > nodes["alpha-beta", 3] > nodes["ordered", 3]
    assert rows["engine", 4].branching.value ** 4 == pytest.approx(nodes["engine", 4])
    growth = math.sqrt(nodes["engine", 4] / nodes["engine", 2])
    assert rows["engine", 4].growth.value == pytest.approx(growth)
    assert nodes["b^(d/2)", 4] == pytest.approx(nodes["b^d", 2])


def test_b_at_the_start_follows_from_the_twelve_two_move_openings():
    assert moves_per_position([Board()]) == pytest.approx(math.sqrt(12))


def test_ordering_changes_no_score(boards):
    for board in boards:
        assert OrderedSearch().alpha_beta(board, 3).score == Search().minimax(board, 3).score


def test_the_classic_search_with_patterns_agrees_with_the_unselective_engine(boards):
    engine, search = Engine(depth=2, selective=False, memory_mib=1), Search(LearnedPatterns())
    for board in boards:
        expected = engine.choose(Game.of(start=board)).score
        assert search.alpha_beta(board, 2).score / 100 == pytest.approx(expected, abs=0.011)


def test_each_heuristic_meets_each_earlier_one():
    steps = []
    rows = compare_heuristics(
        ["discs", "DISCS", "patterns"], 1, 3, 0, ALONE, lambda *step: steps.append(step)
    )
    twins, learned, _ = rows
    assert (twins.heuristic, twins.opponent, learned.heuristic) == ("DISCS", "discs", "patterns")
    assert (twins.games, twins.score.value, twins.margin.value) == (6, 0.5, 0)
    assert learned.wins > learned.losses
    assert steps == [(done, 9) for done in range(1, 10)]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["discs"], "at least two"),
        (["discs", "pattern"], "called patterns"),
        (["discs", "weights,pruning=off"], "comma"),
    ],
)
def test_unfit_heuristics_are_refused(names, message):
    with pytest.raises(ParlourError, match=message):
        compare_heuristics(names, 1, 2)
