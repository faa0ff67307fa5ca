import pytest

from parlour.app.othello.clock import TimeControl
from parlour.othello.library import Library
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
