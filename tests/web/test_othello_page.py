"""Othello in real Chromium, for what only a browser can show. tests/views/othello has the rest."""

import re

from playwright.sync_api import expect

from parlour.othello.formats import read_file

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SIZES = ((320, 640), (720, 340), (1280, 800), (390, 720))
MARKUP = "<img src=x onerror=alert(1)>"
GAME = (
    "d3c5f6f3e3d2g3f5e6f4g5f2e2h5h4h3g4h6g6h7c2f1c6c1b5f7c4d7c3b6"
    "f8e7d6c7b4d8a6e8e1a3g1a4g7b7a8a7a5b1b2b3a1d1a2h1h2g2h8g8c8b8"
)
# FFO problem 1, which the engine reviews at once. The best move is g8.
ENDGAME = "#othello=a2b1&start=--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--X"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, words):
    return page.get_by_role("grid").get_by_role("button", name=re.compile(words))


def in_sight(page, *parts):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for part in (page.get_by_role("grid"), *parts):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_what_is_needed_is_in_sight_at_every_size(visit, local):
    page = visit("#othello/known", site := local(), **PHONE)
    button(page, "Play").tap()
    square(page, "^f5, legal").tap()
    expect(square(page, "White, last move")).to_be_visible()
    in_sight(page, page.get_by_text("Your move"), button(page, "Hint"), button(page, "Undo"))

    page.goto(f"{site}#othello={GAME}&at=50")
    in_sight(page)
    page.reload()
    expect(page.locator(".moves [aria-current=true]")).to_be_in_viewport(ratio=0.99)

    page.goto(site + ENDGAME)
    button(page, "Review").tap()
    button(page, "Review the game").tap()
    (graph := page.get_by_role("img", name="Score graph")).tap(position={"x": 60, "y": 40})
    expect(square(page, "^a2, .*played next")).to_be_visible()
    in_sight(page, graph, page.get_by_text("Black's a2"), button(page, "Next mistake"))


def test_a_finger_paints_in_the_editor(visit, local):
    page = visit(f"#othello/edit/{'-' * 64}X", local(), **PHONE)
    screen = page.context.new_cdp_session(page)
    for kind, name in (("touchStart", "a1"), ("touchMove", "a3"), ("touchMove", "a8")):
        box = square(page, f"^{name}").bounding_box()
        finger = {"x": box["x"] + 20, "y": box["y"] + 20}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(button(page, "Black 8")).to_be_visible()
    square(page, "^a1").tap(force=True)
    expect(button(page, "Black 7")).to_be_visible()


def test_studying_by_keyboard_and_saving_real_files(visit, local, tmp_path):
    page = visit("#othello=f5d6c3d3c4", local())
    square(page, "^d4").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status").first).to_have_text("f4. Black to move")
    square(page, "^a1").click()  # which gives the arrow keys back to the moves
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("b3k")
    page.get_by_label("On this move").fill(MARKUP)
    button(page, "Save").click()
    expect(page.get_by_role("group", name="Moves")).to_contain_text(f"6.b3{MARKUP}")
    for kind, name in (("SGF", "game.sgf"), ("Picture", "board.png")):
        page.keyboard.press("Control+s")
        page.get_by_role("button", name=kind).click()
        page.get_by_label("Name", exact=True).fill(str(tmp_path / name))
        page.keyboard.press("Enter")
        expect(page.get_by_text(f"Saved as {name}")).to_be_visible()
    (saved,) = read_file(tmp_path / "game.sgf").records
    assert [node.comment for node in saved.root.walk() if node.comment] == [MARKUP]
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")


def test_the_site_plays_keeps_and_opens_games(visit, tmp_path):
    page = visit("#othello", **PHONE)
    button(page, "Play").tap()
    square(page, "^f5, legal").tap()
    expect(square(page, "White, last move")).to_be_visible()
    page.get_by_role("link", name="Games").tap()
    (tmp_path / "game.pgn").write_text(f'[Black "{MARKUP}"]\n[White "Zoë"]\n1. f5 d6 *', "utf-16")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").tap()
    chooser.value.set_files(tmp_path / "game.pgn")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{MARKUP} v Zoë")
    page.get_by_role("link", name="Games").tap()
    page.reload()
    expect(page.get_by_role("heading", name="1 game")).to_be_visible()
