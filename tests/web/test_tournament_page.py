import json

from playwright.sync_api import expect

from parlour.othello import Colour, parse_position
from parlour.othello.pictures import SIDE_COLOURS

NAME = "<!--<script><img src=x onerror=alert(1)>&amp;\"'"
FILLS = "discs => discs.map(disc => disc.getAttribute('fill'))"


def assert_shows(scope, board):
    fills = scope.locator(".discs circle").evaluate_all(FILLS)
    assert fills == [SIDE_COLOURS.get(board.colour_at(square), "none") for square in range(64)]


def test_a_game_opens_from_the_crosstable_on_a_phone(chromium, parlour, tmp_path):
    (tmp_path / f"{NAME}.py").write_text("raise ValueError('</script><b>')")
    (tmp_path / "openings.txt").write_text("f5d6")
    command = "othello tournament random classic:depth=1 . --games 2 --openings openings.txt"
    parlour(*command.split(), "--save", "t.jsonl", "--html", "t.html", cwd=tmp_path)
    page = chromium.new_page(viewport={"width": 360, "height": 640})
    page.goto((tmp_path / "t.html").as_uri())
    assert page.locator(".standings td:nth-child(2)").last.text_content() == NAME
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_title(f"random against {NAME}").click()
    expect(page.locator("#reason")).to_contain_text("ValueError: </script><b>")
    page.get_by_text("Close").click()
    page.get_by_title("random against classic").click()
    page.get_by_label("Game", exact=True).select_option(index=1)
    expect(page.locator("#players")).to_contain_text("Black: classic")
    game = parse_position(json.loads((tmp_path / "t.jsonl").read_text().split("\n")[2])["moves"])
    assert_shows(page, game.board)
    winner = max(Colour, key=game.board.count).value
    assert f"{winner} wins" in page.locator("option:checked").text_content()
    page.get_by_label("Start").click()
    for board in game.boards:
        assert_shows(page, board)
        page.keyboard.press("ArrowRight")
    assert page.locator("img, b").count() == 0


def test_a_notebooks_game_steps_back_through_a_pass(chromium):
    game = parse_position("c4c3f5b4a4a5b2a3f4")
    page = chromium.new_page()
    page.set_content(game._repr_html_())
    frame = page.frame_locator("iframe")
    expect(frame.locator("output")).to_contain_text("9. White f4")
    frame.get_by_label("Back").click()
    expect(frame.locator("output")).to_contain_text("Black passes")
    assert game.boards[-2].turn is Colour.WHITE
    assert_shows(frame, game.boards[-2])
