import pickle
import random
import threading
from functools import cache
from itertools import pairwise

import pytest

from parlour.errors import ParlourError
from parlour.othello import (
    PASS,
    Colour,
    Engine,
    Game,
    IllegalMoveError,
    move_name,
    parse_position,
    review_game,
)
from parlour.othello.book.book import shipped_book
from parlour.othello.formats import read_file
from parlour.othello.review import (
    DEFAULT_DEPTH,
    Review,
    Reviewer,
    examiner,
    read_review,
    write_review,
)
from parlour.othello.review.questions import NO_FLOOR, Question
from parlour.othello.review.wording import describe_method
from parlour.othello.symmetry import move_image

CHAMPIONSHIP = (
    "f5d6c4d3c3f4c5b3e2e3c2d2e6e1g4d1a3c6d7f3f2h4h3h2g3h5g5g6f6h6"
    "b6f1g2f7b4b5e7a4g8h1g1c7b8d8f8a6a5a2b7g7h8a8c8e8a7h7a1b2c1b1"
)
SIX_LEFT_EMPTY = (
    "e6f6f5f4g5c6f3g4e3h4h3g2g6h2g3e2h1h7h5d6d1e1d2c3d3c2c1"
    "f2f7h6h8g1f1e8g7f8g8c5c4d8e7b1b2d7b4b5a6a4a1a2b3c7a3a5"
)


@cache
def solved(board):
    """The plain twin: the final margin under perfect play, by trying everything."""
    scores = (-solved(board.play(move)) for move in board.legal_moves())
    return max(scores, default=board.final_margin())


def ending(game, empties):
    ply = next(ply for ply, board in enumerate(game.boards) if board.empties == empties)
    return Game.of(game.moves[ply:], game.boards[ply])


def finished(reviewer, game, imposed=0):
    return list(reviewer.review(game, imposed))[-1]


def test_endgames_agree_with_plain_minimax(reviewer, random_game):
    games = [ending(random_game(seed), 7) for seed in range(12)]
    assert any(PASS in game.moves for game in games)
    for game in games:
        review = finished(reviewer, game)
        assert [it.move for it in review.moves] == [it for it in game.moves if it != PASS]
        for move in review.moves:
            assert move.exact
            assert move.board == game.boards[move.ply]
            assert move.score == -solved(move.board.play(move.move))
            assert move.best_score == solved(move.board) == -solved(move.board.play(move.best))
        assert review.moves[-1].black_score == game.board.final_margin(Colour.BLACK)


def test_a_played_move_is_worth_the_position_after_it(reviewer, random_game):
    games = [random_game(5), random_game(7, 30), *map(parse_position, (CHAMPIONSHIP, "f5d6c3"))]
    for game in games:
        for move, following in pairwise(finished(reviewer, game).moves):
            sign = 1 if following.colour is move.colour else -1
            assert move.score == sign * following.best_score


def test_the_championship_game_is_judged_as_exact_solves_judge_it():
    reviewer = Reviewer()
    review = finished(reviewer, ending(parse_position(CHAMPIONSHIP), 27))
    f7, b4, b5 = review.moves[:3]
    assert (f7.loss, b4.loss, b5.loss) == (0, 0, 6)
    assert review.puzzles[0] == b5


def test_a_game_and_its_mirror_image_get_the_same_review_every_time(random_game):
    reviewer, game = Reviewer(depth=8, memory_mib=1), random_game(8, 24)
    mirrored = Game.of([move_image(move, 1) for move in game.moves])
    review, image, again = (finished(reviewer, each) for each in (game, mirrored, game))
    assert review == again
    assert [(it.score, it.loss) for it in review.moves] == [
        (it.score, it.loss) for it in image.moves
    ]


def test_equivalent_moves_get_one_score_and_mirrored_lines():
    board = parse_position("f5f6e6").board
    scores = {move_name(it.move): it for it in Engine(depth=10, memory_mib=1).score_moves(board)}
    assert scores["d6"].score == scores["f4"].score
    assert scores["d6"].line == tuple(move_image(move, 1) for move in scores["f4"].line)
    assert sorted(it.move for it in scores.values()) == board.legal_moves()


def test_moves_in_the_book_have_its_scores(reviewer):
    review = finished(reviewer, parse_position("f5d6c3d3c4"))
    for move in review.moves:
        known = {it.move: it.score for it in shipped_book().moves(move.board)}
        assert (move.book, move.score) == (True, known[move.move])
        assert move.best_score == max(known.values())
    assert "the book's to move 5" in describe_method(review)
    assert not finished(Reviewer(2, use_book=False), review.game).moves[0].book


def test_no_number_of_threads_changes_a_mark(random_game):
    for game in (random_game(3, 44), ending(parse_position(CHAMPIONSHIP), 22)):
        alone, *shared = (finished(Reviewer(6, it, memory_mib=1), game) for it in (1, 2, 4))
        assert shared == [alone, alone]


@pytest.mark.parametrize("seed", range(3))
def test_answers_in_any_order_and_across_interruptions_give_one_review(reviewer, random_game, seed):
    game, chance = random_game(seed, 46), random.Random(seed)
    examination = reviewer.begin(game)
    while wanted := examination.advance(chance.randint(1, 4)):
        question, kept = chance.choice(wanted), examination.answers
        assert question.key not in kept
        kept[question.key] = reviewer.answer(question, threading.Event())
        if chance.random() < 0.05:
            examination = pickle.loads(pickle.dumps(reviewer.begin(game)))
            examination.answers = kept
    assert examination.review() == finished(reviewer, game)


