import json
import random
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.othello import Board, Choice, Engine, Game, ask, make_player, parse_position, read_file
from parlour.othello.book.book import SHIPPED_BOOK, Book, load_book, save_book, shipped_book
from parlour.othello.book.exits import Task, search_exits
from parlour.othello.book.growing import Growth
from parlour.othello.symmetry import board_image, move_image
from parlour.support.parallel import Workers

FIXTURES = Path(__file__).parents[1] / "fixtures" / "othello"
WITH_A_PASS, WIPEOUT = "c4c3f5b4a4a5b2a3d2c2f4e2", "c4c5c6c3c2d6e6b2a1"


def scores(book, board):
    return {choice.move: choice.score for choice in book.moves(board)}


def assert_agrees_with_itself(book, keys):
    for board in (Board(*key) for key in keys):
        assert book.moves(board)[0].score == book.entries[board.own, board.other].score / 10
        for move, score in scores(book, board).items():
            if replies := book.moves(board.play(move)):
                assert score == -replies[0].score


def grown(games, size=0, book=None):
    book = book or Book()
    list(Growth(book, 24, 4, Workers(1)).rounds(map(parse_position, games), 1, size))
    return book


def test_the_shipped_book_is_large_level_and_consistent():
    book = shipped_book()
    assert len(book.entries) >= 100_000
    assert len(set(scores(book, Board()).values())) == 1
    assert abs(book.moves(Board())[0].score) <= 1.5  # Perfect play draws.
    assert_agrees_with_itself(book, random.Random(0).sample(sorted(book.entries), 300))


@pytest.mark.parametrize("symmetry", range(8))
def test_a_turned_position_has_the_same_values(symmetry):
    board = parse_position("f5f6e6").board
    turned = {move_image(move, symmetry): it for move, it in scores(shipped_book(), board).items()}
    assert scores(shipped_book(), board_image(board, symmetry)) == turned != {}


def test_it_answers_at_move_10_in_a_year_that_did_not_shape_it(shared_data):
    games = [it.game for it in read_file(shared_data / "othello/wthor/WTH_2019.wtb").records]
    assert sum(bool(shipped_book().moves(it.boards[10])) for it in games) >= 0.8 * len(games)


def test_a_book_grows_through_passes_wipeouts_and_its_own_exits():
    book = grown([WITH_A_PASS, WIPEOUT])
    assert all(book.moves(board) for board in parse_position(WITH_A_PASS).boards)
    assert book.moves(parse_position(WIPEOUT).boards[-2])[0].score == 64
    assert len(grown(["f5d6c3"], 60, book).entries) == 60
    assert_agrees_with_itself(book, book.entries)


def test_an_exit_is_the_best_of_the_moves_that_leave_the_book(random_game):
    boards = [random_game(seed).boards[50] for seed in range(12)]
    for board in (it for it in boards if len(it.legal_moves()) > 2):
        best, second, *_ = Engine(memory_mib=1).solve_moves(board)
        key = board.own, board.other
        entry = search_exits(12, [Task(key, [best.move], None)])[key]
        assert (entry.exit_move != best.move, entry.exit_score) == (True, 10 * second.score)


def test_deepening_reaches_every_exit_that_bears_on_a_value():
    book = grown([], 40)
    list(Growth(book, 24, 6, Workers(1)).rounds([], 1, 0, deepen=True))
    assert len(book.entries) == 40
    assert {it.depth for it in book.entries.values() if it.exit_score == it.score} == {6}
    assert_agrees_with_itself(book, book.entries)


def test_a_search_never_outranks_the_book():
    board = parse_position("f5d6c3d3c4").board
    ranking = shipped_book().overlay(board, [Choice(move, 30.0) for move in board.legal_moves()])
    assert ranking[0].book
    assert sorted(it.move for it in ranking) == board.legal_moves()
    assert {it.move: it.score for it in ranking if it.book} == scores(shipped_book(), board)


def test_the_top_levels_vary_within_the_book_and_the_engine_needs_asking():
    game = parse_position("f5d6")
    choices = [ask(make_player("level:10", seed), game) for seed in range(12)]
    assert all(choice.book for choice in choices)
    assert len({choice.move for choice in choices}) > 1
    assert not ask(make_player("engine:depth=2"), game).book
    assert ask(make_player("engine:depth=2,book=on"), game).book
    assert not ask(make_player("engine:depth=2,book=on"), parse_position(WITH_A_PASS)).book


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_opens_and_is_written_back_the_same(tmp_path, version):
    book = load_book(FIXTURES / f"openings-v{version}.book")
    assert len(book.entries) == 12
    assert_agrees_with_itself(book, book.entries)
    save_book(book, tmp_path / "copy.book")
    assert load_book(tmp_path / "copy.book") == book


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a Parlour book"),
        (SHIPPED_BOOK.read_bytes()[:5000], "damaged"),
        (b"Parlour book\x03\x00", "newer Parlour"),
    ],
    ids=["empty", "cut off", "newer"],
)
def test_an_unfit_book_is_refused_and_left_alone(parlour, tmp_path, content, message):
    (path := tmp_path / "mine.book").write_bytes(content)
    with pytest.raises(ParlourError, match=message):
        load_book(path)
    assert parlour("othello", "extend-book", path, "--size", 5).returncode == 1
    assert path.read_bytes() == content


def test_the_commands_list_extend_and_resume(parlour, tmp_path):
    listed = parlour("othello", "book", "f5", "--json").stdout.splitlines()
    assert {row["move"] for row in map(json.loads, listed)} == {"d6", "f4", "f6"}
    outside = parlour("othello", "book", WITH_A_PASS, "--json")
    assert (outside.returncode, outside.stdout) == (0, "")

    mine = tmp_path / "mine.book"
    extend = ("othello", "extend-book", mine, "-", "--empty", "--depth", 4, "--json")
    runs = [json.loads(parlour(*extend, stdin=WITH_A_PASS).stdout) for _ in range(2)]
    assert [run["added"] for run in runs] == [len(parse_position(WITH_A_PASS).boards), 0]
    assert parlour("othello", "book", WITH_A_PASS, "--book", mine).stdout
    assert load_book(mine).moves(Game().board)
