import json
import os
import re
import threading
from pathlib import Path

import numpy as np
import pytest

from parlour.errors import ParlourError
from parlour.othello import PASS, Board, Engine, Game, IllegalMoveError, Request, parse_position
from parlour.othello.board import parse_move
from parlour.othello.engine.limits import DEFAULT_SECONDS, Limits
from parlour.othello.engine.signature import bench
from parlour.othello.engine.weights import SHIPPED_WEIGHTS
from parlour.othello.formats.position import read_problems


def at(board):
    return Game.of(start=board)


@pytest.mark.parametrize("empties", range(1, 10))
def test_the_solver_equals_plain_alpha_beta(engine, boards, plain_search, empties):
    for board in boards(empties, 60 if empties < 8 else 12):
        choice = engine.solve(board)
        assert choice.exact
        assert choice.score == plain_search(board) == -plain_search(board.play(choice.move))


@pytest.mark.parametrize(
    ("empties", "depth"), [(56, 5), (44, 1), (36, 4), (24, 3), (12, 6), (7, 5)]
)
def test_without_selectivity_the_search_equals_plain_alpha_beta(
    engine, boards, plain_search, empties, depth
):
    searcher = Engine(depth=depth, selective=False, memory_mib=1)
    for board in boards(empties, 5):
        searcher.clear()
        expected = round(plain_search(board, depth, engine.evaluate), 2)
        assert searcher.choose(at(board)).score == expected
        searcher.clear()
        assert searcher.score_moves(board)[0].score == expected


# Problems 1-3 and 20-22 of FForum, the French Othello federation's magazine.
@pytest.mark.parametrize(
    ("position", "move", "score"),
    [
        ("--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X", "g8", 18),
        ("-XXXXXX---XOOOO--XOXXOOX-OOOOOOOOOOOXXOOOOOXXOOX--XXOO----XXXXX- X", "a4", 10),
        ("----OX----OOXX---OOOXX-XOOXXOOOOOXXOXXOOOXXXOOOOOXXXXOXO--OOOOOX X", "d1", 2),
        ("XXXOXXXXOXXXXXXXOOXXXXXXOOOXXXXXOOOXXOO-OOOOO---OOOOOOO-OOOOOOO- X", "h5", 6),
        ("OOOOOOOOXOOXXX--XXOOXOO-XOXOOO--XOOOOX--XOOXOO--XOOOOO--XXXX---- O", "g5", 0),
        ("--OOOO--X-OOOOO-XXOOXOXXXOXOXXXXXXXOXXXX-XXOXOXX--OXXX-X----X--- O", "g8", 2),
    ],
)
def test_published_endgames(engine, position, move, score):
    choice = engine.solve(parse_position(position).board)
    assert (choice.move, choice.score) == (parse_move(move), score)


@pytest.mark.parametrize("name", ["fforum-1-19.obf", "fforum-20-39.obf"])
def test_ffo_problems_get_their_published_scores(engine, shared_data, name):
    for problem in read_problems((shared_data / "othello" / "ffo" / name).read_text()):
        choice = engine.solve(problem.board)
        assert choice.score == problem.scores[choice.move] == max(problem.scores.values())
        if problem.board.empties <= 16:
            ranking = engine.solve_moves(problem.board)
            assert {it.move: it.score for it in ranking} == problem.scores


def test_outcomes_and_perfect_lines_agree_with_exact_scores(engine, boards):
    for board in boards(13, 25):
        engine.clear()
        outcome = engine.solve(board, outcome_only=True)
        score = engine.solve(board).score
        assert outcome.score == np.sign(score)
        assert {it.move: np.sign(it.score) for it in engine.solve_moves(board)}[
            outcome.move
        ] == outcome.score
        end = Game.of(engine.perfect_line(board), board).board
        assert end.is_over()
        assert end.final_margin(board.turn) == score


def test_more_threads_than_cores_give_the_scores_of_one(engine, boards):
    crowd = Engine(threads=min(32, 3 * os.cpu_count()), memory_mib=1)
    for board in boards(17, 20):
        choice = crowd.solve(board)
        assert choice.score == engine.solve(board).score
        assert choice.score == -engine.solve(board.play(choice.move)).score
    one, many = (Engine(depth=8, selective=False, threads=it, memory_mib=4) for it in (1, 6))
    for board in boards(35, 5):
        assert many.choose(at(board)).score == one.choose(at(board)).score


@pytest.mark.parametrize("stray", [1 << 27, 1 << 64, -1 << 63])
def test_an_impossible_board_is_refused(engine, stray):
    board = Board(Board().own | stray, Board().other)
    for act in (engine.evaluate, engine.solve, engine.score_moves):
        with pytest.raises(ParlourError, match="two discs on one square"):
            act(board)


