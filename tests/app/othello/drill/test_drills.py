import itertools
import json
import random
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import pytest

from parlour.app.jobs import Lane
from parlour.app.othello.drill.deck import FILE_NAME
from parlour.app.othello.drill.fresh import Counting, Endgames, Source
from parlour.app.othello.drill.mistakes import add_mistakes
from parlour.app.othello.drill.queue import Queue
from parlour.errors import ParlourError
from parlour.othello import Library, parse_position
from parlour.othello.board import Board, Colour, parse_move
from parlour.othello.drill.cards import Card, Kind
from parlour.othello.drill.progress import Progress
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.symmetry import board_image

SAMPLE = Path(__file__).parents[3] / "fixtures" / "othello" / "drills-1.json"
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
    return app.review(record).review


def practise_due(app):
    app.practice = Queue(Lane(app.jobs), app.deck, lambda: setattr(app, "practice", None))


def progress(app):
    return Progress(app.deck.cards, app.deck.record.histories, app.deck.today())


def import_sample(app):
    return app.deck.merge(SAMPLE.read_bytes(), "drills.json")


def press(app, label):
    practice = app.practice
    (button,) = (it for it in (*practice.exercise.buttons, *practice.buttons) if it.label == label)
    assert button.enabled
    button.act()
    app.settle()


def answer(app, move):
    app.practice.exercise.try_move(move)
    app.settle()
    return app.practice.exercise.reply


def pose_endgame(app, seed, library=None):
    (lane := Lane(app.jobs)).failed.connect(app.notices.append)
    app.practice = Endgames(lane, Source(6, library), random.Random(seed), app.deck)
    app.practice.find()
    app.settle()
    return app.practice.exercise.picture.board


def win(app):
    """Play winning moves, and check that each answer to them is perfect."""
    solver = app.practice.exercise.picture.board.turn
    while not (board := app.practice.exercise.picture.board).is_over():
        if app.practice.exercise.picture.playable:
            assert answer(app, winners(board)[-1]).startswith(("Good", "Solved"))
        else:
            app.wait(1)
            app.practice.exercise.advance(app.now)
            assert board.turn is not solver or board.must_pass()
            assert value(app.practice.exercise.picture.board) == -value(board)


@pytest.mark.parametrize("seed", range(6))
def test_an_endgame_is_a_win_to_be_found_against_perfect_defence(app, seed):
    board = pose_endgame(app, seed)
    assert board.empties == 6
    assert 0 < len(winners(board)) <= len(board.legal_moves()) / 2
    assert not app.deck.cards
    win(app)
    assert app.practice.exercise.reply.startswith(f"Solved. {board.turn.value} wins")
    assert [card.board for card in app.deck.cards] == [board]
    assert not app.deck.due()


@pytest.mark.parametrize("seed", range(4))
def test_a_wrong_move_is_refuted_to_the_end_and_stays_due(app, seed):
    board = pose_endgame(app, seed)
    wrong = min(set(board.legal_moves()) - set(winners(board)))
    loss = value(board.play(wrong))
    assert (f"loses by {loss}" if loss else "only draws") in answer(app, wrong)
    while not app.practice.exercise.picture.board.is_over():
        press(app, "Step through it")
    assert app.practice.exercise.picture.board.final_margin(board.turn) == -loss
    press(app, "Try again")
    assert app.practice.exercise.picture.board == board
    win(app)
    assert [card.board for card in app.deck.due()] == [board]


def test_endgames_come_from_the_library_until_it_has_no_new_one(app):
    pose_endgame(app, 0, library := Library())
    assert "No new position" in app.notices.pop()
    game, board = next(
        (game, board)
        for game in map(random_game, range(99))
        for board in game.boards
        if board.empties == 6 and 0 < len(winners(board)) <= len(board.legal_moves()) / 2
    )
    library.add(GameRecord.of(game))
    assert pose_endgame(app, 0, library) == board
    press(app, "Show answer")
    assert f"wins by {value(board)}" in app.practice.exercise.reply
    press(app, "Another")
    assert "No new position" in app.notices.pop()


def test_counting_follows_the_stated_moves(app):
    app.practice = Counting(Lane(app.jobs), Source(3, None), random.Random(1))
    app.practice.find()
    app.settle()
    count, board = app.practice.exercise, app.practice.exercise.picture.board
    names = count.question.split("ends ")[1].split(".")[0].split()
    discs = Game.of(map(parse_move, names), board).board.count(board.turn)
    for typed, reply in (("many", "Type"), ("²", "Type"), (discs + 1, "It is not")):
        count.try_number(f"{typed}")
        assert count.reply.startswith(reply)
        assert (count.detail, count.picture.board) == ("", board)
    count.try_number(f" {discs} ")
    assert count.reply.startswith("Right")
    assert count.detail.endswith(f"= {discs}")
    assert app.practice.headline == "Counting: 0 of 1 right"


