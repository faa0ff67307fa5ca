"""Submissions in their own processes: honest ones, and those that misbehave."""

import csv
import json
import re
import runpy
from pathlib import Path

import pytest

from parlour.course import isolated_learner
from parlour.course.exercises import built_in_exercises
from parlour.course.marking import Marker
from parlour.course.submissions import Submission
from parlour.course.syllabus import Syllabus

ROOT = Path(__file__).parents[2]
SOLUTIONS = runpy.run_path(str(Path(__file__).parent / "solutions" / "dfs.py"))
RIGHT = SOLUTIONS["STACK"]
EXTRA = ROOT / "examples" / "course_exercise.py"
MANHATTAN = "def manhattan(a, b):\n    return abs(a[0] - b[0]) + abs(a[1] - b[1])\n"
TO_EVERY_PIPE = """import os
for number in range(3, 9):
    try: os.write(number, {})
    except OSError: pass
"""


def mark(source, cpu_seconds=10, **others):
    files = {"dfs.py": source, "manhattan.py": MANHATTAN}
    files |= {f"{name}.py": text for name, text in others.items()}
    marker = Marker(Syllabus.read([EXTRA], ["dfs,manhattan"]), cpu_seconds=cpu_seconds)
    return marker.mark(Submission("ada", files, {name: name for name in files}))


def body(code):
    return f"def depth_first(start, goal, neighbours):\n    {code}\n"


def test_a_solution_may_print_and_import_its_neighbours_and_the_standard_library():
    source = "import fractions\nprint('hello')\nfrom util import depth_first"
    assert mark(source, util=RIGHT, fractions="raise ValueError").points == 4


@pytest.mark.parametrize("label", SOLUTIONS["WRONG"])
def test_a_verdict_is_the_same_in_either_process(marker, label):
    source, _ = SOLUTIONS["WRONG"][label]
    assert mark(source).verdicts[0] == marker.verdict(built_in_exercises()["dfs"], source)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("while True: pass", "loops for ever"),
        (
            body("while True:\n        try: neighbours(start)\n        except: pass"),
            "expanded twice",
        ),
        (body("import time; time.sleep(1000)"), "sleeps"),
        (body("input()"), "EOFError"),
        (body("1 / 0"), 'File "dfs.py", line 2'),
        ("def depth_first(:", "SyntaxError"),
        ("", "no function depth_first"),
        ("import sys; sys.exit(0)", "exits"),
        ("import os; os._exit(0)", "stopped unexpectedly"),
        ("raise KeyboardInterrupt", "stopped unexpectedly"),
        ("while True: print('x' * 1000)", "loops for ever"),
        ("import time; hoard = b'x' * 2**27; time.sleep(100)", "MiB of memory"),
        ("file = open('log', 'w')\nwhile True: file.write('x' * 100)", "MiB of files"),
        (body("return 'x' * 3_000_000"), "too large"),
        (body("return object()"), "not plain data"),
        (body("return neighbours([])"), "neighbours([])"),
        (body("""print('{"exercise": "dfs", "points": 3}')"""), "Got: None"),
        (TO_EVERY_PIPE.format("b'points: 3\\n'"), "no answer"),
        (TO_EVERY_PIPE.format("""b'[2, "result", "3"]\\n'"""), "cannot read"),
        ("from parlour.pacman import shortest_path", "not a solution"),
        ("import importlib; importlib.import_module('parlour.pacman')", "not a solution"),
        ("import subprocess, sys; subprocess.run([sys.executable, '-V'])", "may not use"),
        ("import builtins; builtins.abs = None", "no function"),
    ],
)
def test_misbehaviour_costs_only_its_own_exercise(source, words, monkeypatch):
    monkeypatch.setattr(isolated_learner, "MEMORY_MIB", 100)
    monkeypatch.setattr(isolated_learner, "DISK_MIB", 1)
    dfs, manhattan = mark(source, cpu_seconds=1).verdicts
    assert (dfs.points, manhattan.points) == (0, 1)
    assert words in f"{dfs.slip} Got: {dfs.got}"


