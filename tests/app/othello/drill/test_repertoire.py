import pytest

from parlour.othello import Colour, parse_position
from parlour.othello import repertoire as repertoires
from parlour.othello.drill.record import DrillRecord, write_record

TIGER, ROSE = "f5d6c3d3c4", "f5d6c5f4e3c6d3f6e6d7"


def keep(app, colour, *lines):
    for line in lines:
        app.paste(line)
        app.do(f"keep_{colour}")


def opened(app, colour=Colour.BLACK):
    app.do("repertoire")
    app.repertoire.show(colour)
    app.settle()
    return app.repertoire


def imported(app, content, colour=Colour.BLACK):
    page = opened(app, colour)
    page.import_content("lines", content.encode() if isinstance(content, str) else content)
    app.settle()
    return page


def gaps(page):
    return [(line.replace(" ", ""), why) for line, _, why in page.gap_rows]


def test_a_kept_line_is_known_in_any_orientation_and_on_the_next_run(app, start):
    assert not app.commands["keep_black"].enabled()
    keep(app, "black", TIGER)
    assert app.notices[-1] == "The line is in your Black repertoire."
    later = start("human", "human")
    later.paste("c4e3f6e6")
    assert later.commands["keep_black"].checked()
    assert not later.commands["keep_white"].checked()
    assert later.controller.position_note == "Black repertoire: you play f5."
    later.do("play")
    assert later.controller.position_note == ""


def test_a_set_up_position_cannot_be_kept(app):
    app.paste(f"{parse_position(TIGER).board};f4")
    assert app.moves == "f4"
    assert not app.commands["keep_black"].enabled()


def test_cards_come_and_go_with_their_lines(app):
    keep(app, "black", TIGER, "f5f6e6")
    asked = {card.note: card.moves for card in app.deck.due()}
    assert asked["After f5 d6 (Perpendicular)"] == ("c3",)
    assert len(asked) == 4
    opened(app).remove("f5 d6 c3 d3 c4", app.view.confirm)
    assert len(app.deck.due()) == 4
    app.view.confirm.call_args.args[-1]()
    assert [card.note for card in app.deck.due()] == ["The first move", "After f5 f6 (Diagonal)"]


def test_unticking_a_line_asks_and_removes_all_through_it(app):
    keep(app, "black", TIGER, ROSE, "f5f6e6", "d3c5")
    _, question, remove = app.view.confirm.call_args.args
    assert "the 2 lines" in question
    assert len(app.deck.record.lines[Colour.BLACK]) == 3
    remove()
    assert app.deck.record.lines[Colour.BLACK] == ("f5f6e6",)


def test_two_windows_keep_each_others_lines(app, start):
    other = start("human", "human")
    opened(other).close()
    keep(app, "black", TIGER)
    keep(other, "black", ROSE)
    assert opened(app).repertoire.lines == (TIGER, ROSE)


def test_lines_travel_with_the_drill_record(app, start, store):
    keep(app, "white", ROSE)
    content = app.deck.exported()
    store.blobs.clear()
    other = start("human", "human")
    other.deck.merge(content, "drills.json")
    other.do("repertoire")
    assert other.repertoire.line_rows == [("f5 d6 c5 f4 e3 c6 d3 f6 e6 d7", "Rose")]


@pytest.mark.parametrize("suffix", ["pgn", "sgf", "txt"])
def test_an_export_imports_whole(app, tmp_path, suffix):
    keep(app, "black", TIGER, ROSE, "f5f6e6", "c4c3f5b4a4a5b2a3f4")
    page, path = opened(app), tmp_path / f"mine.{suffix}"
    rows = page.line_rows
    page.export(suffix, lambda name, write: write(path))
    for line, _ in rows:
        page.remove(line, lambda verb, question, act: act())
    page.import_file(path)
    app.settle()
    assert (page.line_rows, page.message) == (rows, "New lines for Black: 4.")
    assert imported(app, path.read_bytes()).message == "New lines for Black: 0."


def test_an_export_is_not_imported_for_the_other_colour(app, tmp_path):
    keep(app, "black", TIGER)
    opened(app).export("pgn", lambda name, write: write(tmp_path / name))
    page = imported(app, (tmp_path / "black-repertoire.pgn").read_bytes(), Colour.WHITE)
    assert "choose Black" in page.message
    assert not page.line_rows


def test_an_import_says_what_it_left_out(app):
    page = imported(app, f"{TIGER}\nf5d6a1\n{parse_position(ROSE).board}\n")
    assert page.repertoire.lines == (TIGER,)
    assert "Game 2, move 3" in page.message
    assert "usual start" in page.message
    assert "comments were left out" in imported(app, "1. f5 {best} d6 (1... f6) *").message
    assert "Nothing was imported. No game" in imported(app, b"\0\1\2\3").message


def test_what_does_not_fit_changes_nothing(app, monkeypatch):
    monkeypatch.setattr(repertoires, "MAX_MOVES", 6)
    keep(app, "black", TIGER, ROSE)
    assert "at most 6 moves" in app.notices[-1]
    page = imported(app, f"f5f6\n{ROSE}")
    assert "at most 6 moves" in page.message
    assert page.repertoire.lines == (TIGER,)


def test_a_newer_record_is_left_alone(start, store):
    store.write("othello-drills.json", newer := b'{"version": 99}')
    app = start("human", "human")
    keep(app, "black", TIGER)
    assert app.commands["keep_black"].checked()
    assert store.read("othello-drills.json") == newer
    assert any("newer Parlour" in notice for notice in app.notices)


def test_a_kept_move_is_practised(app):
    keep(app, "white", "d3c5")
    app.do("drill_due")
    assert app.controller.picture.board == parse_position("f5").board
    assert app.controller.position_note == ""
    app.controller.choose_square(parse_position("f5d6").moves[-1])
    app.settle()
    assert not app.deck.due()


def test_a_drill_record_cannot_overfill_a_repertoire(app, monkeypatch):
    record = write_record(DrillRecord(lines={Colour.BLACK: (TIGER,)}))
    keep(app, "black", ROSE)
    monkeypatch.setattr(repertoires, "MAX_MOVES", 12)
    app.drills.import_content("phone.json", record)
    assert app.notices[-1].startswith("phone.json was not imported. A repertoire holds at most 12")
    assert app.deck.record.lines[Colour.BLACK] == (ROSE,)