def test_the_evaluation_is_the_same_in_every_orientation(engine, random_game):
    def turned(bitboard, mirror):
        cells = np.array([bitboard >> it & 1 for it in range(64)]).reshape(8, 8)
        cells = cells.T if mirror else np.rot90(cells)
        return sum(int(cell) << it for it, cell in enumerate(cells.ravel()))

    for board in random_game(5).boards:
        for mirror in (False, True):
            image = Board(turned(board.own, mirror), turned(board.other, mirror))
            assert engine.evaluate(image) == engine.evaluate(board)


def test_the_evaluation_predicts_exact_scores(engine, boards):
    exact, guessed = zip(
        *((engine.solve(it).score, engine.evaluate(it)) for it in boards(14, 60)), strict=True
    )
    assert np.abs(np.subtract(exact, guessed)).mean() < np.abs(exact).mean() / 2


def test_each_depth_is_reported_with_a_legal_line():
    game, reports = parse_position("f5d6c3"), []
    choice = Engine(depth=7, memory_mib=1).choose(game, Request(report=reports.append))
    assert [it.depth for it in reports] == [1, 2, 3, 4, 5, 6, 7]
    assert (choice.move, choice.score, choice.exact) == (reports[-1].move, reports[-1].score, False)
    assert len(Game.of(choice.line, game.board).moves) >= 5


def test_a_node_limit_holds_and_is_repeatable():
    first, second = (Engine(nodes=50_000, memory_mib=1).choose(Game()) for _ in range(2))
    assert first == second
    assert 50_000 <= first.nodes < 51_000


def test_a_stopped_search_still_gives_a_move(engine):
    stop = threading.Event()
    request = Request(stop, report=lambda choice: choice.depth == 6 and stop.set())
    choice = engine.solve(Board(), request)
    assert choice.move in Board().legal_moves()
    assert not choice.exact


def test_a_time_limit_ends_a_search_that_could_never_finish():
    assert 1 <= Engine(seconds=0.01, memory_mib=1).choose(Game()).depth < 40


def test_a_forced_pass_is_the_move_and_a_finished_game_is_refused():
    engine, game = Engine(depth=3, memory_mib=1), parse_position("c4c3f5b4a4a5b2a3")
    game = game.until(8)
    assert engine.choose(game).move == engine.score_moves(game.board)[0].move == PASS
    with pytest.raises(IllegalMoveError, match="over"):
        engine.choose(parse_position("c4c5c6c3c2d6e6b2a1"))


def test_a_request_can_only_lower_limits():
    own = Limits(depth=6, seconds=2.0)
    assert own.lowered_by(Request(max_depth=20, max_seconds=9), 40) == own
    assert own.lowered_by(Request(max_depth=3, max_seconds=1), 40) == Limits(depth=3, seconds=1)
    assert Limits().lowered_by(Request(), 40).seconds == DEFAULT_SECONDS


@pytest.mark.parametrize("empties", [60, 30, 18, 2])
@pytest.mark.parametrize("clock", [0.0, 0.05, 300.0])
def test_no_move_may_use_up_the_clock(empties, clock):
    request = Request(clock_seconds=clock, increment_seconds=5)
    assert 0 <= Limits().lowered_by(request, empties).seconds <= clock / 2


@pytest.mark.parametrize("clock", [0.3, 5.0, 300.0])
def test_time_is_left_for_the_endgame_even_if_every_move_takes_all_it_may(clock):
    for empties in range(60, 16, -2):
        clock -= Limits().lowered_by(Request(clock_seconds=clock), empties).seconds
    assert clock > 0.002


def test_the_documented_signature_is_the_engine_s():
    manual = (Path(__file__).parents[3] / "docs" / "engine.md").read_text("utf-8")
    documented = re.search(r"signature is \*\*(\d+)\*\*", manual)[1]
    assert sum(it.choice.nodes for it in bench()) == int(documented)


def test_unfit_weights_are_refused(tmp_path):
    path = tmp_path / "weights.npz"
    for content in (b"", b"not weights", SHIPPED_WEIGHTS.read_bytes()[:100_000]):
        path.write_bytes(content)
        with pytest.raises(ParlourError, match="not a Parlour weights file"):
            Engine(weights=path).prepare()
    np.savez(path, version=2)
    with pytest.raises(ParlourError, match="newer Parlour"):
        Engine(weights=path).prepare()


def test_a_processor_without_vector_extensions_gets_the_same_answers(
    engine, boards, parlour, tmp_path
):
    positions = boards(14, 10)
    generic = os.environ | {"NUMBA_CPU_NAME": "generic", "PARLOUR_CACHE": str(tmp_path)}
    text = "\n".join(map(str, positions))
    solved = parlour("othello", "solve", "-", "--json", stdin=text, env=generic)
    assert "Compiling" in solved.stderr
    scores = [json.loads(line)["score"] for line in solved.stdout.splitlines()]
    assert scores == [engine.solve(board).score for board in positions]

    warm = parlour("othello", "bench", "--json", env=generic)
    assert "Compiling" not in warm.stderr
    assert json.loads(warm.stdout)["nodes"] == sum(it.choice.nodes for it in bench())
