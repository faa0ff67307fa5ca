import pytest

from parlour.app.othello.study.details import details_of
from parlour.othello import Colour, move_name, parse_position, read_games, repertoire

GAME = (
    "d3c5f6f3e3d2g3f5e6f4g5f2e2h5h4h3g4h6g6h7c2f1c6c1b5f7c4d7c3b6"
    "f8e7d6c7b4d8a6e8e1a3g1a4g7b7a8a7a5b1b2b3a1d1a2h1h2g2h8g8c8b8"
)
# FFO problem 1, where g8 wins by 18 and h1 by 12.
PROBLEM = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
TIGER, ROSE = "f5d6c3d3c4", "f5d6c5f4e3c6d3f6e6d7"
DETAILS = {
    "black": 'Zoë "Z" <b>',
    "white": "末國 [9]\\",
    "event": "Club (; night",
    "round": "3.1",
    "date": "2024-05-06",
}


def paste(tab, text):
    tab.send("pasted", text)
    tab.wait(0.5)


def shown(tab):
    return tab.page.view.studying.study.node.game().transcript()


def test_a_link_follows_the_board_and_is_kept_only_once_it_is_changed(device):
    tab = device.open(f"othello={TIGER}")
    tab.press("ArrowLeft")
    tab.reload()
    assert (tab.address, device.stored) == (f"othello={TIGER}&at=4", {})
    assert [it[1]["reveal"] for it in tab.elements if it[1].get("aria-current") == "true"] == [True]
    tab.press("K")
    tab.submit(text="<img>")
    tab.go("othello=z1.eNqr")
    assert "damaged" in tab.notices[0]
    tab.back()
    assert (shown(tab), "<img>" in tab.text, tab.notices) == ("f5d6c3d3", True, [])
    tab.click("More", "Delete from this move")
    tab.submit()
    assert [it.listing.moves for _, it in tab.page.othello.games.listed()] == ["f5d6c3"]


@pytest.mark.parametrize("kind", ["SGF", "PGN", "GGF", "link"])
def test_details_survive_a_file_or_a_link(device, kind):
    tab = device.open(f"othello={TIGER}")
    tab.click("More", "Game details")
    tab.submit(**DETAILS)
    if kind == "link":
        tab.click("Share", "Copy link")
        paste(tab, tab.clipboard)
    else:
        tab.click("Share", "Save as a file", kind)
        tab.upload(tab.downloads, "dropped")
    game = tab.page.view.studying.game
    assert (details_of(game.record), game.id) == (DETAILS, "")


def test_copies_and_the_diagram_stop_at_the_board(device):
    tab = device.open(f"othello={TIGER}&at=3")
    tab.click("Share", "Copy the moves so far", "Share", "Save as a file", "Numbered diagram")
    assert tab.clipboard == "f5d6c3"
    assert b"After move 3: White to move" in tab.downloads["diagram.svg"]


@pytest.mark.parametrize(
    ("text", "words"),
    [("f5d6a1", "Black cannot play a1"), ("<b>", "No game"), ("#othello=a", "link")],
)
def test_a_refused_paste_stays_to_be_mended(device, text, words):
    tab = device.open("othello/games")
    tab.click("Paste a game")
    tab.submit(text=text)
    assert words in tab.text
    tab.submit(text="f5d6c3d3c4f9c5b3")
    assert (shown(tab), "bad move 6" in tab.notices[-1]) == (TIGER, True)


def test_a_file_of_several_is_searched_and_its_positions_become_a_sheet(device):
    tab = device.open("othello")
    tab.upload({"a.txt": b"f5d6\nd3c5\nf5f5\n"}, "dropped")
    assert "Games read: 2. Left out: 1." in tab.text
    tab.fire(next(it for it in tab.elements if it[0] == "input"), "input", "D3")
    tab.click("Black v White")
    assert shown(tab) == "d3c5"
    paste(tab, "\n".join(str(parse_position(GAME[:end]).board) for end in (104, 106)))
    tab.click("Save as problems")
    assert tab.downloads["problems.html"].count(b"with perfect play") == 2


def test_a_review_leads_to_puzzles_whose_link_hides_the_game(device):
    tab = device.open("othello")
    paste(tab, f"{parse_position(GAME[:80]).board};{GAME[80:]}")
    tab.press("R")
    tab.wait(1)
    first, second, *_ = puzzles = tab.page.view.studying.review.puzzles
    tab.click("Share", "Save as a file", "Problems", "Drill White's mistakes")
    assert tab.downloads["problems.html"].count(b"<figure>") == len(puzzles)
    assert tab.notices[-1].startswith("Added")
    tab.fire(next(it for it in tab.elements if it[1].get("class") == "graph"), "pointerdown", 0, 0)
    assert shown(tab) == ""
    tab.click("Try the mistakes again", move_name(first.best))
    assert "Right" in tab.text
    tab.click("Next", "More", "Copy link")
    tab.reload()
    assert tab.page.view.practice.exercise.board == second.board
    paste(tab, tab.clipboard)
    assert tab.page.view.practice.exercise.board == second.board
    assert tab.clipboard.partition("#")[2].startswith("othello=&start=")


