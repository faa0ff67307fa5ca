import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.othello import PASS, Board, ClassicPlayer, Game, Request, move_name, parse_position
from parlour.othello.classic import WIN, Search
from parlour.othello.heuristics import HEURISTICS


@pytest.mark.parametrize("algorithm", [Search.minimax, Search.alpha_beta])
@pytest.mark.parametrize(
    ("transcript", "values", "move"),
    [
        ("", [0, 9, -13, 11, 0], "d3"),
        ("f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6", [-19, 16, -5, 25, -19], "a3"),
        ("c4c3f5b4a4a5b2a3 pass", [42, 63, 34, 64, 50], "f4"),
    ],
)
def test_values_from_an_independent_search(algorithm, transcript, values, move):
    board = parse_position(transcript).board
    results = [algorithm(Search(), board, depth) for depth in range(5)]
    assert [result.score for result in results] == values
    assert move_name(results[4].line[0]) == move


@given(
    seed=st.integers(),
    plies=st.integers(0, 62),
    depth=st.integers(1, 3),
    name=st.sampled_from(list(HEURISTICS)),
)
def test_pruning_changes_neither_value_nor_line(random_game, seed, plies, depth, name):
    board = random_game(seed, plies).board
    plain, pruned = Search(HEURISTICS[name]), Search(HEURISTICS[name])
    assert pruned.alpha_beta(board, depth) == plain.minimax(board, depth)
    assert pruned.nodes <= plain.nodes


def test_minimax_visits_every_node_and_alpha_beta_far_fewer():
    plain, pruned = (
        ClassicPlayer(4, pruning=pruning).choose(Game(), Request()) for pruning in (False, True)
    )
    assert plain.nodes == 1 + 4 + 12 + 56 + 244
    assert pruned.nodes < plain.nodes / 2


def test_a_pass_uses_up_a_ply():
    board = parse_position("c4c3f5b4a4a5b2a3").board
    assert Search().alpha_beta(board, 1) == (-42, (PASS,))


def test_a_finished_game_is_recognised_before_the_depth_limit():
    choice = ClassicPlayer(1).choose(parse_position("c4c5c6c3c2d6e6b2"), Request())
    assert (move_name(choice.move), choice.score) == ("a1", WIN + 64)
    assert Search().alpha_beta(Board(own=1, other=1 << 62), 0).score == 0


@pytest.mark.parametrize(
    ("limits", "depth"),
    [
        ({"max_depth": 2}, 2),
        ({"max_depth": 9}, 4),
        ({"max_seconds": -1}, 1),
        ({"clock_seconds": -1, "increment_seconds": 60}, 1),
        ({"clock_seconds": 3600}, 4),
    ],
)
def test_a_request_can_only_lower_the_depth(limits, depth):
    assert ClassicPlayer(4).choose(Game(), Request(**limits)).depth == depth


def test_a_stopped_search_answers_with_its_last_finished_depth():
    def stop_after_depth_three(choice):
        if choice.depth == 3:
            request.stop.set()

    request = Request(report=stop_after_depth_three)
    assert ClassicPlayer(60).choose(Game(), request) == ClassicPlayer(3).choose(Game(), Request())