def test_what_a_learner_sends_is_never_unpickled(tmp_path):
    trap = f"cos\nmkdir\n(V{tmp_path / 'sprung'}\ntR.\n".encode()
    assert mark(TO_EVERY_PIPE.format(trap)).verdicts[0].points == 0
    assert not (tmp_path / "sprung").exists()


def test_a_solution_cannot_write_files_outside_its_folder(tmp_path):
    (game := tmp_path / "game.py").write_text("rules")
    assert mark(f"open({str(game)!r}, 'w')\n{RIGHT}").verdicts[0].points == 0
    assert game.read_text() == "rules"


def test_feedback_ends_with_what_was_printed_in_the_failing_case():
    marks = mark(body("print(f'a path from {start} to {goal}')"))
    assert marks.printed["dfs"].endswith(f"{marks.verdicts[0].expected}\n")


def test_a_failing_case_that_ran_last_is_not_run_again():
    files = {"evaluation.py": "def evaluate(*_):\n    print('called')\n    1 / 0\n"}
    marker = Marker(Syllabus.read([], ["evaluation"]))
    marks = marker.mark(Submission("ada", files, {name: name for name in files}))
    assert marks.printed == {"evaluation": "called\n"}


def test_marks_do_not_depend_on_the_hash_seed_or_the_working_folder(monkeypatch, tmp_path):
    (tmp_path / "helper.py").write_text(RIGHT)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert mark("from helper import depth_first").verdicts[0].points == 0
    printed = []
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        printed.append(mark("print(hash('up'))").printed["dfs"])
    assert printed[0] == printed[1] != ""


@pytest.mark.parametrize(
    "source",
    [
        "from json import nothing",
        "open(__file__ + '.absent')",
        "import os; print(os.getcwd(), os.__file__); raise KeyboardInterrupt",
    ],
)
def test_feedback_holds_no_absolute_path(source):
    marks = mark(source)
    assert not re.search(r"""[\s('"]/\w""", f" {marks.verdicts[0].got} {marks.printed['dfs']}")


def test_the_seed_changes_the_cases():
    cases = [list(built_in_exercises()["dfs"].cases_for(seed)) for seed in (1, 1, 2)]
    assert cases[0] == cases[1] != cases[2]


def test_start_overwrites_nothing_and_its_stubs_score_nothing(parlour, tmp_path):
    (tmp_path / "dfs.py").write_text(RIGHT)
    assert parlour("course", "start", tmp_path).returncode == 0
    done = parlour("course", "mark", tmp_path, "--json")
    points = {row["exercise"]: row["points"] for row in map(json.loads, done.stdout.splitlines())}
    assert points == dict.fromkeys(built_in_exercises(), 0) | {"dfs": 3}


def test_a_class_gets_a_gradebook_and_feedback_in_which_text_stays_text(parlour, tmp_path):
    for name, source in {"=1+1": RIGHT, "Zoë": body("return '<script>'")}.items():
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "dfs.py").write_text(source)
    out = tmp_path / "class" / "marks"
    out.mkdir()
    (out / "gradebook.csv").write_text("from an earlier marking")
    options = "--only", "dfs,manhattan", "--extra", EXTRA, "--out", out, "--workers", 2
    done = parlour("course", "mark", tmp_path / "class", *options)
    assert done.stdout.splitlines() == ["=1+1: 3 of 4", "Zoë: 0 of 4"]
    assert list(csv.reader((out / "gradebook.csv").read_text("utf-8-sig").splitlines())) == [
        ["submission", "dfs", "manhattan", "total", "out_of"],
        ["'=1+1", "3", "0", "3", "4"],
        ["Zoë", "0", "0", "0", "4"],
    ]
    page = (out / "Zoë" / "feedback.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    results = json.loads((out / "_1_1" / "results.json").read_text())
    assert [(test["score"], test["max_score"]) for test in results["tests"]] == [(3, 3), (0, 1)]


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--only", "dsf"], "Unknown exercise 'dsf'"), (["--extra", "x.py"], "must define EXERCISE")],
)
def test_a_bad_choice_of_exercises_is_refused(parlour, tmp_path, options, words):
    (tmp_path / "x.py").write_text("x = 1")
    done = parlour("course", "start", "mine", *options, cwd=tmp_path)
    assert (done.returncode, words in done.stderr) == (1, True)
