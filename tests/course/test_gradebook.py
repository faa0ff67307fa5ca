"""Marking into one folder again and again."""

import csv
import json
import runpy
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from parlour.course.exercises import built_in_exercises
from parlour.course.gradebook import Gradebook
from parlour.course.marking import Marks
from parlour.course.verdict import DEFAULT_SEED, Verdict
from parlour.errors import ParlourError

RIGHT = runpy.run_path(str(Path(__file__).parent / "solutions" / "dfs.py"))["STACK"]
FIXTURE = Path(__file__).parents[1] / "fixtures" / "course" / "marks-v1.json"


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "out"


def marks(name, layout="", id="", **points):
    verdicts = [Verdict(exercise, each, 3, slip="why") for exercise, each in points.items()]
    return Marks(name, layout, id, verdicts, sources={each: f"{each}.py" for each in points})


def book(out, notify=print):
    return Gradebook(out, built_in_exercises(), notify)


def table(out):
    rows = csv.reader((out / "gradebook.csv").read_text("utf-8-sig").splitlines())
    return [",".join(row) for row in rows]


def test_a_late_learner_and_another_exercise_are_merged(out):
    book(out, pytest.fail).add([marks("Ann", bfs=3)])
    assert (out / "results.json").exists()
    book(out, pytest.fail).add([marks("Bo", bfs=1.5)])
    book(out).add([marks("Ann", dfs=2)])
    assert table(out) == ["submission,dfs,bfs,total,out_of", "Ann,2,3,5,6", "Bo,,1.5,1.5,3"]
    assert json.loads((out / "Ann" / "results.json").read_text())["score"] == 5
    assert {it.name for it in out.glob("[!.]*")} == {"Ann", "Bo", "marks.json"} | {
        f"{it}.csv" for it in ("gradebook", "canvas", "moodle")
    }


def test_a_changed_mark_is_told_and_a_missing_file_erases_none(out):
    notices = []
    book(out).add([marks("Ann", dfs=3, bfs=1)])
    again = marks("Ann", dfs=0, bfs=2)
    del again.sources["dfs"]
    book(out, notices.append).add([again])
    assert table(out)[1] == "Ann,3,2,5,6"
    assert notices == ["Added to the rows already there: Ann.", "Ann's bfs goes from 1 to 2."]


def test_the_earlier_table_is_kept_when_a_mark_falls(out):
    book(out).add([marks("Ann", dfs=3)])
    earlier = (out / "gradebook.csv").read_bytes()
    book(out).add([marks("Ann", dfs=1)])
    assert table(out)[1] == "Ann,1,1,3"
    assert (out / "gradebook.csv.original-1").read_bytes() == earlier


@pytest.mark.parametrize(
    ("layout", "rows"), [("Canvas", ["Ann,3,,3,3", "Ann (2),,1,1,3"]), ("Moodle", ["Ann,3,1,4,6"])]
)
def test_ids_tell_namesakes_apart_where_they_last(out, layout, rows):
    book(out).add([marks("Ann", layout, "1", dfs=3)])
    for _ in range(2):
        book(out).add([marks("Ann", layout, "2", bfs=1)])
    assert table(out)[1:] == rows


def test_a_table_that_a_spreadsheet_saved_keeps_its_points(out):
    book(out).add([marks("Zoë", dfs=0), marks("=1", dfs=3)])
    edited = "Submission;DFS;why\r\nZoë ;2,5;appeal\r\n'=1;3;\r\nCy;1;\r\nTotal;6,5".encode(
        "cp1252"
    )
    (out / "gradebook.csv").write_bytes(edited)
    book(out).add([marks("Bo", dfs=3)])
    assert table(out)[1:] == ["Zoë,2.5,2.5,3", "'=1,3,3,3", "Cy,1,1,3", "Bo,3,3,3"]
    assert (out / "gradebook.csv.original-1").read_bytes() == edited
    assert json.loads((out / "Zoë" / "results.json").read_text())["score"] == 2.5


MOODLE = "{}_assignsubmission_{}_".format


