"""The course in Chromium. A visit starts several Pythons, so one test does it all."""

import json
from pathlib import Path
from runpy import run_path

from playwright.sync_api import expect

from parlour.course.exercises import built_in_exercises

RIGHT = run_path(Path(__file__).parents[1] / "course" / "solutions" / "dfs.py")["RECURSIVE"]
DEBUGGING = """import random
assert random.random() == random.Random(0).random()
open("debug.txt", "w").close()
for _ in range(20_000): print("x" * 100)
"""


def test_an_exercise_is_written_marked_watched_kept_and_handed_in(visit, parlour, tmp_path):
    page = visit(viewport={"width": 360, "height": 740})
    editor = page.get_by_role("textbox", name="Python code")
    entries = page.get_by_role("navigation", name="Exercises").get_by_role("link")
    result = page.frame_locator("iframe:not([hidden])")

    def run(code, button):
        editor.press("Control+a")
        page.keyboard.insert_text(code)
        page.get_by_role("button", name=button).click()

    page.get_by_role("link", name="Course").click()
    exercises = list(built_in_exercises().values())
    expect(entries).to_have_text([f"{each.title}0/{each.points}" for each in exercises])
    entries.last.click()
    expect(page.locator(".tools code")).to_have_text(exercises[-1].file_name)
    expect(page.locator('[aria-current="page"]')).to_contain_text(exercises[-1].title)
    entries.first.click()
    expect(page.get_by_role("article").get_by_role("heading", name="Your task")).to_be_visible()
    expect(editor).to_contain_text("def depth_first")

    run("while True:\n    print('again')", "Mark")
    expect(page.get_by_role("log")).to_contain_text("again")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("iframe:not([hidden])")).to_have_count(0)

    run(RIGHT.replace("*rest]", "rest[9]]"), "Mark")
    expect(page.locator("[data-problem^=IndexError]")).to_contain_text("rest[9]")
    expect(result.get_by_role("heading")).to_contain_text("the smallest that fails")

    # The page's Python is later than the command's, and must allow no more.
    run('f"{", ".join([])}"' + RIGHT, "Mark")
    expect(page.locator("[data-problem^=SyntaxError]")).to_contain_text("join")

    run(DEBUGGING + RIGHT, "Show")
    expect(entries.first).to_contain_text("3/3")
    result.get_by_label("Frame").fill("2")
    result.get_by_role("button", name="Step").click()
    expect(result.locator("figcaption")).to_contain_text("4: expands")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.reload()
    expect(entries.first).to_contain_text("3/3")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    download.value.save_as(work := tmp_path / download.value.suggested_filename)
    done = parlour("course", "mark", work, "--json")
    points = {row["exercise"]: row["points"] for row in map(json.loads, done.stdout.splitlines())}
    assert points == {each.name: 0 for each in exercises} | {"dfs": 3}

    # The command's page of the same film has the same controls.
    parlour("course", "show", work, "dfs", "--html", tmp_path / "film.html")
    page.goto((tmp_path / "film.html").as_uri())
    page.get_by_label("Frame").fill("2")
    page.get_by_role("button", name="Step").click()
    expect(page.locator("figcaption:visible")).to_contain_text("4: expands")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("figcaption:visible")).not_to_contain_text("4: expands")