def test_mistakes_come_back_on_later_days_until_they_are_known(app, start):
    app.deck.today = lambda: MONDAY
    found = review(app, ending(3), white="Human", black="Parlour level 3")
    best = {it.board: it.best for it in found.puzzles if it.colour is Colour.WHITE}
    assert best
    assert {card.board for card in app.deck.due()} == set(best)

    practise_due(app)
    missed = app.practice.exercise.picture.board
    press(app, "Show answer")
    press(app, "Next")
    asked = []
    while app.practice:
        asked.append(board := app.practice.exercise.picture.board)
        assert not app.practice.exercise.picture.scores
        assert answer(app, best[board]).startswith("Right")
        press(app, app.practice.buttons[-1].label)
    assert (asked[-1], len(asked)) == (missed, len(best))
    assert progress(app).headline == "All done for today"

    later, days = start(), []
    for day in (MONDAY + timedelta(wait) for wait in range(1, 80)):
        later.deck.today = lambda day=day: day
        for card in later.deck.due():
            days += [(day - MONDAY).days] * (card.board == missed)
            later.deck.answer(card, True)
    gaps = [after - before for before, after in zip([0, *days], days, strict=False)]
    assert gaps[0] == 1
    assert gaps == sorted(set(gaps))
    assert progress(later).rows[0] == ["Mistakes", "0", "0", "0", str(len(best))]


def test_anothers_mistakes_wait_for_a_side_and_a_turned_copy_adds_none(app):
    found = review(app, game := ending(3), black="Ann", white="Bob")
    assert not app.deck.cards
    add_mistakes(app.deck, GameRecord(), found, Colour.BLACK)
    boards = [it.board for it in found.puzzles if it.colour is Colour.BLACK]
    assert [card.board for card in app.deck.cards] == boards
    turned = [board_image(board, 3) for board in game.boards]
    moves = [
        next(move for move in before.legal_moves() if before.play(move) == after)
        for before, after in itertools.pairwise(turned)
    ]
    again = review(app, Game.of(moves, turned[0]))
    assert "already" in add_mistakes(app.deck, GameRecord(), again, Colour.BLACK)
    practise_due(app)
    press(app, "Stop drilling this")
    assert [card.board for card in app.deck.cards] == boards[1:]


def test_a_repertoire_move_is_right_in_any_of_its_forms(app):
    app.deck.add([Card.of(Kind.REPERTOIRE, Board(), [parse_move("f5")])])
    app.deck.add([Card.of(Kind.REPERTOIRE, parse_position("f5").board, [parse_move("d6")])])
    practise_due(app)
    assert answer(app, parse_move("d3")).startswith("Right")
    press(app, "Next")
    assert "not in your repertoire" in answer(app, parse_move("f6"))
    assert "1 of 2 (50%)" in progress(app).summary


def test_two_tabs_keep_each_others_answers(start):
    tabs = [start(), start()]
    import_sample(tabs[0])
    for tab, card in zip(tabs, tabs[1].deck.cards, strict=False):
        tab.deck.answer(card, False)
    histories = start().deck.record.histories
    assert sum(tabs[0].deck.today() in history for history in histories.values()) == 2


def test_a_record_travels_whole_and_importing_it_again_adds_nothing(app):
    assert import_sample(app) == "New positions: 2. New lines: 1. New answers: 3."
    expected = json.loads(SAMPLE.read_text()) | {"version": 2, "removals": {}}
    assert json.loads(app.deck.exported()) == expected
    news = app.deck.merge(SAMPLE.read_text().encode("utf-16"), "again.json")
    assert news == "New positions: 0. New lines: 0. New answers: 0."


def test_an_old_export_does_not_bring_back_what_was_removed(app):
    import_sample(app)
    app.deck.remove(app.deck.record.cards[1])
    app.repertoires.remove(Colour.WHITE, ["f5d6"])
    assert import_sample(app).endswith("answers: 0. Left out 2 that you had removed.")
    assert app.deck.exported() == SAMPLE.with_name("drills-2.json").read_bytes()


@pytest.mark.parametrize(
    ("limit", "value"), [("drill.record.MAX_BLOB_BYTES", 500), ("repertoire.MAX_MOVES", 1)]
)
def test_an_import_past_a_limit_is_refused(app, store, monkeypatch, limit, value):
    monkeypatch.setattr(f"parlour.othello.{limit}", value)
    with pytest.raises(ParlourError, match="was not imported"):
        import_sample(app)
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
    with pytest.raises(ParlourError, match=complaint):
        app.deck.merge(content, "theirs.json")
    assert FILE_NAME not in store.blobs

    store.blobs[FILE_NAME] = content
    import_sample(app)
    assert content in store.blobs.values()
    assert FILE_NAME in app.notices[-1]
