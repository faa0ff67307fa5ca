import itertools
import json
import random
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import pytest

from parlour.app.othello.controller import Mode
from parlour.app.othello.drill.deck import FILE_NAME
from parlour.othello import Library, parse_position
from parlour.othello.board import Board, Colour, move_name, parse_move
from parlour.othello.drill.cards import Card, Kind
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.symmetry import board_image

SAMPLE = Path(__file__).parents[3] / "fixtures" / "othello" / "drills-1.json"
# FFO problem 1, where g8 wins by 18 and h1 by 12.
PROBLEM = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
MONDAY = date(2001, 2, 5)


@cache
def value(board):
    """Plain minimax."""
    moves = board.legal_moves()
    return max(-value(board.play(move)) for move in moves) if moves else board.final_margin()


def winners(board):
    return [move for move in board.legal_moves() if value(board.play(move)) < 0]


def random_game(seed, empties=0):
    chance, game = random.Random(seed), Game()
    while game.board.empties > empties and not game.board.is_over():
        game = game.play(chance.choice(game.board.legal_moves()))
    return game


def ending(seed):
    """The last moves of a game, which any review scores exactly."""
    game = random_game(seed)
    ply = next(ply for ply, board in enumerate(game.boards) if board.empties == 10)
    return Game.of(game.moves[ply:], game.boards[ply])


def review(app, game, **names):
    record = GameRecord.of(game)
    record.black, record.white = names.get("black", ""), names.get("white", "")
    app.controller.open_record(record)
    app.do("review")
    app.settle()
    return app.controller.review


def press(app, label):
    practice = app.controller.practice
    (button,) = (it for it in (*practice.exercise.buttons, *practice.buttons) if it.label == label)
    assert button.enabled
    app.controller.act(button.act)
    app.settle()


def answer(app, move):
    app.controller.choose_square(move)
    app.settle()
    return app.controller.practice.exercise.reply


def pose_endgame(app, seed):
    app.drills.empties, app.drills.chance = 6, random.Random(seed)
    app.do("drill_endgame")
    app.settle()
    return app.controller.picture.board


def win(app):
    """Play winning moves, and check that each answer to them is perfect."""
    solver = app.controller.picture.board.turn
    while not (board := app.controller.picture.board).is_over():
        if app.controller.picture.playable:
            assert answer(app, winners(board)[-1]).startswith(("Good", "Solved"))
        else:
            app.wait(1)
            assert board.turn is not solver or board.must_pass()
            assert value(app.controller.picture.board) == -value(board)


@pytest.mark.parametrize("seed", range(6))
def test_an_endgame_is_a_win_to_be_found_against_perfect_defence(app, seed):
    board = pose_endgame(app, seed)
    assert board.empties == 6
    assert 0 < len(winners(board)) <= len(board.legal_moves()) / 2
    assert not app.deck.cards
    win(app)
    assert app.controller.practice.exercise.reply.startswith(f"Solved. {board.turn.value} wins")
    assert [card.board for card in app.deck.cards] == [board]
    assert not app.deck.due()


@pytest.mark.parametrize("seed", range(4))
def test_a_wrong_move_is_refuted_to_the_end_and_stays_due(app, seed):
    board = pose_endgame(app, seed)
    wrong = min(set(board.legal_moves()) - set(winners(board)))
    loss = value(board.play(wrong))
    assert (f"loses by {loss}" if loss else "only draws") in answer(app, wrong)
    while not app.controller.picture.board.is_over():
        press(app, "Step through it")
    assert app.controller.picture.board.final_margin(board.turn) == -loss
    press(app, "Try again")
    assert app.controller.picture.board == board
    win(app)
    assert [card.board for card in app.deck.due()] == [board]


def test_endgames_come_from_the_library_until_it_has_no_new_one(start, tmp_path):
    app = start("human", "human", library=(library := Library(tmp_path / "games.sqlite")))
    app.drills.uses_library = True
    pose_endgame(app, 0)
    assert "Import more games" in app.notices[-1]
    assert app.controller.mode is Mode.DRILL
    game, board = next(
        (game, board)
        for game in map(random_game, range(99))
        for board in game.boards
        if board.empties == 6 and 0 < len(winners(board)) <= len(board.legal_moves()) / 2
    )
    library.add(GameRecord.of(game))
    assert pose_endgame(app, 0) == board
    press(app, "Show answer")
    assert f"wins by {value(board)}" in app.controller.practice.exercise.reply
    press(app, "Another endgame")
    assert app.controller.mode is Mode.DRILL


