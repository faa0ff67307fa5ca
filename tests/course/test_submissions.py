"""Classes as teaching platforms export them, and work as learners hand it in."""

import io
import json
import os
import tracemalloc
import zipfile

import pytest

from parlour.course.submissions import open_learners, read_submission
from parlour.errors import ParlourError

STUBS = {"dfs.py": "stub", "bfs.py": "stub"}
NO_DFS = "There is no dfs.py."
ATTEMPT = "Week_1_{}_attempt_2024-03-0{}-10-00-00{}".format
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": ["%time\n", "a"]}]})
GRADESCOPE = """submission_1:
  :submitters:
  - :name: Ada L
  - {":name": 'O''Neil', ":sid": '7'}
"""


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def submissions(path, notify=print, layout="auto"):
    with open_learners([path], STUBS, notify, layout) as learners:
        return [read_submission(each, STUBS) for each in learners]


@pytest.fixture(params=["folder", "zip"])
def find(request, tmp_path):
    def find(files, layout="auto"):
        top = tmp_path / "top"
        if request.param == "zip":
            (top := tmp_path / "top.zip").write_bytes(zipped(files))
        else:
            for name, text in files.items():
                (top / name).parent.mkdir(parents=True, exist_ok=True)
                (top / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        found = submissions(top, find.notices.append, layout)
        find.notices += [note for each in found for note in each.notes]
        return {
            it.name: it.files.get(it.places.get("dfs.py")) or it.why_missing("dfs.py")
            for it in found
        }

    find.notices = []
    return find


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"dfs.py": "a", "__MACOSX/dfs.py": "x", "dfs.md": ""}, {"top": "a"}),
        ({"DFS.py": "é\r\n".encode("utf-16")}, {"top": "é\n"}),
        ({"week1/dfs.py": "a", "Week 2/bfs.py": "b"}, {"top": "a"}),
        ({"ada/dfs.py": "a", "bo/deep/er/dfs.py": "b"}, {"ada": "a", "bo": "b"}),
        ({"team1/dfs.py": "a", "team2/dfs.py": "b"}, {"team1": "a", "team2": "b"}),
        ({"ada/dfs.py": "a", "ada.zip": zipped({"dfs.py": "a"})}, {"ada": "a", "ada (2)": "a"}),
        (
            {"am/ada/dfs.py": "a", "am/bo/dfs.py": "b", "pm/cy/dfs.py": "c", "pm/di/dfs.py": "d"},
            {"ada": "a", "bo": "b", "cy": "c", "di": "d"},
        ),
        ({"Section A/ada/dfs.py": "a", "Section B/bo/dfs.py": "b"}, {"ada": "a", "bo": "b"}),
        (
            {"hw_1_2_ada.zip": zipped({"dfs.py": "a"}), "hw_1_2_bo.zip": zipped({"dfs.py": "b"})},
            {"hw_1_2_ada": "a", "hw_1_2_bo": "b"},
        ),
        (
            {
                "ada_11_901_dfs-2.py": "a",
                "ada_11_902_rest.zip": zipped({"bfs.py": ""}),
                "ada_LATE_12_903_dfs.py": "b",
                "team_2_13_904_work.zip": zipped({"work/dfs.py": "c", "__MACOSX/work/dfs.py": "x"}),
                "team_red_14_905_dfs.py.txt": "d",
            },
            {"ada (11)": "a", "ada (12)": "b", "team_2": "c", "team_red": "d"},
        ),
        (
            {"anon_12345_9001_dfs.py": "a", "LATE_anon_t9LwE_9003_dfs.py": "b"},
            {"anon_12345": "a", "anon_t9LwE": "b"},
        ),
        (
            {
                "Ada L_1_assignsubmission_file/w.zip": zipped({"w\\dfs.py": "a"}),
                "Bo M_2_assignsubmission_file_/dfs.py": "b",
                "Cy_3_assignsubmission_file_dfs.py": "c",
            },
            {"Ada L": "a", "Bo M": "b", "Cy": "c"},
        ),
        (
            {
                "assignment_5_export/submission_1/dfs.py": "a",
                "assignment_5_export/submission_2/dfs.py": "b",
                "assignment_5_export/submission_metadata.yml": GRADESCOPE,
            },
            {"Ada L": "a", "O'Neil": "a", "submission_2": "b"},
        ),
        (
            {
                ATTEMPT("a_l", 1, ".txt"): "Name: Ada L (a_l)\r\nAssignment: Week_1",
                ATTEMPT("a_l", 1, "_dfs.py"): "a",
                ATTEMPT("bo", 1, "_dfs.py"): "b",
                ATTEMPT("cy", 1, ".txt"): "Name: Cy (cy)",
            },
            {"Ada L": "a", "bo": "b", "Cy": NO_DFS},
        ),
        (
            {
                "1-5 - Ada Lee-Wu - Mar 1, 2024 1005 AM - dfs.py": "a",
                "2-5 - Bo M - 1 March 2024 2105/dfs.py": "b",
                "index.html": "",
            },
            {"Ada Lee-Wu": "a", "Bo M": "b"},
        ),
        (
            {"am.zip": zipped({"ada_1_5_dfs.py": "a"}), "pm.zip": zipped({"bo_2_6_dfs.py": "b"})},
            {"ada": "a", "bo": "b"},
        ),
        (
            {"a/b.zip": zipped({"ada_1_5_dfs.py": "a", "bo_2_6_dfs.py": "b"})},
            {"ada": "a", "bo": "b"},
        ),
        ({"ada/dfs.py": "a", "ada/pyvenv.cfg": "", "Mark/dfs.py": "m"}, {"ada": "a", "Mark": "m"}),
        (
            {
                "lee_ann101_question_55_9001_dfs.py": "a",
                "lee_ann101_question_56_9003_bfs.py": "",
                "kim_bo102_question_55_9002_dfs.py": "b",
            },
            {"lee_ann": "a", "kim_bo": "b"},
        ),
        (
            {
                "ada-late_1_901_dfs-3f2b8c1e-5d4a-4b6c-9e7f-1a2b3c4d5e6f.py": "a",
                "bo_2_902_Bo_Kim_dfs.py": "b",
                "cy_3_903_dfs%20%281%29.py": "c",
            },
            {"ada": "a", "bo": "b", "cy": "c"},
        ),
        ({"Q1/ada/Attempt1_dfs.py": "a", "Q1/bo/Attempt1_dfs.py": "b"}, {"ada": "a", "bo": "b"}),
        (
            {"am/ada/dfs.py": "a", "am/bo/dfs.py": "b", "pm/ada/bfs.py": "", "pm/bo/bfs.py": ""},
            {"ada": "a", "bo": "b"},
        ),
        ({"dfs.ipynb": NOTEBOOK}, {"top": "# %time\na"}),
        (
            {"dfs.py": "a", "env/pyvenv.cfg": "", "env/Lib/dfs.py": "", ".venv/a.py": ""},
            {"top": "a"},
        ),
        ({"dfs.py": "import a.b", "a/__init__.py": "", "a/b.py": "'c.txt'", "c.txt": ""}, None),
    ],
)
def test_each_learner_is_found(find, files, expected):
    assert find(files) == (expected or {"top": files["dfs.py"]})
    assert find.notices == []


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("ada_1_9999_dfs.py", "ada_1_10003_dfs-1.py"),
        (ATTEMPT("ada", 1, "_dfs.py"), ATTEMPT("ada", 2, "_dfs.py")),
        ("1-5 - ada - Mar 1, 2024 1205 PM/dfs.py", "1-5 - ada - Mar 1, 2024 105 PM/dfs.py"),
        ("1-5 - ada - Mar 9, 2024 905 AM - dfs.py", "1-5 - ada - Apr 1, 2024 805 AM - dfs.py"),
        ("1-5 - ada - 9 août 2024 21 h 05/dfs.py", "1-5 - ada - 1 octobre 2024 9 h 05/dfs.py"),
        ("1-5 - ada - 2024-09-24 2126 - dfs.py", "1-5 - ada - 2024-10-01 0926 - dfs.py"),
        (
            "1-5 - ada - Bo - Mar 9, 2024 905 AM/dfs.py",
            "1-5 - ada - Cy - Mar 9, 2024 906 AM/dfs.py",
        ),
        ("one/ada_1_5_dfs.py", "two/ada_1_9_dfs.py"),
        ("ada/A/Versión 1/dfs.py", "ada/A/Versión 2/dfs.py"),
        ("Submitted files/ada/A/Version 9/dfs.py", "Submitted files/ada/A/Version 10/dfs.py"),
    ],
)
def test_the_latest_upload_counts(find, older, newer):
    assert find({older: "old", newer: "new"}) == {"ada": "new"}
    assert find.notices == ["Not marked: dfs.py (an earlier upload)."]


