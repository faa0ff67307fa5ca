from dataclasses import replace

import pytest

from parlour.othello import Colour, Game
from parlour.othello.review import Phase, Verdict


@pytest.mark.parametrize(
    ("findings", "number"),
    [
        pytest.param([(0, 0), (0, 0), (-6, 6), (-6, 0), (-30, 24)], 3, id="not the largest loss"),
        pytest.param([(-8, 8), (9, 17), (9, 0), (9, 0)], 2, id="the winner's slip is forgiven"),
        pytest.param([(-8, 8), (0, 8), (-4, 4), (-4, 0)], 3, id="the last chance counts"),
        pytest.param([(-1.5, 1.5), (-1.5, 0), (-2.5, 1), (-2.5, 0), (-9, 6.5)], 5, id="a slide"),
        pytest.param([(0, 0), (6, 6), (0, 6), (0, 0)], 3, id="a win thrown into a draw"),
        pytest.param([(0, 0), (0, 0), (0, 0)], None, id="a perfect draw"),
        pytest.param([(-10, 0), (-10, 0), (-20, 10)], 3, id="the usual start is level"),
        pytest.param([], None, id="no moves"),
    ],
)
def test_the_turning_point(scripted, findings, number):
    turning_point = scripted(findings).turning_point
    assert (turning_point and turning_point.number) == number


def test_a_position_that_was_set_up_lost_has_no_turning_point(scripted):
    review = scripted([(-10, 0), (-10, 0), (-20, 10)])
    game = Game.of(review.game.moves[1:], review.game.boards[1])
    assert replace(review, game=game, moves=review.moves[1:]).turning_point is None


def test_no_turning_point_is_named_before_the_end(scripted):
    review = scripted([(-8, 8), (-8, 0), (-8, 0)])
    assert review.turning_point
    assert replace(review, moves=review.moves[:2]).turning_point is None


def test_totals_go_by_player_and_phase_and_skip_imposed_moves(scripted):
    review = scripted([(0, 2), (0, 0.1)] * 22, imposed=4)
    assert review.totals(Colour.BLACK) == (20, 0, 20, 40)
    assert [review.totals(Colour.BLACK, phase).loss for phase in Phase] == [16, 20, 4]
    assert review.totals(Colour.WHITE, Phase.MIDGAME) == (10, 0, 0, 1)
    assert review.mistakes[0].number == 5


def test_verdicts(scripted):
    review = scripted([(0, 1.9), (0, 2), (0, 4), (0, 10)])
    assert [move.verdict for move in review.moves] == [None, *Verdict]


def test_a_played_move_that_scores_more_becomes_the_best(scripted):
    (move,) = scripted([(3, -1)]).moves
    assert (move.best, move.best_score, move.loss) == (move.move, 3, 0)
