import pytest

from parlour.othello import Engine


@pytest.fixture(scope="session", autouse=True)
def engine():
    """One engine with no limits of its own. It also fills the cache before kernels are imported."""
    shared = Engine(memory_mib=16)
    shared.prepare()
    return shared


@pytest.fixture(scope="session")
def boards(random_game):
    """Unfinished positions from seeded random games, with so many empty squares."""

    def with_empties(empties, count):
        found = (board for seed in range(count) for board in random_game(seed).boards)
        return [board for board in found if board.empties == empties and not board.is_over()]

    return with_empties


@pytest.fixture(scope="session")
def plain_search():
    """The search's plain twin: alpha-beta with no table, ordering or special cases."""

    def value(board, depth=64, evaluate=None, alpha=-65, beta=65):
        moves = board.legal_moves()
        if not moves:
            return board.final_margin()
        if depth == 0:
            return evaluate(board)
        for move in moves:
            child = board.play(move)
            child_depth = depth - (board.empties - child.empties)
            alpha = max(alpha, -value(child, child_depth, evaluate, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha

    return value
