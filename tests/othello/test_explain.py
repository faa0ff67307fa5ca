import pytest

from parlour.errors import ParlourError
from parlour.othello import Board, ClassicPlayer, Request, move_name, parse_position
from parlour.othello.classic import Search, SearchStoppedError
from parlour.othello.explain import explain
from parlour.othello.heuristics import HEURISTICS


@pytest.mark.parametrize(
    ("transcript", "move", "score"),
    [("", "d3", 0), ("f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6", "a3", -19)],
)
def test_it_finds_the_known_values(transcript, move, score):
    explanation = explain(parse_position(transcript).board, ClassicPlayer(4))
    assert (move_name(explanation.line[0]), explanation.root.score) == (move, score)


@pytest.mark.parametrize("heuristic", [*HEURISTICS.values(), lambda board: board.own % 17])
@pytest.mark.parametrize("pruning", [True, False])
@pytest.mark.parametrize("plies", [7, 30, 58])
def test_it_records_the_players_own_search(random_game, heuristic, pruning, plies):
    game, player = random_game(plies, plies), ClassicPlayer(3, heuristic, pruning)
    choice, explanation = player.choose(game, Request()), explain(game.board, player)
    branches = list(explanation.root.walk())
    assert (explanation.root.score, tuple(explanation.line)) == (choice.score, choice.line)
    assert sum(not it.pruned for it in branches) == explanation.visited == choice.nodes
    assert pruning or explanation.pruned == 0
    for leaf in (it for it in branches if not (it.children or it.pruned)):
        assert sum(term.value for term in explanation.terms(leaf.board)) == leaf.score


@pytest.mark.parametrize("transcript", ["f5d6c3", "c4c3f5b4a4a5b2a3"])
def test_bounds_and_cuts_hold_against_minimax(transcript):
    explanation = explain(parse_position(transcript).board, ClassicPlayer(4))
    assert explanation.pruned

    def check(branch, depth):
        is_mover = branch.board.turn is explanation.colour
        value = Search().minimax(branch.board, depth).score * (1 if is_mover else -1)
        holds = {"=": value == branch.score, "<=": value <= branch.score}
        assert holds.get(branch.bound, value >= branch.score)
        if branch.children:
            assert [child.move for child in branch.children] == branch.board.legal_moves()
        for child in branch.children:
            assert child.board == branch.board.play(child.move)
            if child.pruned:
                assert branch.bound == (">=" if is_mover else "<=")
            else:
                check(child, depth - 1)

    check(explanation.root, 4)


def test_it_can_be_stopped():
    with pytest.raises(SearchStoppedError):
        explain(Board(), ClassicPlayer(20), lambda: True)


def test_a_tree_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("parlour.othello.explain.MAX_POSITIONS", 50)
    with pytest.raises(ParlourError, match="over 50 positions"):
        explain(Board(), ClassicPlayer(20))
