"""The drills in real Chromium, on a phone."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
SAMPLE = Path(__file__).parents[1] / "fixtures" / "othello" / "drills-1.json"


def test_a_desktops_record_is_drilled_and_sent_back(visit):
    page = visit("#othello", **PHONE)
    panel = page.locator(".side")

    def tap(name):
        panel.get_by_role("button", name=name, exact=True).tap()

    tap("Drill")
    page.get_by_label("Import…").set_input_files(SAMPLE)
    tap("Practise what is due")
    expect(panel).to_contain_text("Black to play and win")
    page.get_by_role("grid").get_by_role("button", name=re.compile("^b1")).tap()
    expect(panel).to_contain_text("b1 loses by 4. White answers")
    tap("Next")
    page.get_by_role("grid").get_by_role("button", name=re.compile("^g8")).tap()
    expect(panel).to_contain_text("It comes back in")
    tap("Back to the drills")

    tap("Counting exercise")
    panel.get_by_role("textbox").fill("99")
    tap("Check")
    expect(panel).to_contain_text("It is not 99.")
    page.reload()
    tap("Drill")
    expect(panel).to_contain_text("Streak: 1 day")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    with page.expect_download() as download:
        tap("Export")
    histories = json.loads(download.value.path().read_text())["histories"]
    assert sum(map(len, histories.values())) == 5
