"""The course in Chromium. A visit starts several Pythons, so each test does a lot."""

import json
import zipfile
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
ENDLESS = f"""calls = []
def depth_first(*arguments):
    calls.append(1)
    path = solve(*arguments)
    while calls[3:]: pass
    return path
{RIGHT.replace("depth_first", "solve")}"""


def test_deleted_code_comes_back_after_other_exercises_a_stub_a_zip_and_a_reload(visit, tmp_path):
    page = visit("#course=search")
    editor = page.get_by_role("textbox", name="Python code")
    entries = page.get_by_role("navigation", name="Exercises").get_by_role("link")

    def press(*names):
        for name in names:
            page.get_by_role("button", name=name).last.click()

    editor.press("Control+a")
    page.keyboard.insert_text("precious = 1")
    editor.press("Control+a")
    editor.press("Delete")
    entries.nth(1).click()
    expect(editor).to_contain_text("def nearest_dot")
    editor.press("Control+z")
    expect(editor).to_contain_text("def nearest_dot")
    entries.first.click()
    expect(editor).to_have_text("")
    editor.press("Control+z")
    expect(editor).to_have_text("precious = 1")

    press("More", "Restore the stub")
    expect(editor).to_contain_text("def depth_first")
    page.reload()
    press("Undo")
    expect(editor).to_have_text("precious = 1")

    # This tab has never had the replaced file in its editor.
    site, page = page.url.partition("#")[0], page.context.new_page()
    page.goto(site + "#course=search/ucs")
    editor = page.get_by_role("textbox", name="Python code")
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        archive.writestr("dfs.py", "older = 1")
    with page.expect_file_chooser() as chooser:
        press("More", "Open a download")
    chooser.value.set_files(tmp_path / "old.zip")
    press("Replace")
    page.get_by_role("link", name="Depth-first").click()
    expect(editor).to_have_text("older = 1")
    press("Undo")
    expect(editor).to_have_text("precious = 1")
    press("Redo")
    expect(editor).to_have_text("older = 1")


def test_an_exercise_is_written_marked_watched_kept_and_handed_in(visit, parlour, tmp_path):
    page = visit(viewport={"width": 360, "height": 740})
    editor = page.get_by_role("textbox", name="Python code")
    entries = page.get_by_role("navigation", name="Exercises").get_by_role("link")
    result = page.frame_locator("iframe:not([hidden])")

    def write(code):
        editor.press("Control+a")
        page.keyboard.insert_text(code)

    def run(code, button):
        write(code)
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

    # Ctrl+Enter leaves the keys with the editor, and Stop finds a line that has since moved.
    write(ENDLESS)
    page.keyboard.press("Control+Enter")
    expect(result.get_by_text("Your code is running")).to_be_visible()
    expect(result.get_by_text("Case 4 of ")).to_be_visible()
    page.keyboard.press("Control+Home")
    page.keyboard.insert_text("# one\n# two\n")
    expect(editor).to_contain_text("# two")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("[data-problem^=Stopped]")).to_contain_text("while calls")
    expect(page.get_by_role("log")).to_contain_text('File "dfs.py", line 5')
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
