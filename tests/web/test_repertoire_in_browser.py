"""The repertoire in real Chromium."""

from playwright.sync_api import expect

from parlour.othello.formats import read_file
from parlour.othello.repertoire import lines_in

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def pick(page, item):
    page.get_by_role("navigation").get_by_role("button", name="Study", exact=True).tap()
    page.get_by_role("dialog", name="Study").get_by_role("button", name=item).tap()


def test_building_a_repertoire_on_a_phone(visit):
    page = visit("#othello=d3c5f6", **PHONE)
    pick(page, "Keep this line as Black")
    expect(page.get_by_text("Black repertoire: a line ends here.")).to_be_visible()
    pick(page, "Repertoire…")
    dialog = page.get_by_role("dialog", name="Repertoire")
    lines = dialog.get_by_role("table", name="Your lines")
    expect(lines).to_contain_text("f5 d6 c3")
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"F5 F4 E3\r\n"}
    with page.expect_file_chooser() as chooser:
        dialog.get_by_role("button", name="Import…").tap()
    chooser.value.set_files(file)
    expect(lines).to_contain_text("f5 f4 e3")
    with page.expect_download() as download:
        dialog.get_by_role("button", name="Export PGN").tap()
    assert lines_in(read_file(download.value.path()).records[0]) == ["f5d6c3", "f5f4e3"]
    dialog.get_by_role("button", name="Remove f5 f4 e3").tap()
    page.get_by_role("dialog", name="Remove").get_by_role("button", name="Remove").tap()
    expect(lines).not_to_contain_text("f5 f4 e3")
    expect(dialog).to_contain_text("opening book")
    assert dialog.evaluate("it => it.scrollWidth <= it.clientWidth")
    dialog.get_by_role("button", name="f5 d6 c3 d3", exact=True).tap()
    expect(dialog).to_be_hidden()
    expect(page.get_by_role("group", name="Moves")).to_contain_text("d3")
