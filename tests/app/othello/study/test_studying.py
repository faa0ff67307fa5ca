import random

import pytest

from parlour.app.othello import controller
from parlour.app.othello.controller import Mode
from parlour.app.othello.play import status
from parlour.app.othello.play.status import assessment
from parlour.app.othello.study.score_sheet import Pair, score_sheet
from parlour.othello import Game
from parlour.othello.book.book import shipped_book


def random_game(seed, empties):
    chance, game = random.Random(seed), Game()
    while game.board.empties > empties and (moves := game.board.legal_moves()):
        game = game.play(chance.choice(moves))
    return game.transcript()


def test_scores_never_belong_to_another_position(app):
    app.paste("f5d6c3d3c4")
    app.do("back")
    assert not app.controller.picture.scores
    app.work()
    app.do("back")
    app.wait()
    assert not app.controller.picture.scores
    app.settle()
    picture = app.controller.picture
    assert sorted(choice.move for choice in picture.scores) == picture.board.legal_moves()


def test_an_ending_is_marked_exact(app, monkeypatch):
    monkeypatch.setattr(controller, "ANALYSIS_SECONDS", 120)
    app.paste(random_game(3, empties=8))
    assert status.assessment(app.session.game.board, app.controller.ranking).endswith("exact")
    assert status.best_line(app.controller.ranking).startswith("Best line: ")


def test_stop_halts_the_analysis_and_the_review_and_keeps_their_results(app):
    app.paste("f5d6c3")
    app.do("review", "stop")
    assert not app.controller.can_stop
    assert app.controller.picture.scores
    app.do("scores")
    assert not app.controller.picture.scores
    assert not app.commands["scores"].checked()


def test_a_review_is_given_up_with_its_game(app):
    app.paste("f5d6c3")
    app.do("review", "new")
    assert not app.controller.review_runner.busy
    assert app.controller.review is None


def test_a_newer_review_is_left_alone(app):
    app.paste('[Review "3 to come"] 1. f5 d6')
    app.do("review")
    app.settle()
    assert "newer" in app.notices[-1]
    assert app.controller.study.record.tags["Review"] == "3 to come"


def test_mistakes_are_marked_and_only_an_unscored_answer_waits_for_a_search(app):
    app.paste(random_game(1, empties=36))
    app.do("review")
    app.settle()
    review = app.controller.review
    pairs = [row for row in score_sheet(app.controller).rows if isinstance(row, Pair)]
    marked = [word for pair in pairs for word in pair if "?" in word.text]
    assert [word.verdict for word in marked] == [each.verdict for each in review.mistakes]
    app.do("quiz")
    quiz, mistake = app.controller.practice.exercise, review.puzzles[0]
    quiz.try_move(min(set(mistake.board.legal_moves()) - {mistake.best, mistake.move}))
    assert quiz.reply == "Checking…"
    app.controller.start_quiz()
    quiz = app.controller.practice.exercise
    quiz.try_move(mistake.best)
    assert quiz.reply.startswith("Right")
    app.settle()
    assert len(app.controller.picture.scores) == len(mistake.board.legal_moves())


@pytest.mark.parametrize(
    ("text", "message"),
    [("f5d6a1", "move 3: Black cannot play a1"), ("<b>hello", "No game"), ("", "No game")],
)
def test_a_bad_paste_is_explained_and_changes_nothing(app, text, message):
    app.play("d3")
    app.paste(text)
    assert message in app.notices[-1]
    assert (app.controller.mode, app.moves) == (Mode.PLAY, "d3")


def test_a_paste_with_a_late_typo_loads_the_moves_before_it(app):
    app.paste("f5d6c3d3c4f9c5b3")
    assert app.moves == "f5d6c3d3c4"
    assert "bad move 6: 'f9c5b3'" in app.notices[-1]


def test_the_mirrored_start_is_announced(app):
    app.paste("e3f3")
    assert "mirrored" in app.notices[-1]


def test_saving_says_what_is_left_out_and_what_is_copied(app, tmp_path):
    (tmp_path / "games.txt").write_text("f5d6\nd3c5\n")
    app.play("f5")
    app.files.save(tmp_path / "games.txt")
    assert app.notices[-1].startswith("Saved games.txt. games.txt held more")
    assert "kept as games.txt.original-1. It holds only the main line" in app.notices[-1]
    app.files.save(tmp_path / "game.sgf")
    assert app.notices[-1] == "Saved game.sgf."


def test_the_classic_tree_is_about_the_classic_players_last_move(start):
    app = start("classic:depth=2", "human")
    app.settle()
    why = app.controller.ask_why()
    app.settle()
    assert (why.board, why.player.depth) == (Game().board, 2)
    assert app.moves in why.summary


def test_the_classic_tree_keeps_the_seated_heuristic_in_study(start):
    app = start("human", "classic:heuristic=discs")
    app.do("study", "classic")
    assert "the heuristic discs" in app.view.explain.call_args.args[0].subject


def test_the_classic_tree_reports_a_heuristic_that_fails(start, tmp_path):
    (tmp_path / "mine.py").write_text("1 / 0")
    app = start("human", f"classic:heuristic={tmp_path / 'mine.py'}:score")
    app.do("classic")
    assert "mine.py:score failed" in app.notices[-1]
    app.view.explain.assert_not_called()


def test_any_enabled_command_can_be_given_at_any_time(app):
    chance = random.Random(0)
    app.view.explain.side_effect = lambda why: why.close()
    app.view.confirm.side_effect = lambda verb, question, act: act()
    for _ in range(150):
        app.do(chance.choice([name for name, each in app.commands.items() if each.enabled()]))
        app.controller.choose_square(chance.choice([0, *app.controller.picture.playable]))
        chance.choice([app.wait, app.wait, app.wait, app.work])()
        picture = app.controller.picture
        assert {choice.move for choice in picture.scores} <= set(picture.board.legal_moves())


def test_an_uncertain_mistake_is_no_puzzle(app):
    app.paste('[Review "2 c21092dd 16 0 -0.4b2 -2.5/f6/0.3e3 2.5e3"] 1. f5 d6 2. c3')
    app.do("quiz")
    assert app.controller.practice is None
    assert "certain enough" in app.notices[-1]


def test_a_stopped_review_leaves_the_saved_one_alone(app):
    app.paste('[Review "1 c21092dd 16 0 -0.4 -2.5/f6/0.3 2.5"] 1. f5 d6 2. c3')
    app.do("review", "stop")
    app.settle()
    assert app.controller.review.depth == 16


def test_study_shows_the_books_scores_as_the_books(app):
    app.paste("f5d6")
    app.settle()
    board, scores = app.controller.picture.board, app.controller.picture.scores
    assert sorted(it.move for it in scores) == board.legal_moves()
    assert [(it.move, it.score) for it in scores if it.book] == [
        (it.move, it.score) for it in shipped_book().moves(board)
    ]
    assert assessment(board, scores).endswith(", book")