@pytest.mark.parametrize(
    ("files", "expected", "named"),
    [
        ({"dfs.py": "stub", "dfs (1).py": "x", "dfs (2).py": "a"}, {"top": "a"}, "dfs (1).py"),
        ({"dfs.py": "a", "dfs - Copy.py": "x"}, {"top": "a"}, "dfs - Copy.py"),
        ({"week1/dfs.py": "a", "week2/dfs.py": "stub"}, {"top": "a"}, "week2/dfs.py"),
        ({"v9/dfs.py": "x", "v10/dfs.py": "a"}, {"top": "a"}, "v9/dfs.py"),
        ({"dfs.py": "stub", "my_dfs.py": "a"}, {"top": "a"}, "dfs.py"),
        ({"dfs.py": "stub", "test_dfs.py": "x"}, {"top": "stub"}, "test_dfs.py"),
        ({"a_1_5_dfs.py": "a", "a_1_6_dfs_old.py": "x"}, {"a": "a"}, "dfs_old.py"),
        ({"Submitted Files/a/dfs.py": "a", "Working Files/a/dfs.py": ""}, {"a": "a"}, "Working"),
        ({"dfs.py": "a", "ideas/dfs_a.py": "", "junk/dfs_b.py": ""}, {"top": "a"}, "dfs_a.py"),
        ({"old/dfs.py": "x", "new/dfs.py": "a"}, {"top": "a"}, "old/dfs.py"),
        ({"course/dfs.py": "a", "thoughts/a.txt": ""}, {"top": "a"}, "thoughts/a.txt"),
        ({"ada/dfs.py": "a", "bo/essay.pdf": ""}, {"ada": "a", "bo": NO_DFS}, "essay.pdf"),
        ({"a/dfs.py": "a", "b/dfs.py": "b", "c.rar": ""}, {"a": "a", "b": "b"}, "c.rar"),
        ({"dfs.py": "t", "a/dfs.py": "a", "b/dfs.py": "b"}, {"a": "a", "b": "b"}, "dfs.py"),
        ({"release/s/dfs.py": "stub", "submitted/a/s/dfs.py": "a"}, {"a": "a"}, "release"),
        ({"a_1_5_dfs.py": "a", "b_2_text.html": ""}, {"a": "a", "b": NO_DFS}, "text.html"),
    ],
)
def test_a_file_that_is_passed_over_is_named(find, files, expected, named):
    assert find(files) == expected
    assert named in find.notices[0]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"bo.zip": zipped({"bomb.zip": bytes(20_000_000)})}, "past its limit"),
        ({"bo.zip": zipped({"../dfs.py": "b"})}, "leads out"),
        ({"bo.zip": b"PK cut off"}, "damaged"),
        ({"bo.zip": zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": b""})})})}, "deep"),
        ({"bo/dfs.py": "#" * 600_000}, "larger than the limit"),
        ({"bo/dfs.ipynb": "{"}, "notebook is damaged"),
        ({"bo/x/dfs.py": "1", "bo/y/dfs.py": "2"}, "differing copies"),
    ],
)
def test_a_bad_submission_is_reported_and_stops_no_other(find, files, words):
    found = find({"ada/dfs.py": "a", "cy/dfs.py": "c", **files})
    assert found["ada"] == "a"
    assert words in found["bo"]
    assert words in find.notices[0]