def test_counting_follows_the_stated_moves(app):
    app.drills.chance = random.Random(1)
    app.do("drill_count")
    app.settle()
    count, board = app.controller.practice.exercise, app.controller.picture.board
    names = count.question.split("ends ")[1].split(".")[0].split()
    discs = Game.of(map(parse_move, names), board).board.count(board.turn)
    for typed, reply in (("many", "Type"), ("²", "Type"), (discs + 1, "It is not")):
        count.try_number(f"{typed}")
        assert count.reply.startswith(reply)
        assert (count.detail, count.picture.board) == ("", board)
    count.try_number(f" {discs} ")
    assert count.reply.startswith("Right")
    assert count.detail.endswith(f"= {discs}")
    assert app.controller.practice.headline == "Counting: 0 of 1 right"


def test_mistakes_come_back_on_later_days_until_they_are_known(app, start):
    app.deck.today = lambda: MONDAY
    found = review(app, ending(3), white="Human", black="Parlour level 3")
    best = {it.board: it.best for it in found.puzzles if it.colour is Colour.WHITE}
    assert best
    assert {card.board for card in app.deck.due()} == set(best)

    app.do("drill_due")
    missed = app.controller.picture.board
    press(app, "Show answer")
    press(app, "Next")
    asked = []
    while app.controller.practice:
        asked.append(board := app.controller.picture.board)
        assert not app.controller.picture.scores
        assert answer(app, best[board]).startswith("Right")
        press(app, app.controller.practice.buttons[-1].label)
    assert (asked[-1], len(asked)) == (missed, len(best))
    assert app.drills.progress.headline == "All done for today"

    later, days = start("human", "human"), []
    for day in (MONDAY + timedelta(wait) for wait in range(1, 80)):
        later.deck.today = lambda day=day: day
        for card in later.deck.due():
            days += [(day - MONDAY).days] * (card.board == missed)
            later.deck.answer(card, True)
    gaps = [after - before for before, after in zip([0, *days], days, strict=False)]
    assert gaps[0] == 1
    assert gaps == sorted(set(gaps))
    assert later.drills.progress.rows[0] == ["Mistakes", "0", "0", "0", str(len(best))]


def test_anothers_mistakes_wait_for_a_side_and_a_turned_copy_adds_none(app):
    found = review(app, game := ending(3), black="Ann", white="Bob")
    assert not app.deck.cards
    app.do("drill_black")
    boards = [it.board for it in found.puzzles if it.colour is Colour.BLACK]
    assert [card.board for card in app.deck.cards] == boards
    turned = [board_image(board, 3) for board in game.boards]
    moves = [
        next(move for move in before.legal_moves() if before.play(move) == after)
        for before, after in itertools.pairwise(turned)
    ]
    review(app, Game.of(moves, turned[0]))
    app.do("drill_black")
    assert "already" in app.notices[-1]
    app.do("drill_due")
    press(app, "Stop drilling this")
    assert [card.board for card in app.deck.cards] == boards[1:]


def test_a_repertoire_move_is_right_in_any_of_its_forms(app):
    app.deck.add([Card.of(Kind.REPERTOIRE, Board(), [parse_move("f5")])])
    app.deck.add([Card.of(Kind.REPERTOIRE, parse_position("f5").board, [parse_move("d6")])])
    app.do("drill_due")
    assert answer(app, parse_move("d3")).startswith("Right")
    press(app, "Next")
    assert "not in your repertoire" in answer(app, parse_move("f6"))
    assert "1 of 2 (50%)" in app.drills.progress.summary


def test_try_again_starts_at_the_mistake_on_the_board_and_goes_back(app):
    first, second, *_ = review(app, ending(3)).puzzles
    app.controller.go_to_ply(second.ply)
    app.do("quiz")
    assert app.controller.picture.board == second.board
    press(app, "Previous mistake")
    assert app.controller.picture.board == first.board
    app.do("leave")
    assert app.controller.reviewed_ply == first.ply


