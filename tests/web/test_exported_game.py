from playwright.sync_api import expect

from parlour.othello import parse_position, read_games
from parlour.othello.pictures import SIDE_COLOURS
from parlour.othello.review.report import html_report

TEXT = "</script><img src=x onerror=alert(1)>&amp;" + "long" * 40


def assert_shows(page, transcript):
    board = parse_position(transcript).board
    fills = page.locator(".stepper .discs circle").evaluate_all(
        "discs => discs.map(disc => disc.getAttribute('fill'))"
    )
    assert fills == [SIDE_COLOURS.get(board.colour_at(square), "none") for square in range(64)]
    expect(page.locator(".to-move")).to_have_text(f"{board.turn.value} to move")


def test_comments_and_variations_are_stepped_through_on_a_phone(chromium):
    (record,) = read_games("1. f5 d6 (1... f6 2. e6 f4) 2. c3 *").records
    record.black = record.root.children[0].children[1].children[0].comment = TEXT
    page = chromium.new_page(viewport={"width": 360, "height": 640})
    page.set_content(html_report(None, record))
    page.get_by_label("End").click()
    assert_shows(page, "f5d6c3")
    page.get_by_text("2. f6").click()
    assert_shows(page, "f5f6")
    page.keyboard.press("ArrowRight")
    assert_shows(page, "f5f6e6")
    expect(page.locator("[aria-live]")).to_have_text(TEXT)
    expect(page.locator("[aria-current]")).to_have_text("3. e6")
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
