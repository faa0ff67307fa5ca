import pytest

from parlour.app.othello.games.links import othello_fragment, read_othello
from parlour.app.othello.study.details import details_of
from parlour.othello import parse_position
from parlour.othello.formats import read_file

GAME = (
    "d3c5f6f3e3d2g3f5e6f4g5f2e2h5h4h3g4h6g6h7c2f1c6c1b5f7c4d7c3b6"
    "f8e7d6c7b4d8a6e8e1a3g1a4g7b7a8a7a5b1b2b3a1d1a2h1h2g2h8g8c8b8"
)
DETAILS = {
    "Black": 'Zoë "Z" <b>',
    "White": "末國 [9]\\",
    "Event": "Club (; night",
    "Round": "3.1",
    "Date": "2024-05-06",
}


def fill_in(app, **changes):
    app.do("details")
    app.view.show_form.call_args.args[0].submit(changes)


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


def offered(app, tmp_path):
    name, write = app.view.offer_file.call_args.args
    write(tmp_path / name)
    return (tmp_path / name).read_text("utf-8")


def test_the_diagram_ends_at_the_board(app, tmp_path):
    app.paste("f5d6c3d3")
    app.do("back", "diagram")
    assert "After move 3: White to move" in offered(app, tmp_path)


def test_a_file_of_positions_becomes_a_sheet(app, tmp_path):
    app.paste("f5d6\nf5f6")
    assert not app.commands["positions_sheet"].enabled()
    app.paste("\n".join(str(parse_position(GAME[:end]).board) for end in (104, 106)))
    app.do("positions_sheet")
    app.settle()
    assert offered(app, tmp_path).count("with perfect play") == 2


def test_stop_cancels_a_sheet(app):
    app.paste("\n".join(str(parse_position(GAME[:end]).board) for end in (104, 106)))
    app.do("positions_sheet", "stop")
    app.work()
    app.wait()
    assert not app.view.offer_file.called
    assert "no sheet" in app.notices[-1]


def test_a_reviews_mistakes_become_a_sheet(app, tmp_path):
    app.paste(GAME)
    app.do("review")
    app.settle()
    app.do("mistakes_sheet")
    assert offered(app, tmp_path).count("<figure>") == len(app.controller.review.puzzles) > 0
