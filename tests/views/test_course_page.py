"""The editor's Python side. tests/web/test_course.py has what needs a browser."""

import io
import zipfile

import pytest

from parlour.course.exercises import built_in_exercises

EXERCISES = built_in_exercises()
CODE = "def depth_first(*_):\n    first = 1\n    return first / 0\n"
TRACEBACK = '  File "dfs.py", line 3, in depth_first\nZeroDivisionError: division by zero'


def zipped(**files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, code in files.items():
            archive.writestr(f"mine/{name}.py", code)
    return content.getvalue()


def downloaded(tab):
    tab.click("Download")
    archive = zipfile.ZipFile(io.BytesIO(tab.downloads["parlour-course.zip"]))
    return {name[:-3]: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize(
    ("edited", "marked", "goes_there"),
    [
        (CODE, 3, True),
        ("import math\n\n" + CODE, 5, False),
        (CODE.replace("    first = 1\n", ""), 2, False),
        (CODE.replace("/ 0", "/ 2"), 0, False),
    ],
)
def test_a_mark_follows_its_line_through_edits_made_in_the_run(device, edited, marked, goes_there):
    tab = device.open("course")
    tab.send("edited", "dfs.py", CODE)
    tab.press("Ctrl+Enter")
    tab.send("edited", "dfs.py", edited)
    tab.send("printed", TRACEBACK)
    assert tab.effects["mark"] == [marked, "ZeroDivisionError: division by zero", goes_there]
    tab.click('  File "dfs.py"')
    assert tab.effects["go"] == [marked or 3]


def test_stop_names_a_line_only_while_the_code_is_busy(device):
    tab = device.open("course")
    for last_seen, marked in ('  File "dfs.py", line 2', 2), ("", 0):
        tab.click("Mark")
        tab.send("busy_at", '  File "dfs.py", line 1')
        tab.send("busy_at", last_seen)
        tab.click("Stop")
        assert tab.effects["mark"][0] == marked
        assert ("Stopped while" in tab.text) == bool(marked)


def test_a_download_opens_elsewhere_and_replaces_written_code_only_when_told(device):
    tab = device.open("course")
    tab.send("edited", "dfs.py", CODE)
    tab.send("edited", "ucs.py", "kept = 'é'\n")
    before = downloaded(tab)
    upload = zipped(dfs="import tools\n", bfs="b = 1\n", ucs=EXERCISES["ucs"].stub, tools="t = 1")
    tab.upload({"old.zip": upload}, "dropped")
    assert "Replace your code for dfs?" in tab.text
    assert "tools.py" in " ".join(tab.notices)
    tab.click("Cancel")
    assert downloaded(tab) == before

    tab.click("More", "Open a download")
    tab.upload({"old.zip": upload})
    tab.submit()
    assert (after := downloaded(tab)) == before | {"dfs": "import tools\n", "bfs": "b = 1\n"}

    device.stored.clear()
    (elsewhere := device.open("course")).upload(tab.downloads, "dropped")
    assert downloaded(elsewhere) == after


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"PK", "damaged"), (zipped(notes="x"), "no exercise's file"), (zipped(), "no exercise's")],
)
def test_a_zip_with_no_work_is_refused(device, content, reason):
    (tab := device.open("course")).upload({"mine.zip": content}, "dropped")
    assert reason in " ".join(tab.notices)


def test_a_week_is_assigned_by_a_link(device):
    tab = device.open("course")
    tab.choose("Project", "Week 3")
    tab.click("More", "Copy a link to this week")
    learner = device.open(tab.clipboard.partition("#")[2])
    assert learner.effects["edit"][0] == "greedy.py"
    assert EXERCISES["dfs"].title not in learner.text


def test_the_workshop_marks_a_syntax_error_that_hides_the_class(device):
    tab = device.open("workshop")
    tab.send("edited", tab.effects["edit"][0], "import math\n\nClass Guard:\n    pass\n")
    tab.click("Run")
    assert tab.effects["mark"] == [3, "SyntaxError: invalid syntax", True]


def test_no_stub_points_to_a_file_that_the_page_lacks():
    assert [name for name, each in EXERCISES.items() if ".md" in each.stub + each.page] == []