@pytest.mark.parametrize(
    ("old", "new", "rows"),
    [
        (
            {MOODLE("Ann_1", "file"): 3, MOODLE("Ann_1", "onlinetext"): 0, "Cy": 2},
            [("Ann", "Moodle", "7", "Ann")],
            ["Ann,3,1", "Cy,2,"],
        ),
        (
            {MOODLE("Ann_1", "file"): 3, MOODLE("Ann_2", "file"): 2},
            [("Ann (2)", "Moodle", "2", "Ann"), ("Ann (1)", "Moodle", "1", "Ann")],
            ["Ann (1),3,1", "Ann (2),2,1"],
        ),
        (
            {MOODLE("Ann_1", "file"): 3, MOODLE("Ann_2", "file"): 2},
            [("Ann", "Moodle", "2", "Ann")],
            [f"{MOODLE('Ann_1', 'file')},3,", "Ann,2,1"],
        ),
        (
            {"ann_101": 0, "ann_101_9002_work": 3, "ann_102": 2},
            [("ann", "Canvas", "101", "ann")],
            ["ann,3,1", "ann_102,2,"],
        ),
        (
            {"submission_5": 3},
            [("Ann", "Gradescope", "1", "submission_5"), ("Bo", "Gradescope", "2", "submission_5")],
            ["Ann,3,1", "Bo,3,1"],
        ),
        ({"Zoë".encode().decode("cp437"): 3}, [("Zoë", "folders", "", "")], ["Zoë,3,1"]),
    ],
)
def test_rows_named_after_uploads_become_their_learners(out, old, new, rows):
    out.mkdir()
    lines = (f"{name},{points},{points},3\n" for name, points in old.items())
    (out / "gradebook.csv").write_text("submission,dfs,total,out_of\n" + "".join(lines), "utf-8")
    for _ in range(2):
        book(out).add([replace(marks(*who, bfs=1), filed_as=filed) for *who, filed in new])
        assert [row.rsplit(",", 2)[0] for row in table(out)[1:]] == rows


def test_version_1_opens_whole(out):
    out.mkdir()
    shutil.copy(FIXTURE, out / "marks.json")
    assert book(out).settle_seed(None) == 8141
    book(out).add([marks("Bo Kim", bfs=3)])
    assert table(out)[1:] == ["Ann Lee,3,,3,3", "Bo Kim,0,3,3,6"]
    assert "It is not written yet." in (out / "Bo Kim" / "feedback.html").read_text()


@pytest.mark.parametrize("text", ["{", '{"format": "parlour-marks", "version": 99}'])
def test_a_record_that_cannot_be_read_is_left_alone(out, text):
    out.mkdir()
    (out / "marks.json").write_text(text)
    with pytest.raises(ParlourError, match=r"marks\.json"):
        book(out).settle_seed(None)
    assert (out / "marks.json").read_text() == text


def test_a_table_of_the_public_answers_fails_when_marking_for_others(parlour, tmp_path, out):
    (tmp_path / "ann").mkdir()
    public = {(it.start, it.goal) for it in built_in_exercises()["dfs"].cases_for(DEFAULT_SEED)}
    known = RIGHT.replace("    stack, v", f"    assert (start, goal) in {public}\n    stack, v")
    (tmp_path / "ann" / "dfs.py").write_text(known)
    shutil.copytree(tmp_path / "ann", tmp_path / "class" / "ann")
    shutil.copytree(tmp_path / "ann", tmp_path / "class" / "bo")

    def marked(folder, *options):
        command = "course", "mark", tmp_path / folder, "--only", "dfs", "--workers", 1, "--json"
        return json.loads(parlour(*command, *options).stdout.splitlines()[0])

    assert marked("ann")["points"] == 3
    assert marked("class")["points"] == 0
    assert marked("ann", "--out", out)["points"] == 0
    seed = json.loads((out / "marks.json").read_text())["seed"]
    assert book(out).settle_seed(None) == seed
    assert str(seed) not in (out / "results.json").read_text()


@pytest.mark.parametrize(
    ("files", "score"),
    [({}, 0), ({"a.zip": "damaged"}, 0), ({"a/dfs.py": RIGHT, "b/dfs.py": RIGHT}, 3)],
)
def test_gradescope_always_gets_its_results(parlour, tmp_path, out, files, score):
    (submission := tmp_path / "submission").mkdir()
    for name, text in files.items():
        (submission / name).parent.mkdir(exist_ok=True)
        (submission / name).write_text(text)
    assert parlour("course", "mark", submission, "--out", out).returncode == 0
    assert json.loads((out / "results.json").read_text())["score"] == score
