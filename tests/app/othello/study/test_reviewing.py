import pytest

from parlour.othello import parse_position, review_game

GAME = "f5d6c4d3c3f4c5b3e2e3c2d2e6e1g4d1a3c6d7f3f2h4h3h2g3h5g5g6f6h6b6f1g2f7b4b5e7a4g8h1g1c7b8d8"


def work(app, rounds):
    for _ in range(rounds):
        app.work()
        app.wait()


def test_the_whole_game_is_shown_rough_after_one_job(app):
    app.reviews.ask_for((looked := app.look_at(GAME)).game)
    work(app, 1)
    assert (len(looked.review.moves), looked.review.rough) == (44, 42)
    assert "Review" not in looked.game.record.tags


@pytest.mark.parametrize("cores", [1, 3])
def test_a_stop_and_a_reload_keep_what_is_done_and_change_no_mark(start, cores):
    app = start(cores=cores)
    app.reviews.ask_for((looked := app.look_at(GAME)).game)
    work(app, 6)
    assert sum(lane.busy for lane in app.jobs.lanes) == cores
    app.reviews.stop(looked.game)
    again = (later := start(cores=2)).study(looked.game.id)
    assert again.review == looked.review
    assert (0 < again.review.rough < 42, later.reviews.busy) == (True, False)
    later.reviews.ask_for(again.game)
    work(later, 1)
    assert again.review.rough == looked.review.rough
    later.settle()
    assert again.review == review_game(parse_position(GAME), depth=2)
    assert (again.game.review_work, later.jobs.lanes) == (None, [])


def test_games_wait_their_turn_and_a_deleted_one_stays_deleted(app):
    games = [app.look_at(GAME[:length]).game for length in (60, 62, 64)]
    for game in games:
        app.reviews.ask_for(game, can_wait=True)
    work(app, 2)
    assert [bool(it.review_work) for it in games] == [True, False, False]
    app.games.delete(games[0].id)
    app.settle()
    assert [it.listing.is_reviewed for _, it in app.games.listed()] == [True, True]