def test_an_ambiguous_layout_is_settled_by_the_teacher(find):
    files = {"ada/dfs.py": "a", "bo/bfs.py": "b"}
    with pytest.raises(ParlourError, match="--layout one or --layout folders"):
        find(files)
    assert find(files, "one") == {"top": "a"}
    assert find(files, "folders") == {"ada": "a", "bo": NO_DFS}


def test_a_folder_with_no_work_is_refused(find):
    with pytest.raises(ParlourError, match="no exercise's file"):
        find({"ada/essay.pdf": ""})


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("José Núñez", "utf-8"), ("Zoë", "utf-8"), ("José Núñez", "cp850"), ("山田 太郎", "cp932")],
)
def test_a_zip_that_does_not_state_its_encoding_keeps_its_names(tmp_path, name, encoding):
    blank = "x" * len(name.encode(encoding))
    content = zipped({f"{blank}/dfs.py": "a", "Ann/dfs.py": "b"})
    (tmp_path / "c.zip").write_bytes(content.replace(blank.encode(), name.encode(encoding)))
    assert {each.name for each in submissions(tmp_path / "c.zip")} == {"Ann", name}


def test_what_is_not_marked_is_not_read(tmp_path):
    own = zipped({"dfs.py": "a", "essay.pdf": os.urandom(3_000_000)})
    with zipfile.ZipFile(tmp_path / "c.zip", "w") as archive:
        for name in ("ada", "bo", "cy"):
            archive.writestr(f"{name}.zip", own)
    submissions(tmp_path / "c.zip")  # loads the libraries
    tracemalloc.start()
    try:
        assert len(submissions(tmp_path / "c.zip")) == 3
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()