def test_a_pasted_problem_hides_its_answer(app):
    app.paste(PROBLEM)
    assert not app.controller.picture.scores
    assert answer(app, parse_move("h1")) == "h1 is 6 discs worse than the best."
    assert not app.controller.picture.scores
    assert answer(app, parse_move("g8")) == "Right: g8 is best."
    assert move_name(app.controller.picture.scores[0].move) == "g8"
    app.do("leave")
    assert app.controller.mode is Mode.STUDY


@pytest.mark.parametrize("side", "XO")
def test_play_gives_the_user_a_problems_side_to_move(start, side):
    app = start("human", "random")
    app.paste(PROBLEM[:-1] + side)
    app.do("play")
    assert app.session.humans == {app.controller.picture.board.turn}
    assert app.controller.mode is Mode.PLAY


def test_two_windows_keep_each_others_answers(start):
    windows = [start("human", "human") for _ in range(2)]
    windows[0].drills.import_file(SAMPLE)
    for window in windows:
        window.do("drill")
    for window, card in zip(windows, windows[0].deck.cards, strict=False):
        window.deck.answer(card, False)
    histories = start("human", "human").deck.record.histories
    assert sum(windows[0].deck.today() in history for history in histories.values()) == 2


def test_a_record_travels_whole_and_importing_it_again_adds_nothing(app, tmp_path):
    app.drills.import_file(SAMPLE)
    assert app.notices[-1].endswith("2 new positions, 1 new line, 3 new answers.")
    app.view.offer_file.side_effect = lambda name, write: write(tmp_path / name)
    app.do("drill_export")
    expected = json.loads(SAMPLE.read_text()) | {"version": 2, "removals": {}}
    assert json.loads((tmp_path / "drills.json").read_text()) == expected
    app.drills.import_content("again.json", SAMPLE.read_text().encode("utf-16"))
    assert app.notices[-1].endswith("0 new positions, 0 new lines, 0 new answers.")


def test_an_old_export_does_not_bring_back_what_was_removed(app):
    app.drills.import_file(SAMPLE)
    app.deck.remove(app.deck.record.cards[1])
    app.repertoire.repertoires.remove(Colour.WHITE, ["f5d6"])
    app.drills.import_file(SAMPLE)
    assert app.notices[-1].endswith("0 new answers. Left out 2 that you had removed.")
    assert app.deck.exported() == SAMPLE.with_name("drills-2.json").read_bytes()


def test_an_import_that_could_not_be_read_back_is_refused(app, store, monkeypatch):
    monkeypatch.setattr("parlour.othello.drill.record.MAX_BLOB_BYTES", 500)
    app.drills.import_file(SAMPLE)
    assert "was not imported." in app.notices[-1]
    assert FILE_NAME not in store.blobs


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"version": 1', '"version": 99', "newer Parlour"),
        ("parlour-othello-drills", "parlour-replay", "not a record of drills"),
        ('"g8"', '"d4"', "not legal"),
        ("f5d6", "f5a1", "cannot play a1"),
        ("2001-01-20", "9999-12-31", "date is impossible"),
        ('"lines"', "lines", "not valid JSON"),
    ],
)
def test_a_bad_record_is_named_and_changes_nothing(app, store, old, new, complaint):
    content = SAMPLE.read_text().replace(old, new).encode()
    app.drills.import_content("theirs.json", content)
    assert complaint in app.notices[-1]
    assert FILE_NAME not in store.blobs

    store.blobs[FILE_NAME] = content
    app.drills.import_file(SAMPLE)
    assert content in store.blobs.values()
    assert FILE_NAME in app.notices[-1]


def test_a_link_to_a_bare_position_is_a_puzzle(app):
    start = "".join(str(parse_position("f5d6c3").board).split())
    app.paste(f"#othello=&start={start}")
    assert app.controller.practice.exercise.question == "White to play. Find the best move."
    assert not app.controller.picture.scores
    app.paste(f"#othello=d3&start={start}")
    assert not app.controller.practice