def test_a_question_has_one_answer_whatever_was_asked_before():
    reviewer, board = Reviewer(memory_mib=1), parse_position(CHAMPIONSHIP[:44]).board
    hard = Question(board, (), NO_FLOOR, 12, False, 100_000)
    first, easy = reviewer.answer(hard, never := threading.Event()), hard._replace(depth=2)
    for _ in range(8):
        reviewer.answer(easy, never)
        assert reviewer.answer(hard, never) == first


def test_an_ending_too_hard_to_solve_is_estimated_and_says_so(reviewer, monkeypatch):
    monkeypatch.setattr(examiner, "_SOLVING_NODES", 50)  # Its proofs of +64 are tiny.
    monkeypatch.setattr(examiner, "_END_NODES", 500)
    review = finished(reviewer, ending(parse_position(SIX_LEFT_EMPTY), 26))
    assert (review.moves[0].exact, review.moves[-1].exact) == (False, True)
    assert "ended too early" in describe_method(review)
    assert read_review(write_review(review), review.game) == review


def test_a_whole_game_arrives_rough_and_is_refined_from_its_end(reviewer, random_game):
    game = random_game(2)
    reviews = list(reviewer.review(game, imposed=8))
    review = reviews[-1]
    roughs = [each.rough for each in reviews]
    assert roughs == sorted(set(roughs), reverse=True)
    assert (roughs[0], roughs[-1]) == (42, 0)
    for each in reviews[:-1]:
        assert (len(each.moves), each.puzzles, each.turning_point) == (60, [], None)
        assert each.moves[max(each.rough, 20) :] == review.moves[max(each.rough, 20) :]
    assert [move.exact for move in review.moves] == [False] * 40 + [True] * 20
    assert [move.imposed for move in review.moves] == [True] * 8 + [False] * 52
    for move in review.moves:
        assert move.loss >= 0
        assert (move.loss == 0) == (move.best == move.move)
        assert not (move.imposed and move.loss)
    assert read_review(write_review(review), game) == review == pickle.loads(pickle.dumps(review))


def test_the_last_twenty_moves_are_exact_when_a_square_stays_empty(random_game):
    game = next(it for it in map(random_game, range(999)) if it.board.empties == 1)
    assert Review(game, depth=8).exact_empties == 21
    assert Review(game.until(50), depth=8).exact_empties == 20
    assert Review(game.until(50), depth=18).exact_empties == 22


def test_the_last_twenty_moves_are_exact_when_six_squares_stay_empty(reviewer):
    review = finished(reviewer, parse_position(SIX_LEFT_EMPTY))
    assert review.game.board.empties == 6
    assert [move.exact for move in review.moves] == [False] * 34 + [True] * 20
    assert "ended too early" not in describe_method(review)


def test_only_an_early_end_makes_the_default_depth_solve_more(random_game):
    assert Review(random_game(2), DEFAULT_DEPTH).exact_empties == 24
    assert Review(parse_position(SIX_LEFT_EMPTY), DEFAULT_DEPTH).exact_empties == 26


def test_a_review_says_when_the_game_ended_too_early_to_solve(reviewer):
    review = finished(reviewer, parse_position("e6f4e3f6g5d6e7f5c5"))
    assert review.exact_empties == 26
    assert "ended too early" in describe_method(review)


def test_a_wipe_out_is_scored_by_the_rules(reviewer):
    last = finished(reviewer, parse_position("e6f4e3f6g5d6e7f5c5")).moves[-1]
    assert (last.loss, last.score) == (0, 64)


def test_one_call_reviews_a_game():
    review = review_game(parse_position("f5d6c3"), depth=2, imposed=1)
    assert [move.imposed for move in review.moves] == [True, False, False]


def test_impossible_settings_are_refused(reviewer):
    with pytest.raises(ParlourError, match="depth must be from 2"):
        Reviewer(depth=1)
    with pytest.raises(ParlourError, match="cannot be negative"):
        finished(reviewer, Game(), imposed=-1)


def test_endgame_puzzles_accept_exactly_the_perfect_moves(reviewer, random_game):
    mistakes = finished(reviewer, ending(random_game(4), 8)).mistakes
    assert mistakes
    for mistake in mistakes:
        puzzle, board = reviewer.puzzle(mistake), mistake.board
        assert sorted(choice.move for choice in puzzle.ranking) == board.legal_moves()
        for move in board.legal_moves():
            loss = solved(board) + solved(board.play(move))
            assert puzzle.judge(move)[:2] == (loss == 0, loss)
        with pytest.raises(IllegalMoveError, match="taken"):
            puzzle.judge(27)


def test_midgame_puzzles_agree_with_their_review(reviewer, random_game):
    mistakes = finished(reviewer, random_game(6, 30)).mistakes
    assert mistakes
    for mistake in mistakes:
        puzzle = reviewer.puzzle(mistake)
        assert puzzle.judge(mistake.best).solved
        assert puzzle.judge(mistake.move)[:2] == (False, mistake.loss)
        assert move_name(mistake.best) not in puzzle.question
        scores = {choice.move: choice.score for choice in puzzle.ranking}
        assert puzzle.ranking[0].move == mistake.best
        assert (scores[mistake.best], scores[mistake.move]) == (mistake.best_score, mistake.score)


def test_an_unproved_gain_within_its_margin_condemns_no_late_move(shared_data):
    """From move 34, a draw under perfect play. Selective searches see a move worth 2."""
    game = read_file(shared_data / "othello/wthor/WTH_2019.wtb").records[175].game
    first = finished(Reviewer(), ending(game, 27)).moves[0]
    assert (first.score, first.verdict, first.exact) == (0, None, False)
