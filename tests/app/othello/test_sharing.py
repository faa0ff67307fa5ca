import pytest

from parlour.app.othello.details import details_of
from parlour.app.othello.links import othello_fragment, read_othello
from parlour.othello.formats import read_file

DETAILS = {
    "Black": 'Zoë "Z" <b>',
    "White": "末國 [9]\\",
    "Event": "Club (; night",
    "Round": "3.1",
    "Date": "2024-05-06",
}


def fill_in(app, **changes):
    app.do("details")
    _, fields, keep = app.view.ask_for_fields.call_args.args
    keep(fields | changes)


@pytest.mark.parametrize("suffix", ["sgf", "pgn", "ggf"])
def test_details_survive_saving(app, tmp_path, suffix):
    app.paste("f5d6c3")
    fill_in(app, **DETAILS)
    app.files.save(path := tmp_path / f"game.{suffix}")
    assert details_of(read_file(path).records[0]) == DETAILS


def test_details_survive_a_link_a_restart_and_further_play(app, start):
    app.play("f5")
    fill_in(app, **DETAILS)
    assert details_of(read_othello(othello_fragment(app.session.study)).record) == DETAILS
    app.close()
    again = start()
    again.play("d6")
    assert details_of(again.session.study.record) == DETAILS
    assert details_of(again.session.played_record()) == DETAILS


def test_a_name_that_was_not_typed_follows_the_seat(app):
    app.play("f5")
    fill_in(app, Black=" Ann\n Lee ", Round="")
    app.session.specs = dict(zip(app.session.specs, ["random", "human"], strict=True))
    app.play("d6")
    app.session.swap_sides()
    app.play("c3")
    record = app.session.study.record
    assert (record.black, record.white, record.tags) == ("Ann Lee", "Parlour random", {})
