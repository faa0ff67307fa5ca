"""The engine and the rules confirm the lessons and the daily puzzles."""

import hashlib
import re
from datetime import date, timedelta

import pytest

from parlour.app.othello.daily.puzzle import daily_board
from parlour.app.othello.lessons import task as points
from parlour.app.othello.lessons.solving import refusal
from parlour.app.othello.lessons.syllabus import LESSONS
from parlour.othello.board import Colour, parse_move
from parlour.othello.engine import Engine
from parlour.othello.player import Request
from parlour.othello.symmetry import position_key

TASKS = {
    f"{it.key}/{number}": task for it in LESSONS.values() for number, task in enumerate(it.tasks, 1)
}
CLEARLY_WORSE = 4
MONDAY, WEEKS = date(2026, 12, 28), 53
each_task = pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)


@pytest.fixture(scope="module")
def engine():
    return Engine(memory_mib=8, exact_empties=14)


def scores(engine, board):
    engine.clear()
    request = Request(max_depth=12 if board.empties > 50 else 9)  # The first moves lie closest.
    return {it.move: it.score for it in engine.score_moves(board, request)}


def test_the_lessons_keep_their_addresses_and_sizes():
    keys = "rules fewer corners x-squares stable mobility quiet edges tempo parity counting opening"
    assert list(LESSONS) == keys.split()
    assert all(3 <= len(it.tasks) <= 6 for it in LESSONS.values())
    assert len({position_key(it.board) for it in TASKS.values()}) == len(TASKS)


@each_task
def test_accepted_moves_are_best_and_all_others_clearly_worse(engine, task):
    found = scores(engine, task.board)
    best = max(found.values())
    assert sorted(task.lines) == task.board.legal_moves()
    for move, line in task.lines.items():
        if move in task.answers:
            assert found[move] >= best - 1
        else:
            assert found[move] <= best - CLEARLY_WORSE
            if len(line.moves) == 2 and not (line.board.is_over() or line.board.must_pass()):
                # The reply that is shown must itself be a punishment.
                assert max(scores(engine, line.board).values()) <= best - CLEARLY_WORSE / 2


@each_task
def test_what_is_said_of_a_wrong_try_is_true(task):
    def count(move):
        return task.point.squares(task.board, move).bit_count()

    right = task.answers[0]
    for move in task.lines.keys() - task.answers:
        line = task.lines[move]
        assert re.search("[a-h][1-8]", refusal(task, line))
        if line.board.is_over():
            assert line.board.final_margin(Colour.BLACK) < 0
        elif task.point in (points.FLIPS, points.STABLE):
            assert count(move) < count(right)
        elif task.point is points.MOBILITY:
            assert count(move) > max(count(right), 1)
        elif task.point in (points.QUIET, points.TEMPO):
            assert count(move) > count(right) == 0
        elif task.point is points.EDGE:
            assert line.board.colour_at(parse_move(task.shaded)) is Colour.WHITE


@each_task
def test_a_score_in_the_praise_is_the_lines(task):
    end = task.lines[task.answers[0]].board
    for pair in re.findall(r"(\d\d)(?:-| discs to )(\d\d)", task.praise):
        assert end.is_over()
        assert [end.count(it) for it in Colour] == [*map(int, pair)]


def test_one_move_wins_each_daily_puzzle_and_they_grow_through_the_week(engine):
    boards = [daily_board(MONDAY + timedelta(day)) for day in range(7 * WEEKS)]
    assert [it.empties for it in boards] == [4, 5, 6, 7, 8, 10, 12] * WEEKS
    assert len({*map(position_key, boards)}) == len(boards)
    for board in boards:
        best, second, *_rest = engine.solve_moves(board)
        assert best.score > 0 >= second.score


def test_no_days_puzzle_ever_changes():
    boards = [str(daily_board(MONDAY + timedelta(day))) for day in range(-400, 2500, 3)]
    assert len(set(boards)) == len(boards)
    assert hashlib.sha256("".join(boards).encode()).hexdigest()[:16] == "06106bdcc3e3a970"
