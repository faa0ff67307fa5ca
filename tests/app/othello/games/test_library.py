import pytest

from parlour.app.othello.games.library.filter import Filter
from parlour.app.othello.play.clock import TimeControl
from parlour.othello import Colour, parse_move
from parlour.othello.library import Library, Query
from parlour.othello.review import REVIEW_TAG

SHORTEST_GAME = "e6f4e3f6g5d6e7f5c5"


@pytest.fixture
def app(start):
    return start("human", "human", library=Library())


def test_without_a_library_none_is_offered(start, app):
    assert "add" in app.commands
    assert "add" not in start("human", "human").commands


def test_every_game_on_its_way_in_gets_there_even_on_closing(app):
    app.play(SHORTEST_GAME)
    app.do("new")
    app.play("f5")
    app.do("add")
    app.close()
    finished, added = Library().records()
    assert (finished.game.transcript(), str(finished.result)) == (SHORTEST_GAME, "64-0")
    assert (added.game.transcript(), added.black) == ("f5", "Human")


def test_a_review_joins_its_game_in_the_library(app):
    app.session.set_time_control(TimeControl(60))
    app.play("f5")
    app.wait(60)
    app.do("review")
    app.settle()
    (record,) = Library().records()
    assert REVIEW_TAG in record.tags


@pytest.fixture
def club(app, tmp_path):
    game = '[Black "{}"] [White "{}"] [Result "40-24"] {} 40-24\n\n'
    games = [("Bo", "Lee, Ann", "f5 f4"), ("Lee, Ann", "Bo", "f5 d6")]
    (tmp_path / "club.pgn").write_text("".join(game.format(*each) for each in games))
    Library().import_path(tmp_path / "club.pgn")


def test_the_counts_on_the_squares_follow_the_filter_and_a_wait_is_shown(app, club):
    library = app.library
    app.play("f5")
    library.bring_up()
    library.show_counts(True)
    for colour, squares in [(None, {"f4", "d6"}), (Colour.WHITE, {"f4"})]:
        library.filter = Filter("ann", colour)
        library.look_up("", only_here=True)
        assert library.summary.lower().endswith("searching…")
        assert not library.with_counts(app.controller.picture).counts
        app.settle()
        counts = library.with_counts(app.controller.picture).counts
        assert counts == dict.fromkeys(map(parse_move, squares), 1)
    app.play("d6")
    assert not library.with_counts(app.controller.picture).counts


def test_sparring_games_do_not_count_as_the_real_player_s(app, club):
    page = app.library.opponent
    page.read(Filter("Lee, Ann", Colour.BLACK))
    app.settle()
    assert page.heading == "Lee, Ann"
    page.spar(Colour.WHITE, level=1)
    app.play("f5")
    app.settle()
    app.wait()
    assert app.moves == "f5f4"
    app.do("add")
    app.close()
    assert (Library().count(), Library().count(Query("ann"))) == (3, 2)
