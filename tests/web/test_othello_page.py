"""Othello in real Chromium. A visit costs seconds, so each test does several jobs in a row."""

import re

from playwright.sync_api import expect

from parlour.othello.formats import read_file
from parlour.othello.players.levels import LEVELS

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=alert(1)>"
# FFO problem 1, which the engine reviews at once. The best move is g8.
ENDGAME = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X;a2b1"
BEFORE_A_BLUNDER = (
    "d3c5f6f3e3d2g3f5e6f4g5f2e2h5h4h3g4h6g6h7c2f1c6c1b5f7c4d7c3b6f8e7d6c7b4d8a6e8e1a3g1a4g7b7a8a7"
)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, words):
    return page.get_by_role("grid").get_by_role("button", name=re.compile(words))


def pick(page, menu, item):
    page.get_by_role("navigation").get_by_role("button", name=menu, exact=True).click()
    page.get_by_role("dialog", name=menu).get_by_role("button", name=item).click()


def moves(page):
    return page.get_by_role("group", name="Moves")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def test_playing_by_touch_on_a_phone(visit):
    page = visit("#othello", **PHONE)
    square(page, "^a1").tap()
    expect(page.get_by_role("status")).to_contain_text("would trap no white disc")
    page.get_by_label("Clock").select_option("30 minutes each")
    square(page, "^f5, legal").tap()
    expect(square(page, "white, last move")).to_be_visible()
    expect(page.get_by_role("timer").first).to_contain_text("29:")
    button(page, "Hint").tap()
    expect(square(page, "legal move, advised")).to_be_visible()
    button(page, "Undo").tap()
    expect(square(page, "^f5, legal")).to_be_visible()

    page.get_by_label("White player").select_option("Classic")
    page.get_by_label("White depth").select_option("Depth 2")
    square(page, "^d3").tap()
    expect(square(page, "white, last move")).to_be_visible()
    button(page, "Classic search tree").tap()
    expect(page.get_by_role("dialog")).to_contain_text("at depth 2")
    button(page, "Next cut-off").tap()
    expect(page.get_by_role("table", name="Search tree")).to_contain_text("pruned")
    button(page, "Close").tap()
    button(page, "Random opening").tap()
    expect(moves(page)).to_contain_text("8.")

    for width, height in ((360, 700), (740, 360)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert square(page, "^a1").bounding_box()["width"] >= 39


def test_a_finger_paints_and_the_coachs_answers_are_in_sight_on_a_phone(visit):
    page = visit("#othello", **PHONE)
    pick(page, "Study", "Edit position")
    expect(page.get_by_text("Black 2, White 2")).to_be_visible()
    screen = page.context.new_cdp_session(page)
    for kind, name in (("touchStart", "a1"), ("touchMove", "a3"), ("touchMove", "a8")):
        box = square(page, f"^{name}").bounding_box()
        finger = {"x": box["x"] + 20, "y": box["y"] + 20}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.get_by_text("Black 10, White 2")).to_be_visible()
    square(page, "^a1").tap(force=True)
    expect(page.get_by_text("Black 9, White 2")).to_be_visible()

    page.goto(f"{page.url.partition('#')[0]}#othello={BEFORE_A_BLUNDER}")
    expect(moves(page)).to_contain_text("46.a7")
    for name in ("Play", "Coach"):
        button(page, name).tap()
    square(page, "^g2, legal").tap()
    expect(button(page, "Take it back")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)


def test_studying_a_link_by_keyboard_with_back_and_reload(visit, site):
    page = visit("#othello=f5d6c3d3c4", permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_text("Tiger")).to_be_visible()
    expect(square(page, r"^f4, legal move, \D?\d")).to_be_visible()
    square(page, "^d4").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_have_text("After f4: Black to move")
    square(page, "^a1").click()  # which gives the arrow keys back to the moves
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("b3")
    page.keyboard.press("Control+k")
    page.get_by_label("On this move").fill(MARKUP)
    button(page, "Keep").click()
    expect(moves(page)).to_contain_text(f"6.f4 6.b3 {MARKUP}")
    button(page, "Copy link").click()
    expect(page.get_by_role("alert")).to_contain_text("Copied")
    expect(page).to_have_url(page.evaluate("navigator.clipboard.readText()"))

    page.reload()
    expect(moves(page)).to_contain_text(MARKUP)
    expect(page.locator("#menu-file button", has_text="Earlier game")).to_be_disabled()
    page.goto(f"{site}#othello=d3c3")
    expect(moves(page)).to_have_text("1.d3 2.c3")
    page.go_back()
    expect(moves(page)).to_contain_text(MARKUP)
    page.goto(f"{site}#othello=z1.eNqr")
    expect(page.get_by_role("alert")).to_contain_text("damaged")

    page.evaluate("navigator.clipboard.writeText('1. F5 D6')")
    page.keyboard.press("Control+v")
    expect(moves(page)).to_have_text("1.f5 2.d6")
    pick(page, "File", "Earlier game")
    pick(page, "File", "Save game")
    (saved,) = read_file(downloaded(page, button(page, "Save"))).records
    assert [node.comment for node in saved.root.walk() if node.comment] == [MARKUP]


def test_files_the_editor_a_review_and_the_top_level(visit, tmp_path):
    page = visit("#othello")
    (tmp_path / "game.pgn").write_text(f'[Black "{MARKUP}"]\n[White "Zoë"]\n1. f5 d6 *', "utf-16")
    with page.expect_file_chooser() as chooser:
        pick(page, "File", "Open")
    chooser.value.set_files(tmp_path / "game.pgn")
    expect(page.locator(".players")).to_have_text(f"3{MARKUP}3Zoë")

    pick(page, "Study", "Edit position")
    square(page, "^a1").click(force=True)  # the board takes the pointer, to follow a drag
    button(page, "Use this position").click()
    expect(page).to_have_url(re.compile("start=X-"))

    pick(page, "File", "Paste")
    page.get_by_role("textbox").fill(ENDGAME)
    button(page, "Open").click()
    expect(moves(page)).to_contain_text("2.b1")
    button(page, "Review game").click()
    expect(button(page, "Review again")).to_be_visible()
    page.get_by_role("img", name="Score graph").click(position={"x": 60, "y": 60})
    expect(square(page, "^a2, .*played next")).to_be_visible()
    assert "<svg" in downloaded(page, button(page, "Save report")).read_text()
    button(page, "Try again").click()
    button(page, "Show answer").click()
    expect(page.get_by_role("status")).to_contain_text("The best move is")
    pick(page, "Help", "How to play")
    expect(page.get_by_role("heading", name="The rules")).to_be_visible()
    page.keyboard.press("Escape")

    pick(page, "Game", re.compile("^New game$"))
    page.get_by_label("Black player").select_option(index=len(LEVELS))
    expect(moves(page)).to_contain_text("2.")