def test_a_problem_hides_its_answer_until_it_is_studied(device):
    paste(tab := device.open("othello"), PROBLEM)
    tab.click("h1")
    assert ("h1 is 6 discs worse" in tab.text, "+18" in tab.text) == (True, False)
    tab.click("Study it")
    tab.reload()
    assert (shown(tab), device.stored) == ("", {})


def test_the_editor_outlasts_a_reload_and_its_position_is_kept(device):
    tab = device.open("othello/study")
    tab.press("P")
    tab.click("a1", "White to move")
    tab.reload()
    tab.click("Study it")
    board = tab.page.view.studying.study.node.board
    assert (board.colour_at(0), board.turn, len(device.stored)) == (Colour.BLACK, Colour.WHITE, 1)


@pytest.mark.parametrize("way", [("Endgames", "6"), ("CountingFollow", "4")])
def test_an_exercise_outlasts_a_reload(device, way):
    tab = device.open("othello/learn")
    tab.click(*way)
    tab.wait()
    before = tab.page.view.practice.exercise
    tab.reload()
    after = tab.page.view.practice.exercise
    assert (after.board, after.question) == (before.board, before.question)
    assert after.board.empties <= 6


def keep(tab, colour, *lines):
    for line in lines:
        tab.go(f"othello={line}")
        tab.click("More", f"Keep this line as {colour}")


def lines(tab, colour=Colour.BLACK):
    return tab.page.othello.repertoires[colour].lines


def test_a_kept_line_is_known_in_any_orientation_drilled_and_dropped(device):
    tab, other = device.open("othello"), device.open("othello")
    keep(tab, "Black", TIGER, "f5f6e6")
    keep(other, "Black", ROSE)
    tab.go("othello=c4e3f6e6")
    assert "As Black, you play f5." in tab.text
    tab.click("Learn", "Practise", "d3", "Next")
    assert "After f5" in tab.text
    tab.go("othello=d3c5")
    tab.click("More", "Drop this line as Black")
    assert "the 2 lines" in tab.text
    tab.submit()
    assert lines(tab) == ("f5f6e6",)


def test_looking_at_repertoire_rows_keeps_and_replaces_nothing(device, launch):
    (tab := launch()).click("f5")
    keep(tab, "White", "f5d6")
    tab.go("othello/repertoire/white")
    before = dict(device.stored)
    for _ in range(6):
        tab.click("f5 d6 c")
        tab.back()
    assert device.stored == before
    tab.click("Play")
    assert tab.page.view.session.game.transcript() == "f5"


@pytest.mark.parametrize("kind", ["PGN", "SGF", "a list"])
def test_an_exported_repertoire_imports_whole(device, kind):
    keep(tab := device.open("othello"), "Black", TIGER, ROSE, "c4c3f5b4a4a5b2a3f4")
    tab.go("othello/repertoire/black")
    tab.click("More", f"Export as {kind}")
    before = lines(tab)
    for _ in before:
        tab.click("Remove")
        tab.submit()
    for added in (3, 0):
        tab.click("More", "Import lines")
        tab.upload(tab.downloads)
        assert (lines(tab), tab.notices[-1]) == (before, f"New lines: {added}.")


@pytest.mark.parametrize(
    ("content", "words", "kept"),
    [
        (f"{TIGER}\nf5d6a1\n", "Game 2, move 3", (TIGER,)),
        ("1. f5 {best} d6 *", "comments were left out", ("f5d6",)),
        ('[Event "White repertoire"] 1. f5 d6 *', "choose White first", ()),
        (ROSE, "at most 6 moves", ()),
    ],
)
def test_an_import_says_what_it_left_out(device, monkeypatch, content, words, kept):
    monkeypatch.setattr(repertoire, "MAX_MOVES", 6)
    tab = device.open("othello/repertoire/black")
    tab.click("More", "Import lines")
    tab.upload({"lines": content.encode()})
    assert (words in tab.text, lines(tab)) == (True, kept)


def test_a_long_list_is_shown_in_part_and_its_search_outlasts_back(device):
    tab = device.open("othello/games")
    games = tab.page.othello.games
    for number in range(40):
        address = games.address_of(read_games(f'[Black "Ann {number}"] 1. f5').records[0])
        games.keep(games.find(address))
    tab.wait()
    tab.reload()
    assert (tab.text.count("Ann"), "Show more" in tab.text) == (30, True)
    tab.fire(next(it for it in tab.elements if it[0] == "input"), "input", "ann 17")
    tab.click("Ann 17")
    tab.back()
    assert tab.text.count("Ann") == 1
