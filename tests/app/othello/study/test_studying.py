import pytest

from parlour.app.othello.play.status import assessment
from parlour.app.othello.study import analysis, studying
from parlour.app.othello.study.score_sheet import score_sheet
from parlour.app.othello.study.turning import symmetries_for, turn
from parlour.othello import move_name, parse_move
from parlour.othello.book.book import shipped_book
from parlour.othello.symmetry import move_image

MIDGAME = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6"


def step(looked, moves):
    looked.move(lambda study: study.step(moves))
    looked.analyse(True)


def test_scores_never_belong_to_another_position(app):
    step(looked := app.look_at("f5d6c3d3c4"), -1)
    app.work()
    step(looked, -1)
    app.wait()
    assert not looked.picture.scores
    app.settle()
    assert sorted(it.move for it in looked.picture.scores) == looked.picture.board.legal_moves()


def test_the_books_scores_are_shown_as_the_books(app):
    step(looked := app.look_at("f5d6"), 0)
    app.settle()
    board, scores = looked.picture.board, looked.picture.scores
    booked = [(it.move, it.score) for it in shipped_book().moves(board)]
    assert [(it.move, it.score) for it in scores if it.book] == booked
    assert assessment(scores).endswith(", book")


def test_live_scores_keep_to_the_depth_and_threads(app, monkeypatch):
    made, make = [], analysis.Engine
    monkeypatch.setattr(analysis, "Engine", lambda **it: made.append(it["threads"]) or make(**it))
    monkeypatch.setattr(studying, "ANALYSIS_SECONDS", 60)
    app.preferences.change(depth=3, threads=2)
    step(looked := app.look_at(MIDGAME), 0)
    app.settle()
    assert ({each.depth for each in looked.ranking if not each.book}, made) == ({3}, [2])


def test_a_review_marks_the_mistakes_and_steps_round_them(app):
    looked = app.review(MIDGAME + "a3")
    mistakes = looked.review.mistakes
    (run,) = score_sheet(looked.study, looked.review)
    assert [it.verdict for it in run.words if "?" in it.text] == [it.verdict for it in mistakes]
    for mistake in (*mistakes, mistakes[0]):
        looked.go_to_mistake()
        assert looked.reviewed_move == mistake


def test_a_review_outlasts_a_reload_and_follows_the_main_line(app, start):
    app.reviews.ask_for((looked := app.look_at("f5d6c3")).game)
    again = (later := start()).study(looked.game.id)
    again.play(parse_move("d3"))
    later.settle()
    assert len(start().study(looked.game.id).review.moves) == 4
    assert not again.game.is_reviewing


def test_a_stopped_review_stays_stopped_and_leaves_the_saved_one_alone(app, start):
    looked = app.look_at('[Review "1 c21092dd 16 0 -0.4 -2.5/f6/0.3 2.5"] 1. f5 d6 2. c3')
    app.reviews.ask_for(looked.game)
    app.reviews.stop(looked.game)
    app.settle()
    again = (later := start()).study(looked.game.id)
    assert (again.review.depth, later.reviews.busy) == (16, False)


def test_a_newer_review_is_left_alone(app):
    game = app.review('[Review "3 to come"] 1. f5 d6').game
    assert "newer" in app.notices[-1]
    assert (game.record.tags["Review"], game.is_reviewing) == ("3 to come", False)


def test_study_neither_takes_back_nor_makes_a_move_of_a_game_in_progress(app, start):
    app.begin()
    app.play("f5d6")
    looked = app.study(game_id := app.playing.game.id)
    step(looked, -1)
    looked.play(parse_move("f6"))
    assert looked.game.id == game_id
    looked.go_to_ply(2)
    looked.play(parse_move("c3"))
    assert start().study(looked.game.id).game.record.game.transcript() == "f5d6c3"
    session = start().resume(game_id)
    assert session.game.transcript() == session.study.record.game.transcript() == "f5d6"


def test_playing_on_is_a_new_game_in_which_the_user_is_to_move(app):
    step(looked := app.look_at("f5f6e6f4"), -1)
    session = app.resume(looked.play_on("random").id)
    assert (app.moves, session.humans) == ("f5f6e6", {session.board.turn})
    assert (session.study.record.imposed_moves, looked.game.id) == (0, "")


@pytest.mark.parametrize("moves", ["c4e3f6e6f5c5", "d3c5f6f5e6e3", "e6f4c3c4d3d6"])
def test_mirroring_keeps_the_variations_the_place_and_the_review(app, moves):
    before = (looked := app.review(moves)).review
    looked.go_to_ply(1)
    looked.play(parse_move({"c": "c3", "d": "c3", "e": "f6"}[moves[0]]))
    first, f5 = parse_move(moves[:2]), parse_move("f5")
    (symmetry,) = (it for it in symmetries_for(looked.study.record) if move_image(first, it) == f5)
    looked.edit(lambda study: turn(study.record, symmetry))
    after, place = looked.review, looked.study.node.game().transcript()
    assert (place, after.game.transcript()) == ("f5f6", "f5d6c3d3c4f4")
    for old, new in zip(before.moves, after.moves, strict=True):
        assert (new.score, new.loss) == (old.score, old.loss)
    columns_and_rows = {"c": (0, 1, 7), "d": (1, 0, 7), "e": (1, 0, 0)}[moves[0]]
    assert [move_name(it.best) for it in after.moves] == [
        turned(it.best, *columns_and_rows) for it in before.moves
    ]


def turned(square, across, down, flip):
    place = square % 8, square // 8
    return move_name((place[across] ^ flip) + 8 * (place[down] ^ flip))
